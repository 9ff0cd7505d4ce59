import fc from "fast-check";
import { expect, test } from "vitest";
import { lines, program, QUICK } from "../../console/test/program.ts";
import { parseBatch, weigh } from "../src/carpets.ts";
import { McmLength, TkgWeight } from "../src/measures/index.ts";

const cli = program("../src/cli.ts", import.meta.url);

test("a length carries its parts and converts them", () => {
  const length = new McmLength(1, 250, 17);
  expect(length).toMatchObject({ meters: 3, centimeters: 51, millimeters: 7 });
  expect([length.toMeters(), length.toCentimeters(), length.toMillimeters()]).toEqual([3.517, 351.7, 3517]);
  expect(length.area(new McmLength(2))).toBe(7_034_000);
});

test("a weight carries its parts and converts them", () => {
  const weight = new TkgWeight(1, 999, 1000);
  expect(String(weight)).toBe("2 t 0 kg 0 g");
  expect([weight.toTons(), weight.toKilograms(), weight.toGrams()]).toEqual([2, 2000, 2_000_000]);
});

test("adding weights loses no gram", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), (a, b) => {
      const total = TkgWeight.fromGrams(a).plus(TkgWeight.fromGrams(b));
      expect(total.toGrams()).toBe(a + b);
      expect(Math.max(total.kilograms, total.grams)).toBeLessThan(1000);
    }),
    QUICK,
  );
});

test.each([
  ["500 100 100 40", 200],
  ["1 100 100 49", 0],
  ["1 100 100 50", 1],
  ["500 10000 10000 5000", 250_000_000],
  ["99999 99999 99999 99999", 99_996_000_060_000],
])("the batch %s is rounded once, to %i g", (text, grams) => {
  const batch = parseBatch(text);
  expect(batch && weigh(batch).toGrams()).toBe(grams);
});

test.each(["1 2 3", "1 2 3 4 5", "1 2 3 heavy", "-1 2 3 4", "1 2.5 3 4", "1 2 3 100001"])(
  "%j is no batch",
  (text) => {
    expect(parseBatch(text)).toBeUndefined();
  },
);

test("plays the sample run, asking again after an unusable batch", async () => {
  const add = (entry: string) =>
    `Add carpets (count, length in mm, width in mm, grams per square meter), or Enter to finish: [[${entry}]]`;
  const transcript = lines(
    "200 carpets: 2090 kg (2 t 90 kg 0 g)",
    "60 carpets: 1124.55 kg (1 t 124 kg 550 g)",
    "Total: 3214.55 kg (3 t 214 kg 550 g)",
    add("ten"),
    "Please enter four whole numbers from 0 to 100000.",
    add("10 2500 1200 900"),
    "10 carpets: 27 kg (0 t 27 kg 0 g)",
    "Total: 3241.55 kg (3 t 241 kg 550 g)",
    add(""),
  );
  const { actual, expected } = await cli.replay(transcript);
  expect(actual).toEqual(expected);
});
