// Habits of real programs, each with the verdict that it must get. Wrong programs are in mistakes.yaml.
import { describe, expect, it } from "vitest";
import { grade } from "../../../grader/test/support/cli.ts";
import { courseOf, edited, gradeFiles, row } from "../../../grader/test/support/edits.ts";
import { folderWith } from "../../../grader/test/support/folders.ts";
import { check } from "../../../grader/test/support/made-up.ts";
import { itWith } from "../../../grader/test/support/needs.ts";
import { filesOf } from "../../../grader/test/support/programs.ts";

/** Edits that put a statement at one point of each language's wizard. */
function wizardWith(point, statements) {
  const edits = {
    start: {
      typescript: (code) => ['console.log("Omni', `${code} console.log("Omni`],
      java: (code) => ['System.out.println("Omni', `${code} System.out.println("Omni`],
      python: (code) => ['print("Omni', `${code}\n    print("Omni`],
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

const accented = (language, encoding) => {
  const files = edited("wizard", language, [["Yes!", "Yes! Voilà, señor"]]);
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, encoding)]));
};
for (const [name, encoding] of [
  ["Non-ASCII source", "utf8"],
  ["Non-ASCII source, in Windows-1252", "latin1"],
]) {
  row(name, {
    lab: "wizard",
    only: "sample-text",
    loses: ["sample-text"],
    verify: ({ stdout }) => expect(stdout).toContain("Yes! Voilà, señor"),
    ...Object.fromEntries(["typescript", "java", "python"].map((id) => [id, accented(id, encoding)])),
  });
}

row("A new Scanner for each question", {
  lab: "wizard",
  java: [["!in.hasNextLine() || in.nextLine()", "new Scanner(System.in).nextLine()"]],
});

row("System.exit, and Math.random()", {
  lab: "wizard",
  typescript: [["answer(Math.random));\n}", "answer(Math.random));\n}\nprocess.exit(1);"]],
  java: [
    ["break;", "System.exit(1);"],
    ["coin.nextBoolean()", "Math.random() < 0.5"],
  ],
  python: [["\n    main()", "\n    main()\n    exit(1)"]],
});

row("A read with no prompt fails a right program", {
  lab: "wizard",
  loses: ["sample-text"],
  typescript: [["Ask me any yes/no question: ", ""]],
});

row("A right line followed by junk passes", {
  lab: "wizard",
  only: "sample-text",
  loses: ["sample-text"],
  says: 'printed more than it should: "junk"',
  ...wizardWith("end", {
    typescript: 'console.log("junk");',
  }),
});

row("One read too many gives a cryptic error, or a wait of seconds", {
  lab: "wizard",
  only: "ends",
  loses: ["ends"],
  says: "Your program is still waiting for input after an empty line",
  ...wizardWith("end", { typescript: 'ask("Again? ");' }),
});

for (const [says, statements] of Object.entries({
  "Your program seems stuck in a loop after an empty line": { typescript: "for (;;);" },
  "Your program floods the screen after an empty line": {
    typescript: 'for (;;) console.log("Please ask a question");',
    java: 'while (in != null) System.out.println("Please ask a question");',
    python: 'while True: print("Please ask a question")',
  },
  "Your program crashed at": { typescript: "null.size;" },
})) {
  const limits = { turnSeconds: 1, outputMB: 0.1 };
  const checks = [check("ends"), check("answers", { default: true })];
  row(`Breaking down is not ending: ${says}`, {
    lab: "wizard",
    fixtures: { "lab.yaml": JSON.stringify({ title: "Wizard", limits, checks }) },
    only: "ends",
    loses: ["ends"],
    says,
    ...wizardWith("end", statements),
  });
}

row("Valid random code fails against a stubbed generator", {
  lab: "wizard",
  only: "fair-coin",
  typescript: [["flipCoin(random)", "(Math.floor(random() * 6) + Math.floor(random() * 6)) % 2"]],
  java: [["coin.nextBoolean()", "new java.security.SecureRandom().nextGaussian() > 0"]],
  python: [["random.random() < 0.5", "random.sample(range(4), 4).index(0) < 2"]],
});

describe("a coin taken from the clock at each question is fair", () => {
  const wizards = {
    javascript: (coin) => `const ask = require("prompt-sync")();
      while (ask("Question? ")) console.log(${coin} ? "Yes" : "No");`,
    java: (coin) => `Scanner in = new Scanner(System.in);
      while (!in.nextLine().isEmpty()) System.out.println(${coin} ? "Yes" : "No");`,
    python: (coin) => `import random, time\nwhile input("Question? "): print("Yes" if ${coin} else "No")`,
  };
  for (const [language, coin] of [
    ["javascript", "Date.now() % 2"],
    ["javascript", "new Date().getSeconds() < 30"],
    ["java", "new Random(System.currentTimeMillis()).nextBoolean()"],
    ["python", "random.Random(int(time.time())).random() < 0.5"],
  ]) {
    itWith(language)(`${language}: ${coin}`, async () => {
      const files = filesOf(language, wizards[language](coin));
      const { lab } = await gradeFiles("wizard", files, { only: "fair-coin" });
      expect(lab.checks).toMatchObject([{ status: "passed", message: "" }]);
    });
  }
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
      const submission = folderWith(edited("wizard", language, edits));
      const { lab } = await grade(["--submission", submission, "--sandbox", "none", "--only", "local"], {
        cwd: await courseOf("wizard", all),
        env,
      });
      expect(lab.checks).toMatchObject([{ status: "passed", message: "" }]);
    });
  }
});

row("State leaks between tests", {
  lab: "wizard",
  only: "sample-text",
  ...wizardWith("start", {
    typescript: 'require("node:fs").mkdirSync("visited");',
  }),
});

it("A rule that crashes gives no grade", async () => {
  const rules =
    'const crash = (lab) => lab.play((run) => run.nothing()); export const rules = { answers: crash, ends: crash, "fair-coin": crash };';
  const { lab } = await gradeFiles("wizard", edited("wizard", "typescript", []), {
    fixtures: { "rules.ts": rules },
  });
  expect(lab).toMatchObject({ status: "error", message: expect.stringContaining("no fault of the program") });
  expect(lab.checks.map(({ status }) => status)).toEqual(Array(4).fill("skipped"));
});
