import { wording } from "./numbers.ts";
import { linesIn } from "./words.ts";

const ASKS = /[?:>]\s*$/;
const MAX_TURNS_SEARCHED = 60;
const MAX_PROMPT = 200;

/** Where the prompt starts if the text ends as `earlier` did, numbers aside; otherwise undefined. */
export function recurringEnding(text: string, earlier: string): number | undefined {
  const [lines, earlierLines] = [linesIn(text), linesIn(earlier)];
  let shared = 0;
  while (shared < Math.min(lines.length, earlierLines.length)) {
    if (wording(lines.at(-1 - shared)?.text ?? "") !== wording(earlierLines.at(-1 - shared)?.text ?? ""))
      break;
    shared++;
  }
  if (shared > 0) return lines.at(-shared)?.index;

  // A reply that does not end its line has the prompt right behind it.
  const last = lines.at(-1);
  const prompt = earlierLines.at(-1)?.text.trim();
  return last && prompt && last.text.trimEnd().endsWith(prompt)
    ? last.index + last.text.lastIndexOf(prompt)
    : undefined;
}

/** Where the prompt starts in a turn after which the program waits; the text's length if it has none. */
export function promptStart(text: string, opening: string): number {
  const last = linesIn(text).at(-1);
  const looksLikePrompt = last && (!text.endsWith("\n") || ASKS.test(last.text));
  return recurringEnding(text, opening) ?? (looksLikePrompt ? last.index : text.length);
}

/** The wording of the last line. Two turns that ask the same question have the same one. */
export function question(text: string): string {
  return wording(linesIn(text).at(-1)?.text ?? "");
}

/** The different prompts with which these turns end. */
export function promptsIn(turns: { text: string }[]): string[] {
  const prompts = new Map<string, string>();
  for (const { text } of turns.slice(0, MAX_TURNS_SEARCHED)) {
    const line = text.trimEnd().slice(-MAX_PROMPT).split("\n").at(-1) ?? "";
    const asks =
      !text.endsWith("\n") || ASKS.test(line) || /\b(?:press|hit) (?:enter|return|any)|y\/n/i.test(line);
    if (asks && line.trim() && !prompts.has(wording(line))) prompts.set(wording(line), line);
  }
  return [...prompts.values()];
}
