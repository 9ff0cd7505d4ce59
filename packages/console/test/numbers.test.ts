import fc from "fast-check";
import { expect, test } from "vitest";
import { parseInteger, parseIntegers } from "../src/numbers.ts";
import { QUICK } from "./program.ts";

test.each(["", " ", "1.5", "1e3", "0x10", "12abc", "1 2", "9007199254740993"])("%j is no integer", (text) => {
  expect(parseInteger(text)).toBeUndefined();
});

test("reads back any list of integers", () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.constantFrom(" ", ",", ", ", "\t"), (values, separator) => {
      expect(parseIntegers(` ${values.join(separator)} `)).toEqual(values);
    }),
    QUICK,
  );
});

test("one bad entry spoils a list", () => {
  expect(parseIntegers("1 two 3")).toBeUndefined();
});
