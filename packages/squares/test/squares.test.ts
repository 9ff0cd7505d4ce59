import fc from "fast-check";
import { expect, test } from "vitest";
import { lines, program, QUICK, readSample } from "../../console/test/program.ts";
import { formatGrid, type Grid } from "../src/grid.ts";
import { checkered, cross, integers } from "../src/patterns.ts";

const cli = program("../src/cli.ts", import.meta.url);

const rows = (grid: Grid) => grid.map((cells) => cells.join(""));

test("plays the sample run", async () => {
  // In four places the sample lacks a blank line that it has everywhere else.
  const sample = readSample("squares.txt", import.meta.url)
    .replace("[[=]]\n", "$&\n")
    .replace("[[8]]\n", "$&\n")
    .replace(/([<\\]\n)(What type)/g, "$1\n$2");
  const { actual, expected } = await cli.replay(sample);
  expect(actual).toEqual(expected);
});

test("an X of even size has a centre of four cells", () => {
  expect(rows(cross(4, "x", "."))).toEqual(["x..x", ".xx.", ".xx.", "x..x"]);
});

test("the smallest checkered square still has 2×2 blocks", () => {
  expect(rows(checkered(4, "1", "2"))).toEqual(["2211", "2211", "1122", "1122"]);
});

test("integers run down the lower half and back up the rest", () => {
  expect(formatGrid(integers(6, 10)).split("\n")).toEqual([
    " 10 45 44 42 39 35",
    " 11 16 43 41 38 34",
    " 12 17 21 40 37 33",
    " 13 18 22 25 36 32",
    " 14 19 23 26 28 31",
    " 15 20 24 27 29 30",
  ]);
});

test("an integer square shows each number once, and none run together", () => {
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 20 }), fc.nat(50), (size, start) => {
      const shown = formatGrid(integers(size, start)).trim().split(/\s+/).map(Number);
      expect(shown.sort((a, b) => a - b)).toEqual(
        Array.from({ length: size * size }, (_, index) => start + index),
      );
    }),
    QUICK,
  );
});

test.each([
  ["Enter your choice", ["0", "10", "one", "9"], 4],
  ["(min 4 & max 20)", ["1", "3", "21", "", "20", "#", "9"], 4],
  ["(max 20 and multiple of 4)", ["8", "0", "-4", "6", "24", "4", "a", "b", "9"], 5],
  ["starting number for", ["7", "4", "-1", "51", "50", "9"], 3],
  ["fill your square", ["1", "4", "", "ab", " ", "9"], 3],
])("asks again at %j", async (prompt, entries, times) => {
  const { stdout } = await cli.run(lines(...entries));
  expect(stdout.split(prompt).length - 1).toBe(times);
  expect(stdout).toContain("Come back soon");
});
