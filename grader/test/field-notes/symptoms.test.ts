// What users of other autograders report, each with what must happen here instead.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { check } from "../course/made-up.ts";
import { failed, grade, REPOSITORY } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { edited, row } from "./edits.ts";

const PROMPT = "Ask me any yes/no question: ";
const LANGUAGES = ["typescript", "java", "python"];
const inEach = (edits) => Object.fromEntries(LANGUAGES.map((language) => [language, edits]));

/** Edits that put a statement at one point of each language's wizard. */
function wizardWith(point, statements) {
  const edits = {
    start: {
      typescript: (code) => ['console.log("Omni', `${code} console.log("Omni`],
      java: (code) => ['System.out.println("Omni', `${code} System.out.println("Omni`],
      python: (code) => ['print("Omni', `${code}\n    print("Omni`],
    },
    "after each answer": {
      typescript: (code) => ["answer(Math.random));", `answer(Math.random)); ${code}`],
      java: (code) => ['"No.");', `"No."); ${code}`],
      python: (code) => ['"No.")', `"No.")\n        ${code}`],
    },
    end: {
      typescript: (code) => ["answer(Math.random));\n}", `answer(Math.random));\n}\n${code}`],
      java: (code) => ["break;", `${code} break;`],
      python: (code) => ["\n    main()", `\n    main()\n    ${code}`],
    },
  }[point];
  return Object.fromEntries(
    Object.entries(statements).map(([language, code]) => [language, [edits[language](code)]]),
  );
}

/** Grades against a copy of one of the repository's labs, with some of its fixtures replaced or added. */
function gradeWithFixtures(lab, fixtures, files, args = [], options = {}) {
  const course = folderWith({ "fixtures/course.yaml": "libraries: [console]" });
  const filter = (path) => !/solutions|node_modules/.test(path.slice(REPOSITORY.length));
  for (const path of [`fixtures/${lab}`, "fixtures/common", "packages/console"])
    cpSync(join(REPOSITORY, path), join(course, path), { recursive: true, filter });
  writeFiles(join(course, "fixtures", lab), fixtures);
  return grade(
    [lab, "--course", course, "--submission", folderWith(files), "--sandbox", "none", ...args],
    options,
  );
}

const wizardAsking = (setUp, ask) => ({
  "wizard.js": `${setUp}; console.log("Omniscient Wizard");
    (async () => { while (await ${ask}("${PROMPT}")) console.log(Math.random() < 0.5 ? "Yes!" : "No."); })();`,
});
row("Node's readline loses piped lines", {
  lab: "wizard",
  javascript: wizardAsking(
    'const rl = require("readline/promises").createInterface(process.stdin, process.stdout)',
    "rl.question",
  ),
});
row("readline-sync needs a terminal", {
  lab: "wizard",
  javascript: wizardAsking('const input = require("readline-sync")', "input.question"),
});
row("prompt-sync needs a terminal", {
  lab: "wizard",
  javascript: wizardAsking('const prompt = require("prompt-sync")()', "prompt"),
});

row("A read with no prompt fails a right program", {
  lab: "wizard",
  loses: ["sample-text"],
  ...inEach([[PROMPT, ""]]),
});

row("A pause before the prompt fails a right program", {
  lab: "wizard",
  ...wizardWith("after each answer", {
    typescript: "await new Promise((done) => setTimeout(done, 5000));",
    java: "try { Thread.sleep(5000); } catch (InterruptedException stop) { return; }",
    python: "import time; time.sleep(5)",
  }),
});

row("A digit in the prompt is taken for the answer", {
  lab: "mix",
  loses: ["sample-text"],
  typescript: [["} = `", "} (up to 100 numbers, such as 1 2 3): `"]],
  java: [['name + " = "', 'name + " (up to 100 numbers, such as 1 2 3): "']],
  python: [[' = ")', ' (up to 100 numbers, such as 1 2 3): ")']],
});

row("A right line followed by junk passes", {
  lab: "wizard",
  only: "sample-text",
  loses: ["sample-text"],
  says: 'printed more than it should: "junk"',
  ...wizardWith("end", {
    typescript: 'console.log("junk");',
    java: 'System.out.println("junk");',
    python: 'print("junk")',
  }),
});

row("One read too many gives a cryptic error, or a wait of seconds", {
  lab: "wizard",
  only: "ends",
  loses: ["ends"],
  says: "Your program is still waiting for input after an empty line",
  ...wizardWith("end", { typescript: 'ask("Again? ");', java: "in.nextLine();", python: "input()" }),
});

describe('A busy loop counts as "rejected the input"', () => {
  const limits = { turnSeconds: 1, outputMB: 0.1 };
  const checks = [check("ends"), check("answers", { default: true })];
  const fixtures = { "lab.yaml": JSON.stringify({ title: "Wizard", limits, checks }) };
  const OUTCOMES = {
    "Your program seems stuck in a loop after an empty line": {
      typescript: "for (;;);",
      java: "while (in != null);",
      python: "while True: pass",
    },
    "Your program floods the screen after an empty line": {
      typescript: 'for (;;) console.log("Please ask a question");',
      java: 'while (in != null) System.out.println("Please ask a question");',
      python: 'while True: print("Please ask a question")',
    },
    "Your program crashed at": { typescript: "null.size;", java: "args[0].length();", python: "[][0]" },
  };
  for (const [message, statements] of Object.entries(OUTCOMES)) {
    for (const [language, edits] of Object.entries(wizardWith("end", statements))) {
      itWith(language)(`${language}: ${message}`, async () => {
        const { lab } = await gradeWithFixtures("wizard", fixtures, edited("wizard", language, edits), [
          "--only",
          "ends",
        ]);
        expect(lab.checks[0].message).toContain(message);
      });
    }
  }
});

row("Expected and actual look the same, or the report omits the input", {
  lab: "mix",
  only: "sample-text",
  loses: ["sample-text"],
  verify: ({ stdout }) =>
    expect(stdout).toMatch(/1 │ a = [\d ]+⏎\n +2 │ b = [\d ]+⏎\n +3 │ mix\(a, b\)= \([\d ]+\)\n +│ {10}\^/),
  ...inEach([["mix(a, b) = ", "mix(a, b)= "]]),
});

row("Valid random code fails against a stubbed generator", {
  lab: "wizard",
  only: "fair-coin",
  typescript: [["flipCoin(random)", "(Math.floor(random() * 6) + Math.floor(random() * 6)) % 2"]],
  java: [["coin.nextBoolean()", "new java.security.SecureRandom().nextGaussian() > 0"]],
  python: [["random.random() < 0.5", "random.sample(range(4), 4).index(0) < 2"]],
});

row("A range one short passes", {
  lab: "wizard",
  only: "fair-coin",
  loses: ["fair-coin"],
  typescript: [["flipCoin(random)", "Math.floor(random() * 9) < 5"]],
  java: [["coin.nextBoolean()", "coin.nextInt(9) < 5"]],
  python: [["random.random() < 0.5", "random.randrange(1, 10) <= 5"]],
});

describe("CRLF in a fixture reaches the program; ✓ becomes ?; 1.5 throws in a comma locale", () => {
  const fixtures = { "local.txt": "[[é✓]]\r\n[[1.5]]\r\n2 é✓ 3.0 UTC+0\r\n{{stop}}\r\n" };
  const env = {
    LANG: "de_DE.ISO-8859-1",
    LC_ALL: "de_DE",
    TZ: "Asia/Tokyo",
    JAVA_TOOL_OPTIONS: "-Duser.language=de",
  };
  for (const [language, edits] of Object.entries(
    wizardWith("start", {
      typescript: `const [a, b] = [ask(""), ask("")];
        console.log(a.length, a, (b * 2).toLocaleString(undefined, { minimumFractionDigits: 1 }), "UTC+" + new Date().getTimezoneOffset());`,
      java: `String a = in.nextLine();
        System.out.printf("%d %s %.1f UTC+%d%n", a.length(), a, in.nextDouble() * 2, java.util.TimeZone.getDefault().getRawOffset());`,
      python: 'import time; a = input(); print(len(a), a, float(input()) * 2, f"UTC+{time.timezone}")',
    }),
  )) {
    itWith(language)(language, async () => {
      const checks = [
        check("local", { transcripts: ["local.txt"] }),
        check("answers", { default: true }),
        check("ends"),
      ];
      const all = { ...fixtures, "lab.yaml": JSON.stringify({ title: "Wizard", checks }) };
      const { lab } = await gradeWithFixtures(
        "wizard",
        all,
        edited("wizard", language, edits),
        ["--only", "local"],
        { env },
      );
      expect(lab.checks).toMatchObject([{ status: "passed", message: "" }]);
    });
  }
});

row("State leaks between tests", {
  lab: "wizard",
  only: "sample-text",
  ...wizardWith("start", {
    typescript: 'require("node:fs").mkdirSync("visited");',
    java: 'if (!new java.io.File("visited").mkdir()) return;',
    python: 'import os; os.mkdir("visited")',
  }),
});

it("The checker crashes and the student passes", async () => {
  const rules =
    'const crash = (lab) => lab.play((run) => run.nothing()); export const rules = { answers: crash, ends: crash, "fair-coin": crash };';
  const { exitCode, lab } = await gradeWithFixtures(
    "wizard",
    { "rules.ts": rules },
    edited("wizard", "typescript", []),
  );
  expect(exitCode).toBe(2);
  expect(lab).toMatchObject({ status: "error", message: expect.stringContaining("no fault of the program") });
  expect(lab.checks.map(({ status }) => status)).toEqual(Array(4).fill("skipped"));
});

describe("The same program times out, then passes", () => {
  const hangingOnce = (flag) => ({
    typescript: `if (require("node:fs").mkdirSync(${flag}, { recursive: true })) for (;;);`,
    java: `if (new java.io.File(${flag}).mkdir()) while (in != null);`,
    python: `import os\n    if not os.path.exists(${flag}):\n        os.makedirs(${flag}, exist_ok=True)\n        while True: pass`,
  });
  for (const language of LANGUAGES) {
    itWith(language)(language, async () => {
      const flag = join(folderWith({}), "has-hung");
      const edits = wizardWith("start", hangingOnce(JSON.stringify(flag)))[language];
      const { lab } = await gradeWithFixtures("wizard", {}, edited("wizard", language, edits), [
        "--only",
        "ends",
      ]);
      expect([existsSync(flag), lab.checks[0].status]).toEqual([true, "passed"]);
    });
  }
});

describe("Students hard-code the visible cases", () => {
  const hidden = { "hidden/ties.txt": "a = [[741 741]]\nb = [[852]]\nmix(a, b) = (741 852 741)\n" };
  for (const [language, edit] of Object.entries({
    typescript: ['mix(a, b).join(" ")', '"1 11 2 12 3 13 5 6 7"'],
    java: [": mix(a, b)", ": new int[] {1, 11, 2, 12, 3, 13, 5, 6, 7}"],
    python: ["str, mix(a, b)", "str, [1, 11, 2, 12, 3, 13, 5, 6, 7]"],
  })) {
    itWith(language)(language, async () => {
      const { lab, all } = await gradeWithFixtures("mix", hidden, edited("mix", language, [edit]));
      expect(failed(lab)).toEqual(expect.arrayContaining(["keeps-all", "sample-text-hidden"]));
      expect(all).not.toContain("741");
    });
  }
});
