import { isFiller } from "../../checks/facts/english.ts";
import { wording } from "../../checks/readers/numbers.ts";
import { isCallsFile, isHidden, type Lab } from "../../course/lab.ts";
import { type Step, shownLine, type Transcript } from "../../course/transcript.ts";

/** What a lab's visible transcripts tell of its dialogue. */
export interface Sample {
  transcripts: Transcript[];
  lines: string[];
  /** The lines before the first input. */
  opening: string[];
  /** "" stands for input that has no prompt. */
  prompts: string[];
  /** For each transcript, its different prompts in the order of their first use. */
  orders: string[][];
}

export function sampleOf({ checks }: Lab): Sample {
  const transcripts = checks
    .flatMap(({ fixtures, alternative, hidden }) => (hidden ? [] : [...fixtures, ...alternative]))
    .flatMap((fixture) => (isCallsFile(fixture) || isHidden(fixture) ? [] : fixture));
  const steps = transcripts.flatMap((transcript) => transcript.steps);
  return {
    transcripts,
    lines: textOf(steps),
    opening: textOf(transcripts.flatMap((transcript) => transcript.steps.slice(0, 1))),
    prompts: [...new Set(promptsOf(steps))],
    orders: transcripts.map((transcript) => distinctPrompts(promptsOf(transcript.steps))),
  };
}

function textOf(steps: Step[]): string[] {
  return [...new Set(steps.flatMap(({ lines }) => lines.map(shownLine)))];
}

function promptsOf(steps: Step[]): string[] {
  const asking = steps.filter(({ next }) => next.kind === "type");
  return asking.map((step) => textOf([step]).findLast((line) => line.trim()) ?? "");
}

/** Words that any prompt may have. */
const ASKING = /^(?:enter|type|please|input|give|press|what|which|your|you|now|next|another)$/;

export function tellingWords(text: string): Set<string> {
  return new Set([...wordsIn(text)].filter((word) => !isFiller(word) && !ASKING.test(word)));
}

export function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{L}{3,}/gu));
}

/** How many of the words a text has. */
export function overlap(words: Set<string>, text: string): number {
  return [...wordsIn(text)].filter((word) => words.has(word)).length;
}

/** One of each wording: "Guess 1:" and "Guess 2:" are the same prompt. */
export function distinctPrompts(prompts: string[]): string[] {
  return [...new Map(prompts.map((prompt) => [wording(prompt), prompt])).values()];
}
