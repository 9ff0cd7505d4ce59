import { expect, test } from "vitest";
import { lines, program } from "../../console/test/program.ts";
import { getRating, isRightGuess, isValidSecret } from "../src/rules.ts";

const cli = program("../src/cli.ts", import.meta.url);

test.each([
  [0, "amateurs"],
  [7, "amateurs"],
  [8, "advanced"],
  [9, "professionals"],
  [10, "hackers"],
])("%i wins are rated %s", (wins, rating) => {
  expect(getRating(wins)).toBe(rating);
});

test("a secret has three characters, however they are encoded", () => {
  expect(["", "at", "cat", "cats", "the\u0301"].filter(isValidSecret)).toEqual(["cat", "the\u0301"]);
});

test("a guess must be the whole word, in any letter case", () => {
  expect(["CAT", "cat", "ca", "cats", ""].filter((guess) => isRightGuess(guess, "Cat"))).toEqual([
    "CAT",
    "cat",
  ]);
});

test("plays a whole game", async () => {
  const secret = (word: string) => `Player 1, enter a three-letter word: [[${word}]]`;
  const guess = (attempt: number, word: string) => `Player 2, guess ${attempt} of 3: [[${word}]]`;
  const right = "Right! Player 2 wins the round.";
  const twoMisses = [guess(1, "fun"), "Wrong.", guess(2, ""), "Wrong."];
  const lost = [
    secret("sun"),
    ...twoMisses,
    guess(3, "bun"),
    "Wrong. Player 1 wins the round. The word was sun.",
  ];
  const rounds = [
    [secret("cat"), guess(1, "dog"), "Wrong.", guess(2, "CAT"), right],
    lost,
    [secret("bird"), "Exactly three letters, please.", secret("owl"), ...twoMisses, guess(3, "owl"), right],
    lost,
    ...new Array<string[]>(6).fill([secret("fox"), guess(1, "fox"), right]),
  ];
  const transcript = lines(
    "Three-Letter Word Game",
    ...rounds.flatMap((round, index) => [`Round ${index + 1} of 10`, ...round]),
    "Player 2 won 8 and lost 2. Rating: advanced",
    "Player 1 won 2 and lost 8. Rating: amateurs",
  );
  const { actual, expected } = await cli.replay(transcript);
  expect(actual).toEqual(expected);
});

test("a game cut short ends cleanly and keeps the secret", async () => {
  const { stdout, stderr, exitCode } = await cli.run(lines("fox", "dog"));
  expect(stdout).not.toContain("fox");
  expect([stderr, exitCode]).toEqual(["", 0]);
});
