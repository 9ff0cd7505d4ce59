import { expect, test } from "vitest";
import { everyDraw, lines, program, success } from "../../console/test/program.ts";
import { answer } from "../src/wizard.ts";

const cli = program("../src/cli.ts", import.meta.url);

test("half of the draws say yes and half say no", () => {
  expect(everyDraw(4).map((draw) => answer(() => draw))).toEqual(["Yes!", "Yes!", "No.", "No."]);
});

test("plays the sample run", async () => {
  const sample = lines(
    "Omnicient Wizard",
    "Ask me any yes/no question: [[Will I become rich?]]",
    "No.",
    "Ask me any yes/no question: [[Will I become famous?]]",
    "Yes!",
    "Ask me any yes/no question: [[]]",
  );
  const { actual, expected } = await cli.replay(sample, { draws: [0.9, 0.1] });
  expect(actual).toEqual(expected);
});

test("ends cleanly at the end of input", async () => {
  expect(await cli.run()).toEqual(success(lines("Omnicient Wizard", "Ask me any yes/no question: ")));
});
