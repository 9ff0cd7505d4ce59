// Tells new wording from new answers, so that a broken reference cannot rewrite what is right.
import { quote } from "../../checks/excerpt.ts";
import { valuesIn, wording } from "../../checks/readers/numbers.ts";
import type { ExpectedLine, Step, Transcript } from "../../course/transcript.ts";

const DECIDING_WORD = /^(?:yes|no|not|true|false)$/;

/** What has changed beyond the wording, if anything. `all` are the lab's transcripts as they were. */
export function changedAnswer(old: Transcript, updated: Transcript, all: Transcript[]): string | undefined {
  const typed = new Set(old.steps.flatMap(({ next }) => (next.kind === "type" ? wordsOf(next.text) : [])));
  const known = new Set(
    all.flatMap(({ steps }) => steps.flatMap(resultsOf)).map(({ source }) => wording(source)),
  );

  for (const [index, step] of old.steps.entries()) {
    const [was, now] = [resultsOf(step), resultsOf(updated.steps[index] ?? step)];
    const gone = was.filter(({ source }) => !now.some((line) => line.source === source));
    const come = now.filter(({ source }) => !was.some((line) => line.source === source));
    const facts = (lines: ExpectedLine[]): string => lines.flatMap((line) => factsIn(line, typed)).join();
    // As when "even" becomes "odd", which is the answer to another input.
    const isAnothers = ({ source }: ExpectedLine): boolean =>
      known.has(wording(source)) && !gone.some((line) => wording(line.source) === wording(source));
    if (facts(was) === facts(now) && !come.some(isAnothers)) continue;
    const shown = (lines: ExpectedLine[]): string =>
      lines.length > 0 ? quote(lines.map(({ source }) => source).join(" ")) : "nothing";
    return `The reference now answers ${shown(come)} in place of ${shown(gone)}.`;
  }
  return undefined;
}

/** The lines of a step, but for its prompt. */
function resultsOf({ lines, next }: Step): ExpectedLine[] {
  return (next.kind === "type" ? lines.slice(0, -1) : lines).filter(({ source }) => source.trim());
}

/** Numbers, words that were typed or that decide something, and a whole line that has no words, as a drawing's. */
function factsIn({ source, parts }: ExpectedLine, typed: Set<string>): (string | number)[] {
  if (!/[\p{L}\p{N}]/u.test(source)) return [source.trimEnd()];
  return parts.flatMap((part) => {
    if (part.kind === "integer" || part.kind === "number") return ["#"];
    if (part.kind !== "literal") return [];
    const words = wordsOf(part.text);
    return [...valuesIn(part.text), ...words.filter((word) => DECIDING_WORD.test(word) || typed.has(word))];
  });
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}
