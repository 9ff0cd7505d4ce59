export const ROUNDS = 10;
export const GUESSES = 3;

export function isValidSecret(word: string): boolean {
  // Spreading counts characters, where `length` would count an emoji twice.
  return [...word.normalize()].length === 3;
}

export function isRightGuess(guess: string, secret: string): boolean {
  // A keyboard may send "é" as one character or as "e" and an accent; `normalize` makes them the same.
  return guess.normalize().toLowerCase() === secret.normalize().toLowerCase();
}

export function getRating(wins: number): string {
  if (wins <= 7) return "amateurs";
  if (wins === 8) return "advanced";
  if (wins === 9) return "professionals";
  return "hackers";
}
