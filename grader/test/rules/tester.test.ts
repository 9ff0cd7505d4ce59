import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { grade, labgrade } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { writeFiles } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";

const withRule = (body) => ({
  "fixtures/doubler/rules.ts": `import { shared } from "labgrade";\nexport const rules = { doubles: async (lab) => { ${body} } };`,
});

it("shrinks a failing input to the smallest", async () => {
  const cwd = doublerCourse();
  const program = "packages/doubler/src/cli.js";
  writeFiles(cwd, {
    [program]: readFileSync(join(cwd, program), "utf8").replace("number * 2", "Math.min(number, 36) * 2"),
  });
  const { lab } = await gradeIn(cwd);
  expect(lab.checks[0].findings[0].input).toEqual(["37"]);
});

it("gives each run its own seed, and shared work one for each key", async () => {
  const cwd = doublerCourse({
    "packages/doubler/src/cli.js": "console.log(Math.random());",
    ...withRule(`const draw = shared("draw", (lab) => lab.play(async (run) => run.opening.text));
      const texts = await Promise.all([draw(lab, 1), draw(lab, 1), draw(lab, 2), lab.play(async (run) => run.opening.text)]);
      await lab.play(async (run) => { throw run.opening.failure(texts.map((text) => texts.indexOf(text)).join()); });`),
  });
  expect((await gradeIn(cwd)).lab.checks[0].message).toBe("0,0,2,3");
});

it("plays scripts in one run, and starts the program again once it has ended", async () => {
  const cwd = doublerCourse({
    "packages/doubler/src/cli.js": 'const ask = require("prompt-sync")(); ask("1? "); ask("2? ");',
    ...withRule(`const inputs = [];
      await lab.playEach(["a", "b", "c"].map((line) => async (run) => { await run.type(line); inputs.push(run.inputs.join("")); }));
      await lab.playEach([async (run) => { throw run.opening.failure(inputs.join()); }]);`),
  });
  expect((await gradeIn(cwd)).lab.checks[0].message).toBe("a,ab,c");
});

it.each([
  ["throws by accident", "undefined.oops;", 'In the check "doubles": fixtures/doubler/rules.ts:2: '],
  ["never runs the program", "", 'In the check "doubles": This rule never ran the program'],
  ["waits for what never comes", "await new Promise(() => {});", "never happens"],
  [
    "does not await a function that fails",
    '(async () => { await lab.play(async (run) => { throw run.last.failure("No."); }); })();',
    "rules.ts:2: Nothing waits for this failure",
  ],
  ["ends its process", "process.exit(0);", "ended with the status 0"],
])("a rule that %s is an error, not the student's zero or pass", async (_, body, message) => {
  const { lab, exitCode } = await grade([], { cwd: doublerCourse(withRule(body)) });
  expect(lab).toMatchObject({ status: "error", message: expect.stringContaining(message) });
  expect(exitCode).toBe(2);
});

it("refuses rules that forget a throw", async () => {
  const cwd = doublerCourse(withRule('await lab.play(async (run) => { run.last.failure("No."); });'));
  const { exitCode, stderr } = await labgrade([], { cwd });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining("rules.ts:2: this failure is never thrown"),
  ]);
});

it("judges by a rule that starts runs from inside runs", async () => {
  const body = "await lab.repeat(4, () => lab.play(() => lab.play(async () => {})));";
  const { lab } = await gradeIn(doublerCourse(withRule(body)));
  expect([lab.status, lab.checks[0].status]).toEqual(["graded", "passed"]);
});

it("leaves an odds check with too few draws ungraded, and grades the rest", async () => {
  const body = `await lab.play(async () => {});
    await lab.expectOdds({ of: "tosses", table: [0, 1], bias: 0.05 }, async (index) => (index < 20 ? [0] : undefined));`;
  const { lab, exitCode, stdout } = await gradeIn(doublerCourse(withRule(body)));
  expect(lab).toMatchObject({
    score: 1,
    pending: 2,
    checks: [{ status: "pending", ungraded: true }, { status: "passed" }],
  });
  expect([exitCode, stdout]).toEqual([2, expect.stringContaining("too few tosses")]);
});
