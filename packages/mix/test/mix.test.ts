import fc from "fast-check";
import { expect, test } from "vitest";
import { lines, program, QUICK, success } from "../../console/test/program.ts";
import { mix } from "../src/mix.ts";

const cli = program("../src/cli.ts", import.meta.url);
const starter = program("../starter/cli.ts", import.meta.url);

test("both arrays can be read back from their mix", () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), fc.array(fc.integer()), (a, b) => {
      const mixed = mix(a, b);
      const pairs = Math.min(a.length, b.length);
      const turns = (parity: number) => mixed.slice(0, 2 * pairs).filter((_, index) => index % 2 === parity);

      expect(turns(0)).toEqual(a.slice(0, pairs));
      expect(turns(1)).toEqual(b.slice(0, pairs));
      expect(mixed.slice(2 * pairs)).toEqual([...a.slice(pairs), ...b.slice(pairs)]);
    }),
    QUICK,
  );
});

test.each([
  ["1 2 3 5 6 7", "11 12 13", "(1 11 2 12 3 13 5 6 7)"],
  ["1 2 3", "11 12 13 15 16 17", "(1 11 2 12 3 13 15 16 17)"],
  ["(0, -1)", "(0,0,2147483647)", "(0 0 -1 0 2147483647)"],
  ["", "", "()"],
])("mixes %j and %j", async (a, b, mixed) => {
  expect(await cli.run(lines(a, b))).toEqual(success(`a = b = mix(a, b) = ${mixed}\n`));
});

test("asks again for an array that it cannot read", async () => {
  const transcript = lines(
    "a = [[1 two]]",
    "Please enter whole numbers, such as 1 2 3.",
    "a = [[1]]",
    "b = [[2]]",
    "mix(a, b) = (1 2)",
  );
  const { actual, expected } = await cli.replay(transcript);
  expect(actual).toEqual(expected);
});

test("the starter reads and prints, but mixes nothing", async () => {
  expect(await starter.run(lines("1 2", "3"))).toEqual(success("a = b = mix(a, b) = ()\n"));
});
