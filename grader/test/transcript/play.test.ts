import { describe, expect, it } from "vitest";
import { check, GREETER, GREETING, gradeMadeUp, judgeMadeUp, PRELUDE } from "../support/made-up.ts";

const LEVELS = ["exact", "normal", "loose"];
const SUM = "n? [[1]]\nn? [[2]]\nn? \n{{end of input}}\nSum: 3\n";
const SUMMER = 'let sum = 0; for (let n; (n = ask("n? ")) !== null; ) sum += +n; say("Sum:", sum);';
const READ_ALL = 'const [name] = require("fs").readFileSync(0, "utf8").split("\\n");';

describe.each([
  ["an interactive lab", false],
  ["a batch lab", true],
])("in %s", (_, batch) => {
  it.each([
    ["the same dialogue", GREETING, 'say("Hello, " + ask("Name? ") + "!");', LEVELS],
    [
      "a prompt on a line of its own",
      GREETING,
      'say("Name?"); say("Hello, " + ask() + "!");',
      ["normal", "loose"],
    ],
    ["another prompt", GREETING, 'say("Hello, " + ask("Who are you? ") + "!");', ["loose"]],
    [
      "another prompt, where the sample's has its own line",
      "Name?\n[[Ada]]\nHello, Ada!\n",
      'say("Who?"); say("Hello, " + ask() + "!");',
      ["loose"],
    ],
    ["another result above a bare input", "5 left\n[[Ada]]\n", 'say("6 left"); ask();', []],
    [
      "a prompt that the answer continues",
      "[[21]]\nTwice 21 is 42\n",
      'say(ask("Twice "), "is 42");',
      batch ? LEVELS : [],
    ],
    [
      "prompts that the sample lacks, up to the end of input",
      "[[1]]\n[[2]]\n{{end of input}}\nSum: 3\n",
      SUMMER,
      ["loose"],
    ],
    [
      "a wrong answer just before the end of input",
      "[[1]]\nGot 1\n{{end of input}}\n",
      'ask(); say("Got 2"); ask();',
      [],
    ],
    ["an accent as a character of its own", "Café\n", 'say("Cafe\\u0301");', LEVELS],
    ["another answer", GREETING, 'say("Bye, " + ask("Name? ") + "!");', []],
    ["a program that never reads", "Name? [[Ada]]\n", "", batch ? ["loose"] : []],
    [
      "reading everything first",
      GREETING,
      `${READ_ALL} say("Name? Hello, " + name + "!");`,
      batch ? LEVELS : [],
    ],
    ["a prompt before the end of input", SUM, SUMMER, LEVELS],
    ["a wrong answer after the end of input", SUM, SUMMER.replace("sum = 0", "sum = 1"), []],
    ["a transcript that stops at a prompt", "Hi\nName? \n{{stop}}", 'say("Hi"); ask("Name? ");', LEVELS],
  ])("%s", async (_, transcript, code, levels) => {
    const checks = LEVELS.map((strictness) => check(strictness, { strictness, transcripts: ["*.txt"] }));
    const { lab } = await judgeMadeUp({
      lab: { batch, checks },
      fixtures: { "case.txt": transcript },
      program: { "main.js": PRELUDE + code },
    });
    expect(lab.checks.filter(({ status }) => status === "passed").map(({ id }) => id)).toEqual(levels);
  });
});

describe("a check's transcripts", () => {
  const WRONG = "Name? [[Bo]]\nGoodbye, Bo!\n";

  it("share its points, and a failure names the transcript", async () => {
    const { lab } = await judgeMadeUp({ fixtures: { "a.txt": GREETING, "more/b.txt": WRONG } });
    expect(lab.checks).toMatchObject([{ score: 0.5, max: 1, findings: [{ transcript: "more/b.txt" }] }]);
  });

  it("do not charge again for a mistake that another check has charged for", async () => {
    const { lab } = await judgeMadeUp({
      lab: { checks: [check("leaves", { transcripts: ["bye.txt"] }), check("sample", { default: true })] },
      fixtures: { "bye.txt": WRONG, "a.txt": GREETING, "b.txt": `{{needs leaves}}\n${WRONG}` },
    });
    expect(lab.checks.map(({ score }) => score)).toEqual([0, 1]);
  });
});

describe("a hidden transcript", () => {
  const fixtures = { "sample.txt": GREETING, "hidden/quokka.txt": "Name? [[Quokka]]\nHello, Quokka!\n" };
  const except = (code) => ({
    "main.js": `${PRELUDE} const name = ask("Name? "); if (name !== "Ada") ${code}; say("Hello, Ada!");`,
  });

  it.each([
    ["a wrong answer", "say(name)"],
    ["a crash that quotes the input", "throw new Error(name)"],
    ["a flood", "for (;;) say(name.repeat(999))"],
  ])("shows nothing of itself after %s", async (_, code) => {
    const { all, report, lab } = await judgeMadeUp({ fixtures, program: except(code) });
    expect(lab.checks).toMatchObject([{ score: 0.5 }, { id: "sample-hidden", status: "failed", score: 0 }]);
    expect(all + JSON.stringify(report)).not.toMatch(/quokka/i);
  });

  it("is shown with --show-hidden", async () => {
    expect((await gradeMadeUp({ fixtures, program: except("say(1)") }, "--show-hidden")).stdout).toContain(
      "Quokka⏎",
    );
  });

  it("is skipped in a handout, which leaves the exit status alone", async () => {
    const { lab, exitCode } = await judgeMadeUp({
      fixtures: { "sample.txt": GREETING, "withheld.yaml": "sample: 1" },
      program: { "main.js": GREETER },
    });
    expect(lab.checks.map(({ status }) => status)).toEqual(["passed", "skipped"]);
    expect(exitCode).toBe(0);
  });
});

it("blames a stray line, not the free prompt after it", async () => {
  const { lab } = await judgeMadeUp({
    lab: { checks: [check("sample", { default: true, strictness: "loose" })] },
    program: { "main.js": `${PRELUDE} say("DEBUG"); ask("Name? ");` },
  });
  expect(lab.checks[0].message).toBe('Your program printed more than it should: "DEBUG"');
});
