import { describe, expect, it } from "vitest";
import { range } from "../../src/base/collections.ts";
import { Pool } from "../../src/dialogue/pool.ts";
import { labgradeIn } from "../support/command.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { check, judgeMadeUp, madeUpCourse, PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { readAll } from "../support/secrets.ts";

const lab = {
  checks: [check("sample", { default: true, hint: "The lab's own." })],
  limits: { turnSeconds: 0.3 },
};
const checkOf = async (program) => (await judgeMadeUp({ lab, program })).lab.checks[0];

describe("the hint", () => {
  it.each([
    ["a wrong answer", "ask('Name? '); say('Go away');", "The lab's own."],
    ["a misspelt name", "ask('Name? '); sya('Hi');", "does not know that name"],
    ["a loop", "ask('Name? '); for (;;);", "never becomes false"],
    ["no output", "", "printed nothing at all"],
    [
      "input that is never read",
      "process.stdout.write('Name? ')",
      "ended before it had read all of the input",
    ],
  ])("for %s", async (_, code, hint) => {
    expect((await checkOf({ "main.js": `${PRELUDE} ${code}` })).hint).toContain(hint);
  });

  itWith("python")("for text added to a number in Python", async () => {
    expect((await checkOf({ "main.py": "print(input('Name? ') + 1)" })).hint).toContain(
      "input() always gives text",
    );
  });
});

describe("all compile errors are shown, the first foremost", () => {
  const linesOf = async (program) =>
    (await checkOf(program)).findings.map(({ code }) => `${code.file.split("/").at(-1)}:${code.line}`);

  itWith("java")("in Java", async () => {
    const program = {
      "A.java": "class A {\nint x = y;\npublic static void main(String[] a) {\nint z = 1.5; } }",
    };
    const { findings, hint } = await checkOf(program);
    expect(findings.map(({ code }) => code.line)).toEqual([2, 4]);
    expect(findings[0].message).toContain("variable y");
    expect(hint).toContain("Java does not know that name");
  });

  itWith("python")("in each file of Python", async () => {
    expect(await linesOf({ "main.py": "import part\nif x", "part.py": "(" })).toEqual([
      "main.py:2",
      "part.py:1",
    ]);
  });

  it("in JavaScript", async () => {
    expect(await linesOf({ "main.js": "let a, b;\nlet a;\nlet b;" })).toEqual(["main.js:2", "main.js:3"]);
  });
});

describe("a known mistake's hint", () => {
  const EDIT = "n * n + 0";
  const course = () =>
    madeUpCourse({
      lab: { checks: [check("twice", { default: true, strictness: "facts", hint: "The lab's own." })] },
      fixtures: {
        "a.txt": "Number? [[3]]\nTwice: {{= 6}}\n",
        "b.txt": "Number? [[5]]\nTwice: {{= 10}}\n",
        "mistakes.yaml": `- { name: squares, caughtBy: twice, hint: That is the square., replace: 2 * n, with: ${EDIT} }`,
      },
      program: { "main.js": `${PRELUDE} const n = ask("Number? "); say("Twice: " + (2 * n));` },
      files: { "packages/greet/starter/main.js": "// To do." },
    });
  const hintFor = async (root, answer) => {
    const work = folderWith({
      "mine.js": `${PRELUDE} const x = ask("Which? "); say("I get " + (${answer}) + ".");`,
    });
    return (await gradeIn(root, ["--submission", work])).lab.checks[0].hint;
  };

  it("goes to a program that fails in just that way, in any wording", async () => {
    const root = course();
    expect([await hintFor(root, "x ** 2"), await hintFor(root, "3 * x")]).toEqual([
      "That is the square.",
      "The lab's own.",
    ]);
  });

  it("goes to each of more students than there are judges", async () => {
    const root = course();
    const hints = await Promise.all(range(1, new Pool().size + 2).map(() => hintFor(root, "x ** 2")));
    expect(new Set(hints)).toEqual(new Set(["That is the square."]));
  });

  it("is in a handout, which holds no edit of the reference", async () => {
    const handout = folderWith({});
    expect((await labgradeIn(course(), ["handout", handout])).exitCode).toBe(0);
    expect([...readAll(handout, ["{fixtures,packages}/**"]).values()].join()).not.toContain(EDIT);
    expect([await hintFor(handout, "x ** 2"), await hintFor(handout, "3 * x")]).toEqual([
      "That is the square.",
      "The lab's own.",
    ]);
  });

  it("changes no grade when its edit no longer fits", async () => {
    const root = writeFiles(course(), {
      "fixtures/greet/mistakes.yaml": "- { name: a, caughtBy: twice, hint: b, replace: gone, with: c }",
    });
    expect(await hintFor(root, "x ** 2")).toBe("The lab's own.");
  });
});
