import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith } from "../support/folders.ts";
import { check, GREETER, judgeMadeUp, PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { build, rowsOf, talk } from "../support/programs.ts";

const CRASHES = {
  javascript: {
    "in an imported file": [
      { "main.js": 'require("./lib/deep.js").fall();', "lib/deep.js": "\nexports.fall = () => null.size;" },
      "lib/deep.js:2 TypeError",
    ],
    "in a promise": ['await null;\n\nawait Promise.reject(new Error("no"));', "main.js:3 Error: no"],
    "in a timer": ["setTimeout(() => {\n  missing();\n}, 50);", "main.js:2 ReferenceError"],
    "by endless recursion": ["\nconst again = () => 1 + again();\nagain();", "main.js:2 RangeError"],
  },
  typescript: {
    "below lines that hold only types": [
      "interface Point {\n  x: number;\n}\nconst points: Point[] = [];\nconsole.log(points[0].x);",
      "main.ts:5 TypeError",
    ],
  },
  java: {
    "inside the JDK": ['\n\nInteger.parseInt("x");', "Main.java:3 java.lang.NumberFormatException"],
    "while a class of a package starts": [
      {
        "src/a3q1.java":
          "package lab;\npublic class Game {\n static int[] hits = new int[-1];\n public static void main(String[] args) {} }",
      },
      "src/a3q1.java:3 java.lang.NegativeArraySizeException",
    ],
  },
  python: {
    "inside the standard library": ["import random\n\nrandom.choice([])", "main.py:3 IndexError"],
    "in an imported file": [
      { "main.py": "import deep", "deep.py": "\n1 / 0" },
      "deep.py:2 ZeroDivisionError",
    ],
    "by endless recursion": ["\ndef again(): again()\nagain()", "main.py:2 RecursionError"],
  },
};

describe("a crash names the student's own file and line", () => {
  for (const [language, name, [code, expected]] of rowsOf(CRASHES)) {
    itWith(language)(`${language}: ${name}`, async () => {
      const [{ state, crash }] = await talk(await build(language, code));
      expect(state).toBe("crashed");
      expect(`${crash.place.file}:${crash.place.line} ${crash.message}`).toContain(expected);
    });
  }
});

describe("a time-out", () => {
  const limits = { turnSeconds: 0.5 };

  /** Grades a greeter that hangs in its first `hangs` runs. Returns its check, and how often it was started. */
  async function gradeHanging(hangs) {
    const log = join(folderWith({ starts: "" }), "starts");
    const counting = `const fs = require("fs"), log = ${JSON.stringify(log)}; fs.appendFileSync(log, "x");
      if (fs.readFileSync(log).length <= ${hangs}) for (;;);`;
    const { lab } = await judgeMadeUp({ lab: { limits }, program: { "main.js": counting + GREETER } });
    return { ...lab.checks[0], starts: readFileSync(log).length };
  }

  it("costs nothing if the second try is in time", async () => {
    expect(await gradeHanging(1)).toMatchObject({ status: "passed", starts: 2 });
  });

  it("is tried once more, and no more", async () => {
    const message = expect.stringContaining("stuck in a loop after it started: for 0.5 seconds it neither");
    expect(await gradeHanging(Infinity)).toMatchObject({ status: "failed", message, starts: 2 });
  });

  it("is not shrunk, and costs no other check", async () => {
    const rules = `import { fc } from "labgrade";
      export const rules = { any: (lab) => lab.forAll(fc.nat(), (run, n) => run.type(n), { examples: [900], runs: 0 }) };`;
    const { lab } = await judgeMadeUp({
      lab: { limits, checks: [check("any"), check("sample", { default: true })] },
      fixtures: { "rules.ts": rules, "sample.txt": "[[Ada]]" },
      program: { "main.js": `${PRELUDE} if (ask() !== "Ada") for (;;);` },
    });
    expect(lab.checks).toMatchObject([{ findings: [{ input: ["900"] }] }, { status: "passed" }]);
  });

  it("ends a program that answers every turn, but slowly", async () => {
    const rules =
      'export const rules = { many: (lab) => lab.play((run) => run.typeMany(Array(1e5).fill("x"))) };';
    const { lab } = await judgeMadeUp({
      lab: { limits: { labSeconds: 2 }, checks: [check("many")] },
      fixtures: { "rules.ts": rules },
      program: { "main.js": `${PRELUDE} for (;;) { ask("? "); for (let i = 0; i < 5e7; i++); }` },
    });
    expect(lab.checks[0].message).toContain("Your program is too slow");
  });
});

describe("output reads as it would on a terminal", () => {
  it.each([
    ["\x1b[31mred\x1b[0m\r\n", "red\n"],
    ["Thinking\rAnswered\n", "Answered\n"],
    ["Hm...\b\b\b   \b\b\b, yes\n", "Hm, yes\n"],
    ["a\0b\x07\n", "a b\n"],
  ])("%j", async (printed, text) => {
    const program = await build("javascript", `process.stdout.write(${JSON.stringify(printed)});`);
    expect(await talk(program)).toMatchObject([{ text }]);
  });

  it("keeps the two streams in order, and loses nothing at an exit", async () => {
    const code = 'console.log("a"); console.error("b"); console.log("é".repeat(5e5)); process.exit(3);';
    const [{ text, state }] = await talk(await build("javascript", code));
    expect([state, text === `a\nb\n${"é".repeat(5e5)}\n`]).toEqual(["finished", true]);
  });
});
