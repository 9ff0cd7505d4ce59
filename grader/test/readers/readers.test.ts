import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { promptStart } from "../../src/checks/readers/prompt.ts";
import {
  amountsIn,
  chatterFilter,
  keywordsIn,
  numberedRows,
  numbersIn,
  pictureIn,
  range,
  valuesIn,
  wording,
} from "../../src/index.ts";

const SEEDED = { seed: 7, numRuns: 100 };

describe("numbers", () => {
  it.each([
    ["Moved -5 yards to the 20-yard line.", [-5, 20]],
    ["10-19: ****", [10, 19]],
    ["(3,-4)-(10,12)", [3, -4, 10, 12]],
    ["x1=3 y1=−4", [3, -4]],
    ["1.25E3 kg.", [1250]],
    ["-----5", [5]],
    ["Balance: -$5.50, then $-5.50, then −£3, then –2, then -USD 4", [-5.5, -5.5, -3, -2, -4]],
    ["Tea - $2.10, or $5-$10", [2.1, 5, 10]],
    ["1,234.50 and -1,000 and ($12,345,678)", [1234.5, -1000, 12345678]],
    ["(1,000) and [12,050] and (-2,500,000)", [1000, 12050, -2500000]],
    ["(10,200) and [1,234] and 1,2,345 and 12,345,6", [10, 200, 1, 234, 1, 2, 345, 12, 345, 6]],
    ["1.234,50 and 5,50 € and 1\u202f234 and 1'234.5 and ₹1,23,456", [1234.5, 5.5, 1234, 1234.5, 123456]],
    [".5 and -.25 and No.5 and ...3", [0.5, -0.25, 5, 3]],
  ])("%s", (text, values) => expect(valuesIn(text)).toEqual(values));

  it("reads glued digits, or a comma as a separator, when asked", () => {
    expect(numbersIn("1,003 in R2", { thousands: true, glued: true }).map(({ value }) => value)).toEqual([
      1003, 2,
    ]);
    expect(valuesIn("1,003 in R2", { thousands: false })).toEqual([1, 3]);
  });

  it("evens out case, spacing and numbers", () =>
    expect(wording("Guess  1st of 3: ")).toBe(wording("guess 22nd of 3:")));
});

describe("the prompt", () => {
  it.each([
    ["recurs", "Yes!\nAsk yes/no: ", "Hi\nAsk yes/no: ", "Yes!\n"],
    ["ends in a newline", "No.\nAsk a yes or no question\n", "Hi\nAsk a yes or no question\n", "No.\n"],
    ["has a number", "Wrong.\nGuess 2: ", "Guess 1: ", "Wrong.\n"],
    ["shares the answer's line", "Yes! Ask: ", "Ask: ", "Yes! "],
    ["differs from the first", "No.\nAnother? ", "Ask: ", "No.\n"],
    ["is absent", "Yes!\n", "", "Yes!\n"],
  ])("%s", (_, text, opening, answer) => expect(text.slice(0, promptStart(text, opening))).toBe(answer));
});

describe("amounts", () => {
  const UNITS = [
    { name: /h|hours?/, size: 3600 },
    { name: /min(?:utes?)?/, size: 60 },
    { name: /s|seconds?/, size: 1 },
  ];
  const secondsIn = (text, usual) => amountsIn(text, UNITS, usual).map(({ value }) => value);

  it.each([
    ["It took 1 h 5 min 2 s.", [3902]],
    ["1 hour(s), 5 minutes and 2 seconds", [3902]],
    ["Hours: 1\nMinutes: 5", [3900]],
    ["Total hours: 1, total minutes: 5", [3900]],
    ["1.5 h (1 h 30 min)", [5400, 5400]],
    ["2 min, 120 s", [120, 120]],
    ["1 h 1 min 60 s", [3720]],
    ["Lap 3: 2 min at 40 s per day, then 5 s", [120, 5]],
  ])("%j", (text, seconds) => expect(secondsIn(text)).toEqual(seconds));

  it("reads any time that is split into parts", () => {
    const property = fc.property(fc.nat(99), fc.nat(59), fc.nat(59), (h, min, s) => {
      expect(secondsIn(`Time: ${h}h ${min}min ${s}s`)).toEqual([3600 * h + 60 * min + s]);
    });
    fc.assert(property, SEEDED);
  });

  it("pairs the two forms of one amount, and not two amounts", () => {
    const text = "Walk: 90 min (1 h 31 min)\nRide: 5 min, 7 min";
    expect(amountsIn(text, UNITS).map(({ otherForm }) => otherForm?.value)).toEqual([
      5460,
      5400,
      undefined,
      undefined,
    ]);
  });

  it("names a part that is not carried", () =>
    expect(
      ["1 h 59 min", "1 h 61 min", "90 min"].map((text) => amountsIn(text, UNITS)[0].uncarried?.value),
    ).toEqual([undefined, 61, undefined]));

  it("finds none in a heap of numbers", () => expect(secondsIn("1 s\n".repeat(61))).toEqual([]));

  it("takes a table's bare numbers for the usual unit, or for the parts", () => {
    expect(secondsIn("1 5 2")).toEqual([]);
    expect(secondsIn("1 5 2", 60)).toEqual([60, 3902, 300, 120]);
  });
});

describe("tables", () => {
  it.each([
    ["columns", (row) => `${row}\t${20 + row}\t${100 + row}\n`],
    ["sentences", (row) => `Region ${row} was hit ${20 + row} times for ${100 + row} points\n`],
    ["several lines a row", (row) => `Region ${row}\n  hits: ${20 + row}\n  points: ${100 + row}\n`],
  ])("reads %s, and not the numbered log above", (_, layout) => {
    const log = range(1, 300)
      .map((toss) => `Toss ${toss}: 44\n`)
      .join("");
    const rows = numberedRows(numbersIn(log + range(1, 10).map(layout).join("")), 10);
    expect(rows.map((cells) => cells.map(({ value }) => value))).toEqual(
      range(1, 10).map((row) => [row, 20 + row, 100 + row]),
    );
  });
});

describe("pictures", () => {
  it("reads rows through labels, borders and tabs, and skips sentences", () => {
    const text = "A square of @ and %:\n1: | @\t%\t@ |\n\nRow 2: %@%\n3 - An X\n";
    expect(pictureIn(text, "@%").map(({ cells }) => cells)).toEqual(["@%@", "%@%"]);
  });
});

describe("words", () => {
  it("finds keywords in the text's order, in any case", () => {
    expect(keywordsIn("NO, I mean yes", { yes: /yes/, no: /\bno\b/ }).map(({ meaning }) => meaning)).toEqual([
      "no",
      "yes",
    ]);
  });

  it("drops the sentences that every reply has", () => {
    const replies = range(1, 20).map(
      (turn) => `${turn % 2 ? "Yes" : "No"}! So far: ${turn} yes. Ask yes/no: `,
    );
    expect(chatterFilter(replies)(replies[1])).toEqual(["No!"]);
  });
});
