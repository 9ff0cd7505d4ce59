// Rules are compiled as usual, and play a stand-in for a program that doubles numbers.
import { join } from "node:path";
import { expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { bundle } from "../../src/checks/rules/bundle.ts";
import { evaluate, placeInRules } from "../../src/checks/rules/evaluate.ts";
import { Runner } from "../../src/checks/rules/runner.ts";
import { refuseUnthrownFailures } from "../../src/checks/rules/unthrown.ts";
import { createJudge } from "../../src/grading/judge/checks.ts";
import { folderWith } from "../support/folders.ts";

Error.stackTraceLimit = 30;

async function doubler() {
  const turns = [{ text: "n? ", state: "asking" }];
  const send = async (inputs) => {
    await new Promise(setImmediate);
    for (const input of inputs) turns.push({ input, text: `${2 * input}\nn? `, state: "asking" });
  };
  return { turns, send, printed: 0, close: async () => {} };
}

const fileWith = (body) =>
  join(
    folderWith({
      "rules.ts": `import { fail, fc, shared } from "labgrade"; // Café 🎯
        export const rules = { doubles: async (lab) => { ${body} },
          text: (lab) => lab.play(async () => {}) };`,
    }),
    "rules.ts",
  );

/** "passed", "failed", or an error's line and message. */
async function outcomeOf(body) {
  const compiled = await bundle(fileWith(body));
  const items = ["doubles", "text"].map((id) => ({ id, judgedBy: "rule", needs: [] }));
  const runner = new Runner({ open: doubler }, { files: [], limits: DEFAULT_LIMITS }, 1, 4);
  return createJudge(
    { items },
    await evaluate(compiled),
    runner,
  )(items[0]).then(
    ({ credit }) => (credit === 1 ? "passed" : "failed"),
    (error) => `${placeInRules(error, [compiled])?.line}: ${error.message}`,
  );
}

const COIN = '{ of: "tosses", table: [0, 1], bias: 0.2 }';
const TOSSES = "Array.from({ length: 400 }, () => crypto.getRandomValues(new Uint8Array(1))[0] % 2)";
const FOUR = "lab.play(async (run) => (await run.type(2)).answer)";

it.each([
  ["await lab.forAll(fc.constant(1), async () => undefined.oops);", "oops"],
  ['await lab.holds("doubles");', "wait for each other"],
  ['await lab.holds("txt");', 'Did you mean "text"?'],
  ['await shared("mine", (lab) => lab.holds("doubles"))(lab);', "wait for each other"],

  ["await lab.play(async (run) => run.type(1).answer.trim());", "2: Nothing waits for this call of run.type"],
  ["lab.play(async () => {});", "2: Nothing waits for this call of lab.play"],
  ["await lab.play(async (run) => { run.type(1); });", "2: Nothing waits for this call of run.type"],
  ['if (lab.holds("text")) return;', "Nothing waits for this call of lab.holds"],
  ["await lab.play(async (run) => { (async () => await run.type(1))(); });", "2: Nothing waits"],
  [`const a = ${FOUR}; if (!/4/.test(a)) throw fail("no 4");`, "2: Nothing waits for this call of lab.play"],
  [`const a = ${FOUR}; if (a !== "4") fail("no 4");`, "2: Nothing waits"],
  [`const a = ${FOUR}; if ((await ${FOUR}).length !== a.length) fail("differs");`, "2: Nothing waits"],
  [
    `const a = shared("a", (lab) => ${FOUR})(lab); if (!/4/.test(a)) fail("no 4");`,
    '2: Nothing waits for this call of the shared "a"',
  ],

  ["", "never ran the program"],
  ["await lab.forAll(fc.nat(), async () => {}, { runs: 0 });", "2: This rule never ran"],
  ["await lab.repeat(0, () => lab.play(async () => {}));", "2: This rule never ran"],
  ['await shared("a", async () => 1)(lab);', "2: This rule never ran"],
  [`await lab.expectOdds(${COIN}, async () => []);`, "2: This rule never ran"],

  ["return false;", "cannot fail by returning false"],
  ["return async (run) => {};", "returns a function"],
  [`await ${FOUR}; return new Error("No.");`, "returning an Error"],
  ["return lab.repeat(2, () => lab.play(async () => false));", "returning false"],
  ["return Promise.all([lab.play(async () => false)]);", "returning false"],
  ["await lab.repeat(2, () => lab.play(async () => false));", "2: A rule cannot fail by returning false"],
  ['await lab.play(async (run) => run.last.text.includes("4"));', "2: A rule cannot fail by returning false"],
  ['await lab.play(async () => new Error("No."));', "2: A rule cannot fail by returning an Error"],
  ["await lab.forAll(fc.nat(), () => async (run) => {});", "2: The rule returns a function"],

  [
    "await lab.play((run) => run.type(undefined));",
    "2: A line to type is a string or a number, unlike undefined",
  ],
  ["await lab.play((run) => run.type([2, 3]));", "2: A line to type"],
  ["await lab.play((run) => run.feed([null]));", "2: A line to type"],
  ["await lab.play((run) => run.typeMany([{}]));", "2: A line to type"],
  [`await lab.expectOdds(${COIN}, () => lab.play(async () => [undefined]));`, "2: A draw is a string"],
  [
    `await lab.expectSometimes({ chance: 0.5, never: "" }, async () => { await ${FOUR}; });`,
    "2: The function given to expectSometimes",
  ],
])("a slip is an error: %s", async (body, message) => {
  expect(await outcomeOf(body)).toContain(message);
});

it.each([
  ['return lab.play(async (run) => run.last.failure("No."));', "failed"],
  ['await lab.play(async (run) => run.last.failure("No."));', "failed"],
  [`const [a, b] = [${FOUR}, ${FOUR}]; if ((await a) !== "5") fail("no 5"); await b;`, "failed"],
  [`const a = lab.play(async () => fail("No.")); const b = ${FOUR}; await a; await b;`, "failed"],
  [`await lab.play(async () => { const a = ${FOUR}; fail("No."); await a; });`, "failed"],
  ['await lab.expectSometimes({ chance: 0.5, never: "" }, () => lab.play(async () => false));', "failed"],
  ['await lab.expectSometimes({ chance: 1, never: "" }, () => lab.play(async () => true));', "passed"],
  ["if (await lab.play(async () => false)) throw 1;", "passed"],
  ["if ((await lab.repeat(2, () => lab.play(async () => false))).includes(true)) throw 1;", "passed"],
  ["return lab.play(async () => [true, false]);", "passed"],
  ["const game = { play: async () => false }; await lab.play(async () => { await game.play(); });", "passed"],
  [`const a = shared("a", (lab) => ${FOUR}); await shared("b", (lab) => a(lab))(lab);`, "passed"],
  ['if (!(await shared("a", (lab) => lab.holds("text"))(lab))) throw 1;', "passed"],
  [
    `await ${FOUR}; if ((await shared("a", async () => 1)(lab)) === (await shared("a", async () => 2)(lab))) throw 1;`,
    "passed",
  ],
  [
    `for (let test = 0; test < 12; test++) await lab.expectOdds(${COIN}, () => lab.play(async () => ${TOSSES}));`,
    "passed",
  ],
])("a sound rule gives a verdict: %s", async (body, status) => {
  expect(await outcomeOf(body)).toBe(status);
});

it.each(['if (run.last.text) run.last.failure("No.");', 'run.last.text || run.last.failure("No.");'])(
  "finds a forgotten throw: %s",
  (statement) => {
    const file = fileWith(`await lab.play(async (run) => { ${statement} });`);
    expect(() => refuseUnthrownFailures(file)).toThrow("rules.ts:2: this failure is never thrown");
  },
);
