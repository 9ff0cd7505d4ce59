import { closest, distance } from "fastest-levenshtein";

/** A wrong call, a broken course or a missing tool: shown without a stack trace, with exit status 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The grader has met something in a student's work that it cannot judge. That is no grade, and nobody's mistake. */
export class NeedsAPerson extends Error {}

export function errorAt(file: string, line: number, cause: string): UsageError {
  return new UsageError(`${file}:${line}: ${cause}`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The sentence that follows "There is no …": the likeliest intention, or else all the choices. */
export function suggest(mistyped: string, choices: string[]): string {
  if (choices.length === 0) return "";
  const word = mistyped.toLowerCase();
  const nearest = choices.find((choice) => choice.startsWith(word)) ?? closest(word, choices);
  const isNear = nearest.startsWith(word) || distance(word, nearest) <= Math.max(2, word.length / 3);
  return isNear ? `Did you mean "${nearest}"?` : `The choices are: ${choices.join(", ")}.`;
}

export function fromALaterRelease(file: string): UsageError {
  return new UsageError(`${file} was written by a newer version of labgrade. Update labgrade to open it.`);
}
