import { expect, test } from "vitest";
import { drawFor, everyDraw, lines, program } from "../../console/test/program.ts";
import { getAnswer } from "../src/answers.ts";

const cli = program("../src/cli.ts", import.meta.url);

test("twenty different answers share the draws equally", () => {
  const answers = everyDraw(60).map((draw) => getAnswer(() => draw));
  const shares = [...new Set(answers)].map((answer) => answers.filter((other) => other === answer).length);
  expect(shares).toEqual(new Array(20).fill(3));
});

test("getAnswer needs no argument", () => {
  expect(getAnswer()).toMatch(/^[A-Z]/);
});

test("plays the sample run", async () => {
  const sample = lines(
    "I AM THE MAGIC 8 BALL",
    "Ask me a question about your future: [[Will I be rich?]]",
    "My reply is no",
    "Ask me a question about your future: [[]]",
  );
  const { actual, expected } = await cli.replay(sample, { draws: [drawFor(6, 20)] });
  expect(actual).toEqual(expected);
});
