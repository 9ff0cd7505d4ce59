import pMap from "p-map";
import { range } from "../../base/collections.ts";
import { deriveSeed } from "../../base/seed.ts";
import type { Subject } from "../../checks/breakdown.ts";
import { attempt, Failure } from "../../checks/finding.ts";
import { Runner } from "../../checks/rules/runner.ts";
import { caseOf, judgeTranscript } from "../../checks/transcript/judge.ts";
import type { Comparison } from "../../checks/transcript/tokens.ts";
import type { Transcript } from "../../course/transcript.ts";
import type { Case, Observation } from "../../dialogue/case.ts";
import { Host } from "../../dialogue/host.ts";
import { observe } from "../../dialogue/observe.ts";
import type { Pool } from "../../dialogue/pool.ts";
import type { Program } from "../../dialogue/program.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { textFilesOf } from "../../generate/transcripts.ts";
import { isUnsettled, type Slot, slotsOf } from "./holes.ts";

/** A lab's reference, built, and the means to run it. */
export interface Reference {
  program: Program;
  subject: Subject;
  /** What the check's runs have in common. */
  usual: Pick<Case, "isHidden" | "ignoresStderr">;
  batch: boolean;
  pool: Pool;
  markFacts(transcript: string): Promise<string>;
}

/** Each line's slots. */
export type Lines = Slot[][];

export interface Pattern {
  turns: Lines[];
  files: Map<string, Lines>;
}

const FIRST_LOOK = 20;
const SEEDS_PER_LOOK = 100;
const MOST_SEEDS = 420;
const SEEDS_TO_CHECK = 40;
/** Seven such leaps reach every day of the week, each in another month and year. */
const LEAP_MS = 430 * 24 * 3600 * 1000;

/** The same input under more and more seeds, until what varies has shown itself. */
export async function replay(
  { program, usual, pool }: Reference,
  given: Omit<Case, "seed">,
): Promise<Observation[]> {
  const play = (seed: number): Promise<Observation> =>
    observe(program, { ...usual, ...given, seed: deriveSeed("record", seed) });
  const runs: Observation[] = [];
  for (let count = FIRST_LOOK; runs.length < MOST_SEEDS; count = SEEDS_PER_LOOK) {
    runs.push(...(await pMap(range(runs.length + 1, runs.length + count), play, { concurrency: pool.size })));
    if (shapeChange(runs)) break;
    const { turns, files } = patternOf(runs);
    const slots = [...turns, ...files.values()].flat(2);
    const isFixed = slots.every(({ part }) => part.kind === "literal");
    if (isFixed || (runs.length > FIRST_LOOK && !slots.some(isUnsettled))) break;
  }
  return runs;
}

const filledLines = (text: string): string[] => text.split("\n").filter((line) => line.trim());

function textsByPath(run: Observation): Map<string, string> {
  return new Map(textFilesOf(run).map(({ path, text }) => [path, text]));
}

/** How two of the runs differ in more than holes can cover, if they do. */
export function shapeChange([first, ...others]: Observation[]): string | undefined {
  const shapeOf = (run: Observation): string =>
    JSON.stringify([...textsByPath(run)].map(([path, text]) => [path, filledLines(text).length]));
  for (const run of others) {
    for (const [index, turn] of first?.turns.entries() ?? []) {
      const other = run.turns[index];
      const moment = turn.input === undefined ? "before the first input" : `after input ${index}`;
      if (other?.state !== turn.state) return `${moment}, the reference sometimes ends and sometimes goes on`;
      const counts = [turn, other].map(({ text }) => filledLines(text).length);
      if (counts[0] !== counts[1])
        return `${moment}, the reference prints ${counts[0]} lines under one seed and ${counts[1]} under another`;
    }
    if (first && shapeOf(run) !== shapeOf(first))
      return "the reference does not always write the same files, or as many lines";
  }
  return undefined;
}

/** The runs must have the same shape. */
export function patternOf(runs: Observation[]): Pattern {
  const files = runs.map(textsByPath);
  return {
    turns: (runs[0]?.turns ?? []).map((_, index) =>
      linesOf(runs.map(({ turns }) => (turns[index] as Turn).text)),
    ),
    files: new Map(
      [...(files[0]?.keys() ?? [])].map((path) => [path, linesOf(files.map((own) => own.get(path) ?? ""))]),
    ),
  };
}

/** One text as each run gave it. Blank lines are taken from the first. */
function linesOf(texts: string[]): Lines {
  const filled = texts.map(filledLines);
  let next = 0;
  return (texts[0] ?? "").split("\n").map((line) => {
    const position = line.trim() ? next++ : -1;
    return slotsOf(position === -1 ? [line] : filled.map((lines) => lines[position] ?? ""));
  });
}

/** Runs of the reference on seeds that no hole was made from. */
export function runnerFor({ program, subject, pool }: Reference): Runner {
  return new Runner(new Host(program, pool), subject, deriveSeed("check"), pool.size);
}

/** Judges the transcript as a check would, under many seeds. */
export async function failureOf(
  reference: Reference,
  transcript: Transcript,
  comparison: Comparison,
  seeds: number = SEEDS_TO_CHECK,
): Promise<Failure | undefined> {
  const { usual, batch, subject } = reference;
  const runner = runnerFor(reference);
  const order = { ...usual, ...caseOf(transcript, batch), scope: transcript.name };
  const plays = range(1, seeds).map((seed) =>
    attempt(
      runner.examine(order, seed, (seen) =>
        judgeTranscript(transcript, seen, { ...comparison, batch }, subject),
      ),
    ),
  );
  return (await Promise.all(plays)).find((outcome) => outcome instanceof Failure);
}

/** Why a transcript that passes today will not pass on other days, if so. A hole there would let wrong answers pass. */
export async function dateProblem(
  reference: Reference,
  transcript: Transcript,
  comparison: Comparison,
): Promise<string | undefined> {
  if (reference.program.date) return undefined;
  const dayAfter = (leaps: number): string =>
    new Date(Date.now() + leaps * LEAP_MS).toISOString().slice(0, 10);
  const problems = await pMap(
    range(1, 7).map(dayAfter),
    async (date) => {
      const failure = await failureOf(
        { ...reference, program: { ...reference.program, date } },
        transcript,
        comparison,
        1,
      );
      return (
        failure &&
        `On ${date}: ${failure.message}\nSet the date that the program sees in lab.yaml, as in "date: ${dayAfter(0)}".`
      );
    },
    { concurrency: reference.pool.size },
  );
  return problems.find(Boolean);
}
