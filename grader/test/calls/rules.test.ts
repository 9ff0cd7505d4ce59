import { expect, it } from "vitest";
import { failed } from "../support/cli.ts";
import { check, judgeMadeUp } from "../support/made-up.ts";
import { example } from "../support/pages.ts";

async function judged(program, rules, ids, functions) {
  const course = { lab: { functions, checks: ids.map((id) => check(id)) }, fixtures: { "rules.ts": rules } };
  return (await judgeMadeUp({ ...course, program: { "a.js": program } })).lab;
}
const byTheDocs = (program) =>
  judged(program, example("docs/calls.md", "forAllCalls"), ["reverses", "fair"], ["reverse", "roll"]);
const byOneRule = (program, body, functions = ["Card", "total", "RATE"]) =>
  judged(
    program,
    `export const rules = { one: (lab) => lab.load(async (code) => { ${body} }) };`,
    ["one"],
    functions,
  );

it("passes right functions by the rules in the docs, although one goes wrong once it has been used often", async () => {
  const lab = await byTheDocs(`let uses = 0;
    const reverse = (list) => (++uses > 60 ? [] : list.reverse());
    const roll = () => 1 + Math.floor(Math.random() * 6);`);
  expect([lab.status, lab.score]).toEqual(["graded", 2]);
});

it("shrinks a failing call, and finds a loaded die", async () => {
  const lab = await byTheDocs(`const reverse = (list) => list.reverse().slice(0, 2);
    const roll = () => 1 + Math.round(Math.random() * 5);`);
  expect(failed(lab)).toEqual(["reverses", "fair"]);
  expect(lab.checks[0].message).toBe("reverse([0, 0, 0]) returned [0, 0], but it should return [0, 0, 0].");
});

const CARDS = `const RATE = 2; class Card { constructor(left) { this.left = left; } pay(n) { if (n < 0) throw Error(); this.left -= n; } }
  function total(cards, extra) { console.log("Adding"); extra.pop(); return cards[0].left; }`;

it("makes objects, and shows the calls that led to a failure", async () => {
  const lab = await byOneRule(
    CARDS,
    `const card = await code.create("Card", 10);
    await card.call("pay", (await code.read("RATE")).value);
    await card.expectThrow("pay", -1);
    (await card.read("left")).expect(8);
    const returned = await code.call("total", [card], [1, 2]);
    throw returned.failure(code.show([returned.printed, returned.arguments[1]]));`,
  );
  const [{ message, dialogue }] = lab.checks[0].findings;
  expect(message).toBe(String.raw`total([card1], [1, 2]) returned 8: ["Adding\n", [1]]`);
  expect(dialogue[0].printed).toBe(">>> card1 = new Card(10)");
});

it.each([
  ["calls what lab.yaml does not name", 'await code.call("other");', undefined, "functions: [other]"],
  ["calls with no names at all", 'await code.call("total");', [], "name what is called in lab.yaml"],
  ["lacks an await", 'code.call("total", [], []);', undefined, 'Is an "await" missing?'],
  ["passes undefined", 'await code.call("total", undefined);', undefined, "undefined cannot be given"],
])("a rule that %s is an error, not a grade", async (_, body, functions, message) => {
  expect(await byOneRule(CARDS, body, functions)).toMatchObject({
    status: "error",
    message: expect.stringContaining(message),
  });
});
