import { describe, expect, it } from "vitest";
import { check, GREETING, gradeMadeUp, PRELUDE } from "../support/made-up.ts";

it("keeps the contract, and counts manual points as pending", async () => {
  const checks = [
    check("sample", { default: true, points: 2 }),
    check("other", { kind: "format", transcripts: ["other.txt"], points: 0.5 }),
    check("style", { kind: "manual", points: 1.25 }),
  ];
  const fixtures = { "sample.txt": GREETING, "other.txt": "Who? [[Bo]]" };
  const { report, exitCode } = await gradeMadeUp({ lab: { checks }, fixtures });
  expect(exitCode).toBe(1);
  expect(report).toMatchObject({ version: 1, seed: 1 });
  expect(report.labs).toMatchObject([
    { id: "greet", language: "javascript", status: "graded", score: 2, pending: 1.25, max: 3.75 },
  ]);
  const message = 'Expected "Who?", but your program printed "Name?".';
  expect(report.labs[0].checks).toMatchObject([
    { id: "sample", title: "The sample", kind: "behaviour", status: "passed", score: 2, max: 2, message: "" },
    { id: "other", kind: "format", status: "failed", score: 0, max: 0.5, message },
    { id: "style", kind: "manual", status: "pending", score: 0, max: 1.25 },
  ]);
});

describe("the exit status", () => {
  it.each([
    [
      "0 with only manual points open",
      { lab: { checks: [check("a", { default: true }), check("b", { kind: "manual" })] } },
      0,
      "graded",
    ],
    ["1 for a wrong program", { program: { "main.js": "console.log();" } }, 1, "graded"],
    ["1 for no program", { program: {} }, 1, "missing"],
  ])("is %s", async (_, course, exitCode, status) => {
    expect(await gradeMadeUp(course)).toMatchObject({ exitCode, lab: { status } });
  });
});

describe("the same work and seed give the same report", () => {
  it.each([
    ["a random answer", "say(Math.random(), Date.now());"],
    ["a stack trace that the program prints", 'say(new Error("oops"));'],
    ["a flood", "for (;;) say(Math.random(), '.'.repeat(999));"],
  ])("for %s", async (_, code) => {
    const course = { program: { "main.js": `${PRELUDE} ask("Name? "); ${code}` } };
    const [first, second] = await Promise.all([1, 2].map(() => gradeMadeUp(course, "--seed", "5")));
    expect(first.report).toMatchObject({ seed: 5, labs: [{ score: 0 }] });
    expect(second.report).toEqual(first.report);
  });
});
