// A format check earns the share of the sample's different lines that the program gets right. It starts no process.
import { best, remember, sum } from "../../base/collections.ts";
import { escapeRegExp } from "../../base/text.ts";
import {
  type ExpectedLine,
  type Part,
  type Step,
  sectionsOf,
  shownLine,
  type Transcript,
} from "../../course/transcript.ts";
import type { Observation } from "../../dialogue/case.ts";
import { type Line, linesIn } from "../readers/words.ts";
import { align, isFixed, likeness } from "./align.ts";
import { matchesLine } from "./compare.ts";
import { type Reading, writtenFile } from "./judge.ts";
import { withFreePrompts } from "./prompts.ts";

export interface Compared {
  transcript: Transcript;
  seen?: Observation;
  /** "blocked": it has failed, and so has a check that it needs. Its numbers and its order then prove nothing. */
  result: "passed" | "failed" | "blocked";
  /** It is blocked by an addition to the task, so the lines that the program lacks cost nothing. */
  isOptional: boolean;
}

export interface LineCredit {
  credit: number;
  /** The lines that only blocked transcripts have, and that the program never printed. */
  unseen: {
    line: ExpectedLine;
    transcript: Transcript /** A printed line that is nearly it. */;
    near?: string;
  }[];
}

interface Tally {
  line: ExpectedLine;
  transcript: Transcript;
  right: number;
  wrong: number;
  isRequired: boolean;
  /** A line such as {{Yes!|No.}} stands for several. */
  weight: number;
}

const MAX_LINES_SEARCHED = 2000;
const NEARLY_ALIKE = 0.6;

export function creditByLines(all: Compared[], reading: Reading): LineCredit {
  const tallies = new Map<string, Tally>();
  const extras = new Set<string>();
  const everything = new Map<string, string>();
  const matches = (line: ExpectedLine, text: string): boolean => matchesLine(line, text, reading);

  for (const { transcript, seen, result, isOptional } of all) {
    const sections = sectionsWithText(transcript, seen, reading);
    const times = new Map<Tally, number>();
    const anywhere = [
      ...new Set(sections.flatMap(({ printed = [] }) => printed.map(({ text }) => withoutNumbers(text)))),
    ];
    for (const [index, { lines, printed }] of sections.entries()) {
      for (const { text } of printed ?? [])
        if (everything.size < MAX_LINES_SEARCHED) everything.set(withoutNumbers(text), text);
      const tallyOf = (line: ExpectedLine): Tally =>
        remember(tallies, hasWords(line) ? keyOf(line) : `${transcript.name} ${index}`, () => ({
          line,
          transcript,
          right: 0,
          wrong: 0,
          isRequired: false,
          weight: 1,
        }));
      const fixed = lines.filter(isFixed);
      for (const line of fixed) {
        const own = tallyOf(line);
        times.set(own, (times.get(own) ?? 0) + 1);
        own.weight = Math.max(own.weight, Math.min(times.get(own) ?? 1, variantsOf(line)));
        own.isRequired ||= !isOptional && hasWords(line);
      }
      if (result === "passed") for (const line of fixed) tallyOf(line).right++;
      else if (result === "blocked" || !printed) {
        const isPrinted = (line: ExpectedLine): boolean =>
          anywhere.slice(0, MAX_LINES_SEARCHED).some((text) => matches(lineWithoutNumbers(line), text));
        for (const line of fixed.filter(isPrinted)) tallyOf(line).right++;
      } else {
        const { matched, missed, extra } = align(lines, printed, matches);
        for (const line of matched) tallyOf(line).right++;
        for (const { line } of missed) tallyOf(line).wrong++;
        for (const { text } of extra) extras.add(withoutNumbers(text));
      }
    }
  }

  // A picture that never came up is a result, for which another check has charged.
  const isSeen = ({ right, wrong }: Tally): boolean => right + wrong > 0;
  const isAllPictures = [...tallies.values()].every(({ line }) => !hasWords(line));
  const required = [...tallies.values()].filter(
    (tally) => isSeen(tally) || tally.isRequired || isAllPictures,
  );
  const counted = required.length > 0 ? required : [...tallies.values()];
  const earned = sum(
    counted.map(({ right, wrong, weight }) => weight * (right === 0 ? 0 : wrong === 0 ? 1 : 0.5)),
  );
  const whole = sum(counted.map(({ weight }) => weight));
  // What is wrong may be no line at all, but the order, an empty line or the exit status.
  const isUnexplained = earned === whole && all.some(({ result }) => result === "failed");
  return {
    credit: earned / (whole + Math.max(extras.size, Number(isUnexplained)) || 1),
    unseen: counted
      .filter((tally) => !isSeen(tally) && hasWords(tally.line))
      .map(({ line, transcript }) => ({ line, transcript, near: nearestTo(line, everything) })),
  };
}

function nearestTo(line: ExpectedLine, printed: Map<string, string>): string | undefined {
  const likenessOf = (text: string): number => likeness(shownLine(lineWithoutNumbers(line)), text);
  const [nearest] = best([...printed.keys()], likenessOf);
  return nearest && likenessOf(nearest) >= NEARLY_ALIKE ? printed.get(nearest) : undefined;
}

/** Each step and file, with what the program printed for it if it got so far. A batch is one step. */
function sectionsWithText(
  transcript: Transcript,
  seen: Observation | undefined,
  { batch, strictness }: Reading,
): { lines: ExpectedLine[]; printed?: Line[] }[] {
  const steps = strictness === "loose" ? withFreePrompts(transcript.steps)[0] : transcript.steps;
  const texts = seen?.turns.map(({ text }) => text) ?? [];
  const dialogue = batch
    ? [{ lines: steps.flatMap(({ lines }) => lines), text: withPromptsApart(texts.join("\n"), steps) }]
    : steps.map(({ lines }, index) => ({ lines, text: texts[index] }));
  const files = sectionsOf(transcript)
    .slice(steps.length)
    .map(({ lines }, index) => ({
      lines,
      text: writtenFile(transcript.files[index]?.path ?? "", seen?.files ?? [])?.text,
    }));
  const isCutShort = steps.at(-1)?.next.kind === "stop";
  return [...dialogue, ...files].map(({ lines, text }, index) => ({
    lines: isCutShort && index === dialogue.length - 1 ? [...lines, ANY_LINES] : lines,
    printed: text === undefined ? undefined : linesIn(text),
  }));
}

/** A program that reads all its input at once prints its prompts on one line. */
function withPromptsApart(text: string, steps: Step[]): string {
  const prompts = steps.flatMap(
    ({ lines, next }) => (next.kind === "type" && lines.at(-1)?.source.trim()) || [],
  );
  return [...new Set(prompts)].reduce(
    (apart, prompt) => apart.replace(new RegExp(`^ *(${escapeRegExp(prompt)}) *(?=\\S)`, "gm"), "$1\n"),
    text,
  );
}

const ANY_LINES: ExpectedLine = { number: 0, source: "{{lines}}", parts: [{ kind: "lines" }] };

/** The rows of a picture or a table have none, and count together as one line. */
function hasWords({ parts }: ExpectedLine): boolean {
  return parts.some((part) =>
    /\p{L}{2}|\p{L} ?[=:?]/u.test(
      part.kind === "literal" ? part.text : part.kind === "choice" ? part.options.join() : "",
    ),
  );
}

function variantsOf({ parts }: ExpectedLine): number {
  return Math.max(1, ...parts.map((part) => (part.kind === "choice" ? part.options.length : 1)));
}

function keyOf(line: ExpectedLine): string {
  return JSON.stringify(lineWithoutNumbers(line).parts).replace(/\s/g, "");
}

/** Any number, or row of numbers, becomes 0, and a bar of any length one sign. */
function withoutNumbers(text: string): string {
  return text.replace(/-?\d+(?:\.\d+)?(?:\s+-?\d+(?:\.\d+)?)*/g, "0").replace(/^\s*([*#@])\1+\s*$/, "$1");
}

function lineWithoutNumbers(line: ExpectedLine): ExpectedLine {
  const parts: Part[] = [];
  for (const part of line.parts) {
    const text =
      part.kind === "literal"
        ? part.text
        : part.kind === "integer" || part.kind === "number"
          ? "0"
          : undefined;
    const last = parts.at(-1);
    if (text === undefined)
      parts.push(part.kind === "choice" ? { ...part, options: part.options.map(withoutNumbers) } : part);
    else if (last?.kind === "literal") last.text = withoutNumbers(last.text + text);
    else parts.push({ kind: "literal", text: withoutNumbers(text) });
  }
  return { ...line, parts };
}
