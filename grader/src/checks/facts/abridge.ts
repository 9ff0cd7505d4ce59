// A program may print megabytes in each of dozens of runs. Its answer, if it has one, is near the start or the end.
import { sum } from "../../base/collections.ts";
import type { ExpectedLine } from "../../course/transcript.ts";

const KEPT_AT_EACH_END = 10_000;
const TIMES_THE_SAMPLE = 10;

/** Cuts the middle out of output that is far longer than the sample. */
export function abridged(text: string, sample: ExpectedLine[]): string {
  const kept = KEPT_AT_EACH_END + TIMES_THE_SAMPLE * sum(sample.map(({ source }) => source.length));
  if (text.length <= 2 * kept) return text;
  // Copied, because a V8 slice keeps the whole original string in memory.
  return structuredClone(`${text.slice(0, kept)}\n…\n${text.slice(-kept)}`);
}
