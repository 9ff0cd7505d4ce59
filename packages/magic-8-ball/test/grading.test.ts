import { expect, it } from "vitest";
import { gradeFiles } from "../../../grader/test/support/edits.ts";
import { PRELUDE } from "../../../grader/test/support/made-up.ts";

it("takes little for a crash now and then, and leaves the odds to a person", async () => {
  const program = `${PRELUDE} let asked = 0;
    while (ask("Your question: ")) say(++asked < 15 ? "Answer " + "abcdefghijklmno"[asked] : undefined.text);`;
  const { lab } = await gradeFiles("magic-8-ball", { "ball.js": program });
  const [answers, , odds] = lab.checks;
  expect([answers.score, answers.unsure, odds.score, odds.unsure]).toEqual([1.5, undefined, 0, true]);
});
