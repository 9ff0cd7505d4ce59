import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { grade, labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { check, GREETER, GREETING, judgeMadeUp, madeUpCourse, rubric } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { filesOf } from "../support/programs.ts";

const course = folderWith({
  "fixtures/course.yaml": "assignments: { chance: [wizard, magic-8-ball], objects: [darts, squares] }",
  ...Object.fromEntries(
    ["wizard", "magic-8-ball", "darts", "squares"].map((id) => [
      `fixtures/${id}/lab.yaml`,
      rubric({ checks: [check("stops-at-1000", { kind: "manual" })] }),
    ]),
  ),
});

describe("a wrong call is exit status 2, with what was meant", () => {
  it.each([
    [["drats"], 'There is no lab or assignment "drats". Did you mean "darts"?'],
    [["magic"], 'Did you mean "magic-8-ball"?'],
    [["objcts"], 'Did you mean "objects"?'],
    [["chemistry"], "The choices are: wizard, "],
    [["play", "wizzard"], 'There is no lab "wizzard". Did you mean "wizard"?'],
    [["darts", "--only", "stops"], 'There is no check "stops". Did you mean "stops-at-1000"?'],
    [["--report", "jsn=report.json"], 'Did you mean "json"?'],
    [["--report", "json"], "as in --report json=report.json"],
    [["--seed", "1.5"], "Expected a whole number"],
    [["--sead", "1"], "Did you mean --seed?"],
    [["\x1b[2Jdarts"], 'There is no lab or assignment "darts"'],
  ])("%j", async (args, message) => {
    expect(await labgrade(args, { cwd: course })).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  it("a report that cannot be written", async () => {
    const cwd = madeUpCourse();
    const { exitCode, stderr } = await labgrade(["--report", "json=fixtures"], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("could not be written to fixtures")]);
  });
});

it("grades an assignment's labs in the course's order, each once", async () => {
  const { report } = await grade(["squares", "OBJECTS"], { cwd: course });
  expect(report.labs.map(({ id }) => id)).toEqual(["darts", "squares"]);
});

it("finds the course from a folder inside it", async () => {
  expect((await labgrade([], { cwd: join(madeUpCourse(), "packages", "greet") })).exitCode).toBe(0);
});

const SECOND_LAB = {
  "fixtures/other/lab.yaml": rubric(),
  "fixtures/other/sample.txt": GREETING,
  "packages/other/src/main.js": GREETER,
};

describe("a lab that does not compile fails once, and the others are still graded", () => {
  for (const [language, code, message] of [
    ["typescript", "\nconst n: number = ;", 'main.ts:2: Unexpected ";"'],
    ["java", '\nint n = "one";', "Main.java:2: incompatible types"],
    ["python", "if True:\nprint(1)", "main.py:2: IndentationError"],
  ]) {
    itWith(language)(language, async () => {
      const checks = ["a", "b"].map((id) => check(id, { transcripts: ["*.txt"] }));
      const course = { lab: { checks }, program: filesOf(language, code), files: SECOND_LAB };
      const { exitCode, report, stdout } = await judgeMadeUp(course);
      expect(exitCode).toBe(1);
      expect(report.labs.map((lab) => lab.checks.map(({ status }) => status))).toEqual([
        ["failed", "skipped"],
        ["passed"],
      ]);
      expect(report.labs[0].checks[0].message).toContain(message);
      expect(stdout.match(/Your program does not compile/g)).toHaveLength(1);
    });
  }
});

describe("a missing toolchain is exit status 2 with how to install it, never a zero", () => {
  it.each([
    ["java", "", "apt-get install default-jdk-headless"],
    ["python", "print()", "apt-get install python3"],
  ])("%s", async (language, code, advice) => {
    const cwd = madeUpCourse({ program: filesOf(language, code), files: SECOND_LAB });
    const { exitCode, stdout, report } = await grade([], {
      cwd,
      env: { PATH: folderWith({}), JAVA_HOME: "" },
    });
    expect(exitCode).toBe(2);
    expect(stdout).toContain(advice);
    expect(stdout).toMatch(/greet +\? \/ 1/);
    expect(report.labs).toMatchObject([{ status: "error" }, { status: "graded", score: 1 }]);
  });
});
