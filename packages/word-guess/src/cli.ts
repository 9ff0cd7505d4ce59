import { ask, askSecret } from "@labs/console";
import { GUESSES, getRating, isRightGuess, isValidSecret, ROUNDS } from "./rules.ts";

function askWord(): string {
  while (true) {
    const word = askSecret("Player 1, enter a three-letter word: ").trim();
    if (isValidSecret(word)) return word;
    // Repeating the entry would give Player 2 a clue.
    console.log("Exactly three letters, please.");
  }
}

/** Plays one round, and returns whether Player 2 won it. */
function playRound(): boolean {
  const secret = askWord();
  for (let attempt = 1; attempt <= GUESSES; attempt++) {
    const guess = ask(`Player 2, guess ${attempt} of ${GUESSES}: `).trim();
    if (isRightGuess(guess, secret)) {
      console.log("Right! Player 2 wins the round.");
      return true;
    }
    if (attempt < GUESSES) console.log("Wrong.");
  }
  console.log(`Wrong. Player 1 wins the round. The word was ${secret}.`);
  return false;
}

function showResult(player: number, wins: number): void {
  console.log(`Player ${player} won ${wins} and lost ${ROUNDS - wins}. Rating: ${getRating(wins)}`);
}

console.log("Three-Letter Word Game");

let wordsGuessed = 0;
for (let round = 1; round <= ROUNDS; round++) {
  console.log(`Round ${round} of ${ROUNDS}`);
  if (playRound()) wordsGuessed++;
}

showResult(2, wordsGuessed);
showResult(1, ROUNDS - wordsGuessed);
