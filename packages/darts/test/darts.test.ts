import fc from "fast-check";
import { expect, test } from "vitest";
import { drawFor, program, QUICK, readSample, success } from "../../console/test/program.ts";
import { playGame } from "../src/darts.ts";

const cli = program("../src/cli.ts", import.meta.url);

const VALUES = [7, 5, 5, 5, 3, 3, 3, 1, 1, 1];
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test("any game adds up, and stops at the first total of 1000 or more", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 1 }), (cycle) => {
      const regionOf = (toss: number) => cycle[toss % cycle.length] ?? 0;
      let toss = 0;
      const game = playGame(() => drawFor(regionOf(toss++), 10));

      expect(game.points).toEqual(VALUES.map((value, index) => value * (game.hits[index] ?? 0)));
      expect([sum(game.hits), game.tosses, sum(game.points)]).toEqual([toss, toss, game.total]);
      expect(game.total).toBeGreaterThanOrEqual(1000);
      expect(game.total - (VALUES[regionOf(toss - 1)] ?? 0)).toBeLessThan(1000);
    }),
    QUICK,
  );
});

test.each([
  ["darts-1.txt", [25, 26, 33, 32, 39, 25, 27, 30, 36, 31]],
  ["darts-2.txt", [32, 24, 33, 26, 34, 30, 31, 22, 31, 26]],
])("plays the sample run %s", async (name, hits) => {
  // The sevens come last, so that only the final dart reaches 1000.
  const draws = hits.flatMap((count, index) => new Array(count).fill(drawFor(index, 10))).reverse();
  expect(await cli.run("", { draws })).toEqual(success(readSample(name, import.meta.url)));
});
