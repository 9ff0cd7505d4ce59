import { describe, expect, it } from "vitest";
import { scanUnit } from "../../src/languages/java/unit.ts";
import { run } from "../support/bundles.ts";
import { grade } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { check, GREETING, madeUpCourse, PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const GREET = 'print("Hello, " + input("Name? ") + "!")\n';

/** The lab's report, which must be the same with the sandbox as without. */
async function atEveryLevel(files, course = {}, options = undefined) {
  const cwd = madeUpCourse(course);
  const gradeAt = async (level) => {
    const args = ["--submission", folderWith(files), "--sandbox", level];
    return (await (options ? grade(args, { cwd, ...options }) : gradeIn(cwd, args))).lab;
  };
  const [confined, free] = await Promise.all([gradeAt("bubblewrap"), gradeAt("none")]);
  expect(confined).toEqual(free);
  return free;
}
const withSettings = (yaml) => ({ files: { "fixtures/course.yaml": yaml } });

describe("a file that is saved beside the script is there for that run alone", () => {
  const twice = { fixtures: { "a.txt": GREETING, "b.txt": GREETING } };
  const node = (folder) => `${PRELUDE} const fs = require("fs");
    fs.writeFileSync(${folder} + "/log", "Hello", { flag: "wx" }); say(fs.readFileSync("log", "utf8") + ", " + ask("Name? ") + "!");`;
  for (const [language, files] of [
    [
      "python",
      {
        "app/greet.py": `import os\nopen(os.path.join(os.path.dirname(__file__), "log"), "x").close()\nos.stat("log")\n${GREET}`,
      },
    ],
    ["javascript", { "app/greet.js": node("__dirname") }],
    ["javascript", { "app/greet.mjs": node("import.meta.dirname") }],
  ]) {
    itWith(language, "bubblewrap")(Object.keys(files)[0], async () => {
      expect((await atEveryLevel(files, twice)).score).toBe(1);
    });
  }
});

itWith("bubblewrap")("an import may have another letter case than its file and folder", async () => {
  const files = {
    "greet.js": `${PRELUDE} say(require("./lib/words").hello + ask("Name? ") + "!");`,
    "Lib/Words.js": 'exports.hello = "Hello, ";',
  };
  expect((await atEveryLevel(files)).score).toBe(1);
});

describe("Python reads a file as it would at home", () => {
  const cyrillic = Buffer.concat([
    Buffer.from('# -*- coding: cp1251 -*-\nword = "'),
    Buffer.of(0xc4, 0xe0),
    Buffer.from('"\n'),
  ]);
  for (const [name, files, text] of [
    ["by its coding line", { "greet.py": "from words import word\nprint(word)", "words.py": cyrillic }, "Да"],
    ["in Windows-1252 without one", { "greet.py": Buffer.from('print("é")', "latin1") }, "é"],
    [
      "in UTF-16, whatever that line says",
      { "greet.py": Buffer.from('\ufeff# coding: cp1251\nprint("Да")', "utf16le") },
      "Да",
    ],
  ]) {
    itWith("python", "bubblewrap")(name, async () => {
      expect((await atEveryLevel(files, { fixtures: { "sample.txt": text } })).score).toBe(1);
    });
  }
});

describe("a program finds what a computer at home has", () => {
  for (const [language, files, text] of [
    [
      "python",
      {
        "greet.py": `import multiprocessing, zoneinfo
if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool: print(pool.map(abs, [-1, -2]), zoneinfo.ZoneInfo("Europe/Paris"))`,
      },
      "[1, 2] Europe/Paris",
    ],
    [
      "javascript",
      {
        "greet.js":
          'setTimeout(() => console.log(require("os").userInfo().username, Math.round(process.uptime())), 60000);',
      },
      "student 60",
    ],
    [
      "java",
      {
        "A.java": `class A { public static void main(String[] a) {
          System.out.println(System.getProperty("user.name") + " " + new java.io.File(System.getProperty("user.home")).canWrite()); } }`,
      },
      "student true",
    ],
  ]) {
    itWith(language, "bubblewrap")(`${language}: ${text}`, async () => {
      expect((await atEveryLevel(files, { fixtures: { "sample.txt": text } })).score).toBe(1);
    });
  }
});

it("names a compact Java file for itself, not for a public enum in it", () => {
  const unit = scanUnit({ path: "Wizard.java", text: "public enum Answer { YES }\nvoid main() {}" });
  expect(unit).toMatchObject({ fileName: "Wizard.java", mainClass: "Wizard" });
});

describe("a package with the name of a tool's folder is kept", () => {
  itWith("java", "bubblewrap")("Java's target, build and out", async () => {
    const names = ["target", "build", "out"];
    const words = (name) => `package ${name}; public class Words { public static final String HI = "Hi"; }`;
    const files = {
      ...Object.fromEntries(names.map((name) => [`${name}/Words.java`, words(name)])),
      "Main.java": `import target.Words; class Main { public static void main(String[] a) {
        System.out.println(Words.HI + build.Words.HI + out.Words.HI); } }`,
    };
    expect((await atEveryLevel(files, { fixtures: { "sample.txt": "HiHiHi" } })).score).toBe(1);
  });
  for (const [language, files] of [
    ["python", { "greet.py": "import build.words", "build/words.py": GREET }],
    ["python", { "greet.py": GREET, "build/lib/greet.py": "print('An old copy')" }],
    [
      "javascript",
      {
        "greet.js": 'require("./out/words.js");',
        "out/words.js": `${PRELUDE} say("Hello, " + ask("Name? ") + "!");`,
      },
    ],
  ]) {
    itWith(language, "bubblewrap")(Object.keys(files).join(" with "), async () => {
      expect(await atEveryLevel(files)).toMatchObject({ status: "graded", score: 1 });
    });
  }
});

describe("packages", () => {
  /** A Python that has the package "sparkles" installed, and "glitter", which that one imports. */
  async function pythonWithPackages() {
    const base = folderWith({});
    const env = { PYTHONUSERBASE: base };
    const { stdout: site } = await run("python3", ["-c", "import site; print(site.getusersitepackages())"], {
      env,
    });
    writeFiles(site, { "sparkles.py": "import glitter", "glitter.py": "" });
    await run("chmod", ["-R", "a+rX", base]);
    return { env };
  }

  for (const [name, yaml, code, expected] of [
    [
      "a misspelt one does not compile",
      "",
      "import randon",
      { status: "graded", score: 0, missingPackage: "randon" },
    ],
    [
      "nor does one that only this machine has",
      "",
      "import sparkles",
      { status: "graded", score: 0, missingPackage: "sparkles" },
    ],
    ["a declared one can be imported", "pythonPackages: [sparkles]", "import sparkles", { score: 1 }],
    [
      "but not those beside it",
      "pythonPackages: [sparkles]",
      "pass\nimport glitter",
      { status: "graded", score: 0 },
    ],
    [
      "one that is declared and absent is an error",
      "pythonPackages: { shine: py-shine }",
      "pass\nimport shine",
      { status: "error", message: expect.stringContaining("pip install py-shine") },
    ],
    ["so is a module of another system's Python", "", "import msvcrt", { status: "error" }],
  ]) {
    itWith("python", "bubblewrap")(name, async () => {
      const files = { "greet.py": `${code}\n${GREET}` };
      expect(await atEveryLevel(files, withSettings(yaml), await pythonWithPackages())).toMatchObject(
        expected,
      );
    });
  }

  itWith("bubblewrap")("Node finds none in the folders around the build", async () => {
    const TMPDIR = folderWith({ "node_modules/sparkles/index.js": "" });
    const cwd = madeUpCourse({ program: { "main.js": 'require("sparkles");' } });
    expect((await grade([], { cwd, env: { TMPDIR } })).lab).toMatchObject({
      doesNotCompile: true,
      missingPackage: "sparkles",
    });
  });
});

describe("a compile error names the version, and is no grade on an older one than the course's", () => {
  for (const [language, name, file, versions] of [
    ["python", "Python", { "greet.py": "print(" }, ['"3.9"', '"3.99"']],
    [
      "java",
      "Java",
      { "Greet.java": "class Greet { public static void main(String[] a) { oops } }" },
      [17, 99],
    ],
  ]) {
    itWith(language, "bubblewrap")(language, async () => {
      const [older, newer] = versions.map((version) =>
        withSettings(`toolchains: { ${language}: ${version} }`),
      );
      const graded = await atEveryLevel(file, older);
      expect(graded).toMatchObject({ status: "graded", doesNotCompile: true });
      expect(graded.checks[0].message).toMatch(new RegExp(`Compiled with ${name} \\d`));
      const message = expect.stringMatching(new RegExp(`with ${name} \\d[^]*right in ${name} (3\\.)?99`));
      expect(await atEveryLevel(file, newer)).toMatchObject({ status: "error", message });
    });
  }
});

itWith("python", "bubblewrap")("the limit on memory holds without the sandbox too", async () => {
  const course = { lab: { limits: { memoryMB: 128 }, checks: [check("sample", { default: true })] } };
  const { checks } = await atEveryLevel({ "greet.py": `big = bytearray(200_000_000)\n${GREET}` }, course);
  expect(checks[0].message).toContain("more than its 128 MB");
});

describe("how a program ends is not taken for one of our limits", () => {
  for (const [language, files] of [
    ["python", { "greet.py": `${GREET}exit(137)` }],
    ["python", { "greet.py": `import os\n${GREET}os._exit(139)` }],
    ["javascript", { "greet.js": `${PRELUDE} say("Hello, " + ask("Name? ") + "!"); process.exit(137);` }],
    [
      "java",
      {
        "A.java":
          'class A { public static void main(String[] a) { System.out.println("Hello, " + System.console().readLine("Name? ") + "!"); System.exit(137); } }',
      },
    ],
  ]) {
    itWith(language, "bubblewrap")(
      `${language}: ${/\w*exit\(\d+\)/.exec(Object.values(files)[0])}`,
      async () => {
        expect((await atEveryLevel(files)).score).toBe(1);
      },
    );
  }

  itWith("python", "bubblewrap")("nor are the words of its own exception", async () => {
    const { checks } = await atEveryLevel({
      "greet.py": 'raise ValueError("Till temporarily unavailable: out of memory")',
    });
    expect(checks[0].message).toBe(
      "Your program crashed at greet.py:1 after it started: ValueError: Till temporarily unavailable: out of memory",
    );
  });
});
