import { expect, test } from "vitest";
import { drawFor, everyDraw, lines, program, readSample } from "../../console/test/program.ts";
import { getYardsMoved } from "../src/football.ts";

const cli = program("../src/cli.ts", import.meta.url);

const PASSES = [-10, -5, 0, 0, 0, 5, 10, 15, 20, 25];
const RUNS = [-5, -3, -1, 1, 2, 4, 5, 6, 8, 9];
const pass = (yards: number) => drawFor(PASSES.indexOf(yards), 10);
const run = (yards: number) => drawFor(RUNS.indexOf(yards), 10);

test("each entry of each table has a tenth of the draws", () => {
  expect(everyDraw(10).map((draw) => getYardsMoved("P", () => draw))).toEqual(PASSES);
  expect(everyDraw(10).map((draw) => getYardsMoved("R", () => draw))).toEqual(RUNS);
});

test("plays the sample run", async () => {
  const draws = [
    ...[-10, 0, -10, 10, -5, 0, 15, 20].map(pass),
    ...[2, -1, 5, 8, 1].map(run),
    pass(10),
    pass(-10),
  ];
  const { actual, expected } = await cli.replay(readSample("pass-run-1.txt", import.meta.url), { draws });
  expect(actual).toEqual(expected);
});

test("the field has no ends", async () => {
  const draws = [-10, -10, -10, 25, 25, 25, 25, 25].map(pass);
  const { stdout } = await cli.run("P\n".repeat(draws.length), { draws });
  expect(stdout).toContain("New location is -10.");
  expect(stdout).toContain("New location is 115.");
});

test("another entry gets a message and moves nothing", async () => {
  const transcript = lines(
    "Starting at the 20 yard line",
    "Pass, Run, or Quit (P/R/Q)? [[kick]]",
    "Invalid entry!",
    "Pass, Run, or Quit (P/R/Q)? [[ R ]]",
    "Moved 9 yards. New location is 29.",
    "Pass, Run, or Quit (P/R/Q)? [[Q]]",
  );
  const { actual, expected } = await cli.replay(transcript, { draws: [run(9)] });
  expect(actual).toEqual(expected);
});
