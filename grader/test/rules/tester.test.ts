import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { grade, labgrade } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { writeFiles } from "../support/folders.ts";

const withRule = (body) => ({
  "fixtures/doubler/rules.ts": `import { shared } from "labgrade";\nexport const rules = { doubles: async (lab) => { ${body} } };`,
});

it("shrinks a failing input to the smallest", async () => {
  const cwd = doublerCourse();
  const program = "packages/doubler/src/cli.js";
  writeFiles(cwd, {
    [program]: readFileSync(join(cwd, program), "utf8").replace("number * 2", "Math.min(number, 36) * 2"),
  });
  const { lab } = await grade([], { cwd });
  expect(lab.checks[0].findings[0].input).toEqual(["37"]);
});

it("gives each run its own seed, and shared work one for each key", async () => {
  const cwd = doublerCourse({
    "packages/doubler/src/cli.js": "console.log(Math.random());",
    ...withRule(`const draw = shared("draw", (lab) => lab.play(async (run) => run.opening.text));
      const texts = await Promise.all([draw(lab, 1), draw(lab, 1), draw(lab, 2), lab.play(async (run) => run.opening.text)]);
      await lab.play(async (run) => { throw run.opening.failure(texts.map((text) => texts.indexOf(text)).join()); });`),
  });
  expect((await grade([], { cwd })).lab.checks[0].message).toBe("0,0,2,3");
});

it.each([
  ["throws by accident", "undefined.oops;", 'In the check "doubles": fixtures/doubler/rules.ts:2: '],
  [
    "throws inside a property",
    'await lab.forAll(require("fast-check").constant(1), async () => undefined.oops);',
    "oops",
  ],
  [
    "forgets an await",
    "await lab.play(async (run) => run.type(1).answer.trim());",
    "rules.ts:2: Nothing waits for this call of run.type",
  ],
  ["waits for itself", 'await lab.holds("doubles");', "wait for each other"],
  ["names no check", 'await lab.holds("txt");', 'Did you mean "text"?'],
  [
    "waits for itself through shared work",
    'await shared("mine", (lab) => lab.holds("doubles"))(lab);',
    "wait for each other",
  ],
  ["waits for what never comes", "await new Promise(() => {});", "never happens"],
  [
    "does not await a run",
    "lab.play(async () => {});",
    "rules.ts:2: Nothing waits for this call of lab.play",
  ],
  [
    "does not await its input",
    "await lab.play(async (run) => { run.type(1); });",
    "rules.ts:2: Nothing waits for this call of run.type",
  ],
  [
    "does not await another check",
    'if (lab.holds("text")) return;',
    "Nothing waits for this call of lab.holds",
  ],
  [
    "does not await its own function",
    "await lab.play(async (run) => { (async () => await run.type(1))(); });",
    "rules.ts:2: Nothing waits",
  ],
  [
    "does not await a function that fails",
    '(async () => { await lab.play(async (run) => { throw run.last.failure("No."); }); })();',
    "rules.ts:2: Nothing waits for this failure",
  ],
  ["returns false", "return false;", "cannot fail by returning false"],
  ["ends its process", "process.exit(0);", "ended with the status 0"],
])("a rule that %s is an error, not the student's zero or pass", async (_, body, message) => {
  const { lab, exitCode } = await grade([], { cwd: doublerCourse(withRule(body)) });
  expect(lab).toMatchObject({ status: "error", message: expect.stringContaining(message) });
  expect(exitCode).toBe(2);
});

it.each([
  'run.last.failure("No.");',
  'if (run.last.text) run.last.failure("No.");',
  'run.last.text || run.last.failure("No.");',
])("refuses rules that forget a throw: %s", async (statement) => {
  const cwd = doublerCourse(withRule(`await lab.play(async (run) => { ${statement} });`));
  const { exitCode, stderr } = await labgrade([], { cwd });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining("rules.ts:2: this failure is never thrown"),
  ]);
});

const coin = '{ of: "tosses", table: [0, 1], bias: 0.2 }';
const tosses = "Array.from({ length: 400 }, () => crypto.getRandomValues(new Uint8Array(1))[0] % 2)";

it.each([
  ["returns its failure", 'return lab.play(async (run) => run.last.failure("No."));', "failed"],
  [
    "asks in shared work how another check went",
    'if (!(await shared("a", (lab) => lab.holds("text"))(lab))) throw 1;',
    "passed",
  ],
  [
    "starts runs from inside runs",
    "await lab.repeat(4, () => lab.play(() => lab.play(async () => {})));",
    "passed",
  ],
  [
    "gives two pieces of shared work one name",
    'if ((await shared("a", async () => 1)(lab)) === (await shared("a", async () => 2)(lab))) throw 1;',
    "passed",
  ],
  [
    "expects something in every run",
    'await lab.expectSometimes({ chance: 1, never: "" }, async () => true);',
    "passed",
  ],
  [
    "makes many tests of chance",
    `for (let test = 0; test < 12; test++) await lab.expectOdds(${coin}, async () => ${tosses});`,
    "passed",
  ],
])("judges by a rule that %s", async (_, body, status) => {
  const { lab } = await grade([], { cwd: doublerCourse(withRule(body)) });
  expect([lab.status, lab.checks[0].status]).toEqual(["graded", status]);
});

it("leaves an odds check with too few draws ungraded, and grades the rest", async () => {
  const body = `await lab.expectOdds({ ...${coin}, bias: 0.05 }, async (index) => (index < 20 ? [0] : undefined));`;
  const { lab, exitCode, stdout } = await grade([], { cwd: doublerCourse(withRule(body)) });
  expect(lab).toMatchObject({
    score: 1,
    pending: 2,
    checks: [{ status: "pending", ungraded: true }, { status: "passed" }],
  });
  expect([exitCode, stdout]).toEqual([2, expect.stringContaining("too few tosses")]);
});
