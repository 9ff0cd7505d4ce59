import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { UsageError } from "../../src/base/errors.ts";
import { write } from "../../src/checks/calls/show.ts";
import { toExpression, toPlain } from "../../src/checks/rules/plain-values.ts";
import { namesUsedBy, parseCalls } from "../../src/course/calls.ts";
import { LANGUAGES } from "../../src/languages/languages.ts";

const SEEDED = { seed: 2024, numRuns: 300 };
const parse = (text) => parseCalls(text, "a.calls");
const expected = (source) => toPlain(parse(`>>> f()\n${source}`).cases[0][0].returns);

describe("a .calls file", () => {
  it("ends a case at an empty line, and not at {{throws}}", () => {
    const { cases, needs } = parse(
      "# Cards\n{{needs made}}\n>>> c = Card(1)\n>>> c.pay(9)\n{{Throws}}\n>>> c.left\n1\n \n\n  >>> f(1,\n  ... 2);\n  [1,\n   2]\n  {{prints}}\n    # [[1]]",
    );
    expect(needs).toEqual(["made"]);
    expect(cases.map((calls) => calls.map(({ line }) => line))).toEqual([[3, 4, 6], [10]]);
    expect(cases[0][1].throws).toEqual([]);
    expect(cases[1][0]).toMatchObject({ returns: [1, 2], prints: [{ source: "  # [[1]]" }] });
  });

  it.each([
    ["True", true],
    ["None", null],
    ["-1_000", -1000],
    ["1e3", 1000],
    ["12345678901234567890", 12345678901234567890n],
    [String.raw`'it\'s\n\x41\d'  # a remark`, "it's\nA\\d"],
    ["(1, (2,), (), (3))", [1, [2], [], 3]],
    ["{'a': [1,], }", { a: [1] }],
    ["{1: 2}", new Map([[1, 2]])],
    ["{1, 2}", new Set([1, 2])],
    ["set()", new Set()],
  ])("reads the value %s", (source, value) => expect(expected(source)).toEqual(value));

  it("reads any JSON, and any value as Python writes it", () => {
    const { notation } = LANGUAGES.find(({ id }) => id === "python");
    const property = fc.property(fc.json({ stringUnit: "binary", maxDepth: 3 }), (json) => {
      // A longer whole number is read exactly, which JSON.parse cannot do.
      fc.pre(!/(?<![.\d])\d{16,}(?![.\de])/.test(json));
      const value = JSON.parse(json);
      expect(expected(json)).toEqual(value);
      expect(
        expected(
          write(
            toExpression(value, () => undefined),
            notation,
          ),
        ),
      ).toEqual(value);
    });
    fc.assert(property, SEEDED);
  });

  it("knows which of the student's names a case needs", () => {
    const [calls] = parse(">>> c = Card(RATE)\n>>> c.pay(half(3))\n>>> Maths.add(len(c.items))").cases;
    expect(namesUsedBy(calls).sort()).toEqual(["Card", "Maths", "RATE", "add", "half"]);
  });

  it.each([
    ["", "1: there is no call"],
    ["My cases\n>>> f()", "1: expected a call"],
    [">>> f(1)\n\n2", "3: expected a call"],
    [">>> f(1, 2", "1: expected a comma or ), but the line ends"],
    ['>>> f("a)', '1: a string has no closing "'],
    [">>> f(“a”)", "1: “ is a curly quote"],
    [">>> f(1) + 2", "there are no operators"],
    [">>> f(1) == 2", "there are no operators"],
    [">>> f(size=2)", "by their position"],
    [">>> f() = 2", "must be a variable or a field"],
    [">>> f()\nHello, Ann!", "2: Hello, Ann! is not a value"],
    [">>> f()\n1\n2", "2: expected the end of the line"],
    [">>> f()\n{1: 2, 3}", "2: between { and }"],
    [">>> x = f()\n1", "2: a line with = has no value"],
    [">>> f()\n1\n{{throws}}", "3: a call has either"],
    [">>> f()\n{{print}}\nHi", "2: below a call there can be"],
    [">>> f()\n{{prints}}\n{{numbr}}", '3: there is no hole {{numbr}}. Did you mean "number"?'],
    [">>> c = Card()\n\n>>> c.pay()", "3: c was set in another case, at line 1"],
    [`>>> f(${"[".repeat(9999)})`, "1: this is nested more than 100 deep"],
  ])("refuses %j", (text, message) => {
    expect(() => parse(text)).toThrow(/^a\.calls:\d+: /);
    expect(() => parse(text)).toThrow(message);
  });

  it("fails on any text only with a message of its own", () => {
    const piece = fc.constantFrom(
      ">>> ",
      "\n",
      "f",
      "(",
      ")",
      "[",
      "]",
      "{",
      "}",
      ",",
      ":",
      ".",
      "=",
      "1",
      '"',
      "{{prints}}",
      "...",
      "new ",
    );
    const property = fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      try {
        parse(`>>> ${text}`);
      } catch (error) {
        expect(error).toBeInstanceOf(UsageError);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });
});
