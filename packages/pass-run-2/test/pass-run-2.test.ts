import fc from "fast-check";
import { expect, test } from "vitest";
import { drawFor, everyDraw, lines, program, QUICK } from "../../console/test/program.ts";
import { getAnnouncement, getYardsMoved, moveBall } from "../src/football.ts";

const cli = program("../src/cli.ts", import.meta.url);

const PASSES = [-10, -5, 0, 0, 0, 5, 10, 15, 20, 25];
const RUNS = [-5, -3, -1, 1, 2, 4, 5, 6, 8, 9];
const pass = (yards: number) => drawFor(PASSES.indexOf(yards), 10);
const run = (yards: number) => drawFor(RUNS.indexOf(yards), 10);

test("each entry of each table has a tenth of the draws", () => {
  expect(everyDraw(10).map((draw) => getYardsMoved("P", () => draw))).toEqual(PASSES);
  expect(everyDraw(10).map((draw) => getYardsMoved("R", () => draw))).toEqual(RUNS);
});

test("the ball never leaves the field", () => {
  fc.assert(
    fc.property(fc.nat(99), fc.constantFrom(...PASSES, ...RUNS), (from, yards) => {
      const { location } = moveBall(from, yards);
      expect(location).toBeGreaterThanOrEqual(0);
      expect(location).toBeLessThanOrEqual(100);
    }),
    QUICK,
  );
});

test.each([
  [50, 9, { yards: 9, location: 59 }],
  [95, 5, { yards: 5, location: 100 }],
  [95, 25, { yards: 5, location: 100 }],
  [5, -10, { yards: -10, location: 0 }],
])("from %i, a draw of %i gives %j", (from, yards, move) => {
  expect(moveBall(from, yards)).toEqual(move);
});

test("only passes that gain nothing are announced", () => {
  expect([-5, 0, 5].map((yards) => getAnnouncement("P", yards))).toEqual(["Sacked!!", "Missed!", undefined]);
  expect(RUNS.filter((yards) => getAnnouncement("R", yards) !== undefined)).toEqual([]);
});

test("plays a drive to a touchdown", async () => {
  const at = (location: number, entry: string) =>
    `At location ${location}. Pass, Run, or Quit (P/R/Q)? [[${entry}]]`;
  const transcript = lines(
    at(20, "a"),
    "Invalid entry!",
    at(20, ""),
    "Invalid entry!",
    at(20, "p"),
    "Sacked!!",
    "Moved -5 yards. New location is 15.",
    at(15, "p"),
    "Missed!",
    "Moved 0 yards. New location is 15.",
    at(15, "r"),
    "Moved 5 yards. New location is 20.",
    at(20, "P"),
    "Moved 25 yards. New location is 45.",
    at(45, "p"),
    "Moved 25 yards. New location is 70.",
    at(70, "p"),
    "Moved 25 yards. New location is 95.",
    at(95, "p"),
    "Moved 5 yards. New location is 100.",
    "Touchdown!",
    at(20, "q"),
  );
  const draws = [pass(-5), pass(0), run(5), ...[25, 25, 25, 20].map(pass)];
  const { actual, expected } = await cli.replay(transcript, { draws });
  expect(actual).toEqual(expected);
});
