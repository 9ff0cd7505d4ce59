// Calls are judged by recorded turns, so no process is started here.
import { describe, expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { judgeCase, statementsOf } from "../../src/checks/calls/judge.ts";
import { matches } from "../../src/checks/calls/values.ts";
import { parseCalls } from "../../src/course/calls.ts";
import { form } from "../../src/course/value.ts";
import { resultIn } from "../../src/dialogue/result.ts";
import { LANGUAGES } from "../../src/languages/languages.ts";

const callsOf = (text) => parseCalls(text, "a.calls").cases[0];
const value = (source) => callsOf(`>>> f()\n${source}`)[0].returns;
const returned = (given, { text = "", name = "f", after = [] } = {}) => ({
  state: "asking",
  text,
  result: { kind: "returned", name, value: given, arguments: after },
});
const done = (name) => ({ state: "asking", text: "", result: { kind: "done", name } });
const threw = (classes, isSlip = false) => ({
  state: "asking",
  text: "",
  result: { kind: "threw", name: "f", classes, isSlip, crash: { message: `${classes[0]}: no` } },
});

function messageOf(text, turns, language = "python") {
  const { notation } = LANGUAGES.find(({ id }) => id === language);
  const subject = { files: [], limits: DEFAULT_LIMITS, notation, functions: ["f", "g"] };
  return judgeCase(callsOf(text), turns, { strictness: "normal" }, subject)?.message;
}

describe("values", () => {
  it.each([
    ["0", [form("decimal", "0.0"), form("decimal", "-0.0"), 1e-12], [false, "0", null, 1e-8]],
    ["0.6666666666666666", [Math.fround(2 / 3)], [0.6666667]],
    ["12345.51", [], [12345.5]],
    ["7.4", [7.400000000000001, form("float", "7.3999996")], [7.4000001, form("decimal", "NaN")]],
    ["10000000000", [form("decimal", "1.0E10")], [10000000001, form("decimal", "10000000001.0")]],
    ["9007199254740993", [form("integer", "9007199254740993")], [form("integer", "9007199254740992")]],
    ["inf", [form("decimal", "Infinity")], [1e308, form("decimal", "-Infinity")]],
    ["true", [true], [1, "true"]],
    ["null", [null, form("undefined")], [0, "", [], false]],
    ['"very big"', ["very big", form("constant", "VERY_BIG")], ["Very big", "very big ", ["very big"]]],
    ["[1, [2]]", [form("tuple", "", [1, [2]])], [[1, 2], [[2], 1], [1, [2], 3], form("set", "", [1, [2]])]],
    ["{1, 2}", [form("set", "", [2, 1])], [[1, 2], form("set", "", [1, "2"]), form("set", "", [1])]],
    [
      '{"1": 2, "a_b": 3}',
      [
        form("map", "", [
          ["a_b", 3],
          [1, 2],
        ]),
        form("object", "P", [
          ["aB", 3],
          ["1", 2],
        ]),
      ],
      [
        form("map", "", [
          ["aB", 3],
          [1, 2],
        ]),
        form("map", "", [
          ["a_b", 3],
          [1, 3],
        ]),
        form("map", "", [[1, 2]]),
      ],
    ],
    ["[]", [[]], [form("circular"), form("map"), ""]],
  ])("%s", (source, right, wrong) => {
    for (const actual of right) expect(matches(value(source), actual), JSON.stringify(actual)).toBe(true);
    for (const actual of wrong) expect(matches(value(source), actual), JSON.stringify(actual)).toBe(false);
  });
});

describe("a failure", () => {
  it.each([
    ["python", "f((1,), 'a') returned {'k': [None, True]}, but it should return 2.0."],
    ["javascript", 'f([1], "a") returned {"k": [null, true]}, but it should return 2.'],
    ["java", 'f([1], "a") returned {"k"=[null, true]}, but it should return 2.0.'],
  ])("is written as in %s", (language, message) => {
    const turn = returned(form("map", "", [["k", [null, true]]]));
    expect(messageOf(">>> f((1,), 'a')\n2.0", [turn], language)).toContain(message);
  });

  it.each([
    [">>> f()\n3", [returned("3")], "f() returned '3', but it should return 3. That is text, not a number."],
    [">>> f()\n[1]", [returned(["1"])], "Its first element is text, not a number."],
    [
      ">>> f()\n[1, 2]",
      [returned(null, { text: "Mixed: 1 2\n" })],
      'It printed "Mixed: 1 2" where it should return',
    ],
    [">>> f()\n1", [returned(null, { text: "12\n" })], "printing a value does not return it"],
    [">>> f()\n1", [returned(null)], "end with a return?"],
    [
      ">>> f([2, 1])\n[1, 2]",
      [returned(null, { after: [[1, 2]] })],
      "Its argument now holds the right value",
    ],
    [
      ">>> a = [2, 1]\n>>> f(a)\n>>> a\n[2, 1]",
      [done(), done(), returned([1, 2])],
      "f(a) changed its argument",
    ],
    [
      ">>> a = [2, 1]\n>>> f(a)\n>>> a\n[1, 2]",
      [done(), done(), returned([2, 1])],
      "f(a) should change its argument",
    ],
    [">>> f()\n{{prints}}\nHi", [returned("Hi")], "It returned 'Hi' where it should print."],
    [">>> f()\n{{prints}}\nHi {{word}}", [returned(null, { text: "Ho Ann\n" })], 'but it printed "Ho Ann"'],
    [">>> f()\n{{prints}}", [returned(null, { text: "Hi\n" })], "printed more than it should"],
    [
      ">>> f()\n{{throws}}",
      [returned(null, { text: "Error!" })],
      'should raise an error, but it only printed "Error!"',
    ],
    [">>> f()\n{{throws}}", [threw(["NameError"], true)], "f() crashed: NameError: no"],
    [
      ">>> f()\n{{throws ValueError}}",
      [threw(["KeyError"])],
      "should raise ValueError, but the error was KeyError",
    ],
    [">>> sum_up()\n1", [returned(2, { name: "sumUp" })], "sumUp() returned 2"],
    [
      `>>> f()\n[${"100, ".repeat(40)}]`,
      [returned([...Array(33).fill(100), 7])],
      "At [33], it has 7 in place of 100.",
    ],
    [">>> f()\n1", [returned("\x1b[2J\u202e")], String.raw`returned '\u001b[2J\u202e'`],
  ])("of %j says why", (text, turns, message) => expect(messageOf(text, turns)).toContain(message));

  it("suggests no function that the lab asks for itself", () => {
    const missing = (fitting) => [
      { text: "", result: { kind: "missing", name: "f", what: "function", owner: "", fitting } },
    ];
    expect(messageOf(">>> f()", missing(["G"]))).toBe("There is no function f in your code.");
    expect(messageOf(">>> f()", missing(["g", "other", "f2"]))).toContain(
      "there is a f2 that takes the same",
    );
  });

  it.each([
    [">>> f()", [returned(form("circular"), { text: "noise" })]],
    [">>> f()\n1", [returned(1, { text: "debugging" })]],
    [">>> f()\n{{throws ValueError Error}}\n>>> f()\n1", [threw(["Mine", "ValueError"]), returned(1)]],
  ])("is none for %j", (text, turns) => expect(messageOf(text, turns)).toBeUndefined());
});

it("sends no expected value to the program", () => {
  const sent = statementsOf(callsOf(">>> f(1)\n73519\n>>> g()\n{{throws Secret}}\n{{prints}}\nSecret"));
  expect(JSON.stringify(sent)).not.toMatch(/73519|Secret/);
});

it.each([
  "{",
  "null",
  '{"kind":"passed"}',
  '{"kind":"returned","arguments":[]}',
  '{"kind":"returned","value":{"kind":"map","text":"","items":[1]},"arguments":[]}',
  '{"kind":"returned","value":{"kind":"integer","text":"x","items":[]},"arguments":[]}',
  `{"kind":"returned","value":${"[".repeat(999)}${"]".repeat(999)},"arguments":[]}`,
])("takes a forged result for none: %#", (json) => expect(resultIn(json, String)).toBeUndefined());
