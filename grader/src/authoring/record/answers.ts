// Tells new wording from new answers, so that a broken reference cannot rewrite what is right.
// Every change counts as a new answer, unless the transcripts show that it is none.
import { diffArrays } from "diff";
import { quote } from "../../checks/excerpt.ts";
import { isFree, withFreePrompts } from "../../checks/transcript/prompts.ts";
import { holeSource } from "../../course/syntax.ts";
import {
  type ExpectedLine,
  type Part,
  type Step,
  sectionsOf,
  type Transcript,
  typedIn,
} from "../../course/transcript.ts";

export interface Update {
  old: Transcript;
  updated: Transcript;
}

/** A line as words, numbers, holes and signs, without its spacing and punctuation. */
interface Line {
  source: string;
  items: string[];
}

/** What one step prints. */
interface Output {
  results: Line[];
  prompt: Line;
}

/** One step, before and after. */
interface Change {
  was: Output;
  now: Output;
  /** The lines typed before it. */
  typed: string[];
  /** It comes before the first input, of a transcript that has some. */
  isOpening: boolean;
}

const ITEM = /(?<![\p{L}\d])[-−]?\d+(?:[.,:]\d+)*|[\p{L}\p{M}\d]+(?:['’]\p{L}+)*|[^\s.,:;!?…'’"“”()[\]]/gu;
const VALUE = /^[-−]?\d|^\{\{/;
const DECIDING = /^(?:yes|no|not|never|none|null|undefined|nan|true|false|.*n['’]t|[<>≤≥≠+−-])$/i;
const NEGATING = ["in", "un", "non", "im", "il", "ir", "dis"];

/** What has changed beyond the wording, if anything. `all` has each of the lab's transcripts, changed or not. */
export function changedAnswer(update: Update, all: Update[]): string | undefined {
  const evidence = all.flatMap(changesOf);
  const change = changesOf(update).find((one) => !isWording(one, evidence));
  if (!change) return undefined;
  const [was = [], now = []] = [change.was, change.now].map(({ results, prompt }) =>
    [...results.filter(({ source }) => source !== prompt.source), prompt].map(({ source }) => source.trim()),
  );
  const shown = (lines: string[], others: string[]): string => {
    const own = lines.filter((line) => !others.includes(line));
    const text = (own.length === 0 && lines.length >= others.length ? lines : own).join(" ").trim();
    return text ? quote(text) : "nothing";
  };
  return `The reference now answers ${shown(now, was)} in place of ${shown(was, now)}.`;
}

function isWording(change: Change, evidence: Change[]): boolean {
  const { was, now, typed, isOpening } = change;
  if (isOpening) return same(was.results.flatMap(fixedFacts), now.results.flatMap(fixedFacts));
  // A prompt may show a result too, as in "Guess 2:" or "Ann's age?".
  const [before = [], after = []] = [was, now].map(({ prompt }) =>
    prompt.items.filter((item) => VALUE.test(item) || wasTyped(item, typed)),
  );
  if (before.length > 0 && !same(before, after)) return false;
  return (
    was.results.length === now.results.length &&
    was.results.every(
      (line, at) => same(line.items, now.results[at]?.items) || isNewLabel(change, at, evidence),
    )
  );
}

/** Words are a label if all lines like this one have them, around differing answers, and all change them alike. */
function isNewLabel(change: Change, at: number, evidence: Change[]): boolean {
  const line = change.was.results[at] as Line;
  const edit = editAt(change, at);
  const edited = [...edit.gone, ...edit.come];
  const isFact = (item: string): boolean =>
    VALUE.test(item) || DECIDING.test(item) || wasTyped(item, change.typed);
  if (isDrawing(line) || edited.some(isFact) || edited.some((item) => negatesOneOf(item, edited)))
    return false;

  const answers = new Set<string>();
  for (const other of evidence) {
    for (const [index, alike] of other.was.results.entries()) {
      if (!areAlike(line, alike)) continue;
      const { gone, come, kept } = editAt(other, index);
      if (!same(gone, edit.gone) || !same(come, edit.come)) return false;
      // A heading has its answer below it.
      const below = other.was.results.slice(index + 1).flatMap(({ items }) => items);
      const isHeading =
        !kept.some((item) => VALUE.test(item)) && /:\s*$|^[^:=]+ [^:=]+$/.test(alike.source.trim());
      const answer = isHeading && below.length > 0 ? [...kept, ...below] : kept;
      // A hole stands for many answers, and a mere echo of the input for none.
      if (answer.some((item) => item.startsWith("{{"))) answers.add("one").add("another");
      else answers.add(withoutEcho(answer, other.typed).join(" "));
    }
  }
  return answers.size > 1;
}

function editAt({ was, now }: Change, at: number): { gone: string[]; come: string[]; kept: string[] } {
  const pieces = diffArrays(was.results[at]?.items ?? [], now.results[at]?.items ?? []);
  return {
    gone: pieces.flatMap(({ removed, value }) => (removed ? value : [])),
    come: pieces.flatMap(({ added, value }) => (added ? value : [])),
    kept: pieces.flatMap(({ added, removed, value }) => (added || removed ? [] : value)),
  };
}

/** Whether they share half of their words. */
function areAlike(first: Line, second: Line): boolean {
  const [ours = [], theirs = []] = [first, second].map(({ items }) =>
    items.filter((item) => !VALUE.test(item)),
  );
  return 2 * ours.filter((word) => theirs.includes(word)).length >= Math.max(ours.length, theirs.length);
}

function withoutEcho(items: string[], typed: string[]): string[] {
  const input = typed.flatMap(itemsIn);
  const echo = items.filter((item) => input.includes(item));
  const isInOrder = ` ${input.join(" ")} `.includes(` ${echo.join(" ")} `);
  return isInOrder ? items.filter((item) => !input.includes(item)) : items;
}

function wasTyped(item: string, typed: string[]): boolean {
  return item.length > 1 && typed.some((line) => itemsIn(line.toLowerCase()).includes(item.toLowerCase()));
}

function negatesOneOf(item: string, items: string[]): boolean {
  return items.some((other) =>
    NEGATING.some((prefix) => item.toLowerCase() === prefix + other.toLowerCase()),
  );
}

/** What a program may have worked out even without input. */
function fixedFacts(line: Line): string[] {
  return isDrawing(line)
    ? line.items
    : line.items.filter((item) => VALUE.test(item) || (item.length > 1 && DECIDING.test(item)));
}

function isDrawing({ source }: Pick<Line, "source">): boolean {
  return !/\p{L}{2}|\p{Lo}|\d/u.test(source);
}

function changesOf({ old, updated }: Update): Change[] {
  const [was, now] = [outputsOf(sectionsOf(old)), outputsOf(sectionsOf(updated))];
  const typed = typedIn(old.steps);
  return was.map((output, index) => ({
    was: output,
    now: now[index] ?? { results: [], prompt: lineOf("", []) },
    typed: typed.slice(0, index),
    isOpening: index === 0 && typed.length > 0,
  }));
}

function outputsOf(steps: Step[]): Output[] {
  const [, above] = withFreePrompts(steps);
  return above.map(({ lines }, index) => {
    const last = lines.at(-1);
    const written = (line: ExpectedLine): Line =>
      lineOf(line.source, steps[index]?.lines.find(({ number }) => number === line.number)?.parts ?? []);
    const asks = isFree(last) && !last.isDoubtful;
    const results = asks
      ? [...lines.slice(0, -1).map(written), lineOf(last.source, last.parts)]
      : lines.map(written);
    return {
      results: results.filter(({ items }) => items.length > 0),
      prompt: asks ? written(last) : lineOf("", []),
    };
  });
}

function lineOf(source: string, parts: Part[]): Line {
  // In a drawing, spacing and punctuation are the answer.
  if (parts.length > 0 && source.trim() && isDrawing({ source }))
    return { source, items: [source.trimEnd()] };
  return {
    source,
    items: parts.flatMap((part) => (part.kind === "literal" ? itemsIn(part.text) : [holeSource(part)])),
  };
}

function itemsIn(text: string): string[] {
  return text.match(ITEM) ?? [];
}

function same(first: string[], second: string[] = []): boolean {
  return first.join("\n") === second.join("\n");
}
