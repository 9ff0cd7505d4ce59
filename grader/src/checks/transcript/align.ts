// Lays a program's lines beside those of a sample.
import { diffArrays } from "diff";
import { distance } from "fastest-levenshtein";
import { best } from "../../base/collections.ts";
import { type ExpectedLine, shownLine } from "../../course/transcript.ts";
import type { Line } from "../readers/words.ts";

export interface Alignment {
  matched: ExpectedLine[];
  /** Each with the line that stands in its place, if one does. */
  missed: { line: ExpectedLine; instead?: Line }[];
  /** What the program has printed beyond the sample. */
  extra: Line[];
}

export type Matches = (line: ExpectedLine, text: string) => boolean;

/** Past so many lines beyond the sample's, a program's output is not searched. */
const MAX_EXTRA_LINES = 200;
const MAX_COMPARED = 200;
export const SOMEWHAT_ALIKE = 0.35;

/** Whether a right program must print something particular here. */
export function isFixed(line: ExpectedLine): boolean {
  return (
    !line.isFree &&
    line.parts.some((part) =>
      part.kind === "choice"
        ? part.options.every((option) => option.trim())
        : part.kind === "literal" && part.text.trim(),
    )
  );
}

export function takesAnyLines({ parts }: ExpectedLine): boolean {
  return parts.some(({ kind }) => kind === "lines");
}

export function align(lines: ExpectedLine[], printed: Line[], matches: Matches): Alignment {
  const alignment: Alignment = { matched: [], missed: [], extra: [] };
  const fixed = lines.filter(isFixed);
  const changes = diffArrays<ExpectedLine | Line>(fixed, printed.slice(0, lines.length + MAX_EXTRA_LINES), {
    comparator: (line, one) => matches(line as ExpectedLine, (one as Line).text),
  });
  let [next, after] = [0, -1];
  let spare: Line[] = [];
  let missed: ExpectedLine[] = [];
  const closeGap = (before: number): void => {
    fillGap(alignment, lines.slice(after + 1, before), missed, spare, matches);
    [spare, missed] = [[], []];
  };
  for (const { added, removed, count, value } of changes) {
    if (added) {
      spare = value as Line[];
      continue;
    }
    const own = fixed.slice(next, next + count);
    next += count;
    if (removed) missed = own;
    else {
      closeGap(lines.indexOf(own[0] as ExpectedLine));
      alignment.matched.push(...own);
      after = lines.indexOf(own.at(-1) as ExpectedLine);
    }
  }
  closeGap(lines.length);
  return alignment;
}

/** Between two lines that match, the spare lines stand in for those that were missed, or go into holes, or are extra. */
function fillGap(
  alignment: Alignment,
  between: ExpectedLine[],
  missed: ExpectedLine[],
  printed: Line[],
  matches: Matches,
): void {
  let spare = printed;
  const followsAHole = between.slice(0, between.indexOf(missed[0] as ExpectedLine)).some(takesAnyLines);
  for (const [index, line] of missed.entries()) {
    const likenessOf = ({ text }: Line): number => likeness(shownLine(line), text);
    const [likest] = best(spare, likenessOf);
    const inItsPlace = spare[followsAHole ? Math.max(0, spare.length - missed.length + index) : 0];
    const instead = likest && likenessOf(likest) > SOMEWHAT_ALIKE ? likest : inItsPlace;
    alignment.missed.push({ line, instead });
    spare = spare.filter((one) => one !== instead);
  }
  for (const line of between.filter((one) => !isFixed(one) && one.source.trim())) {
    if (takesAnyLines(line)) return;
    const taken = spare.find(({ text }) => line.isFree || matches(line, text));
    spare = spare.filter((one) => one !== taken);
  }
  alignment.extra.push(...spare);
}

/** From 0 to 1, whatever the letter case and spacing. */
export function likeness(first: string, second: string): number {
  const [a = "", b = ""] = [first, second].map((text) =>
    text.slice(0, MAX_COMPARED).toLowerCase().replace(/\s+/g, " ").trim(),
  );
  return 1 - distance(a, b) / Math.max(1, a.length, b.length);
}
