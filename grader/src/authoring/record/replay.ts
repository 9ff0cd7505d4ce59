import pMap from "p-map";
import { range } from "../../base/collections.ts";
import { deriveSeed } from "../../base/seed.ts";
import type { SourceFile } from "../../base/source-file.ts";
import { attempt, Failure } from "../../checks/finding.ts";
import { Runner } from "../../checks/rules/runner.ts";
import { playTranscript } from "../../checks/transcript/play.ts";
import type { Comparison } from "../../checks/transcript/tokens.ts";
import type { Transcript } from "../../course/transcript.ts";
import { Dialogue } from "../../dialogue/dialogue.ts";
import { Host } from "../../dialogue/host.ts";
import type { Pool } from "../../dialogue/pool.ts";
import type { Program } from "../../dialogue/program.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { isUnsettled, type Slot, slotsOf } from "./holes.ts";

/** A lab's reference, built, and the means to run it. */
export interface Reference {
  program: Program;
  files: SourceFile[];
  batch: boolean;
  pool: Pool;
}

/** For each turn, each line's slots. */
export type Pattern = Slot[][][];

const FIRST_LOOK = 20;
const SEEDS_PER_LOOK = 100;
const MOST_SEEDS = 420;
const SEEDS_TO_CHECK = 40;
/** Seven such leaps reach every day of the week, each in another month and year. */
const LEAP_MS = 430 * 24 * 3600 * 1000;

/** The same input under more and more seeds, until what varies has shown itself. */
export async function replay(reference: Reference, inputs: (string | null)[]): Promise<Turn[][]> {
  const play = async (seed: number): Promise<Turn[]> => {
    const dialogue = new Dialogue(reference.program, deriveSeed("record", seed));
    dialogue.send(inputs);
    await dialogue.settle().finally(() => dialogue.close());
    return dialogue.turns;
  };
  const runs: Turn[][] = [];
  for (let count = FIRST_LOOK; runs.length < MOST_SEEDS; count = SEEDS_PER_LOOK) {
    runs.push(
      ...(await pMap(range(runs.length + 1, runs.length + count), play, {
        concurrency: reference.pool.size,
      })),
    );
    if (shapeChange(runs)) break;
    const slots = patternOf(runs).flat(2);
    const isFixed = slots.every(({ part }) => part.kind === "literal");
    if (isFixed || (runs.length > FIRST_LOOK && !slots.some(isUnsettled))) break;
  }
  return runs;
}

const linesOf = ({ text }: Turn): string[] => text.split("\n");

/** How two of the runs differ in more than holes can cover, if they do. */
export function shapeChange([first = [], ...others]: Turn[][]): string | undefined {
  for (const run of others) {
    for (const [index, turn] of first.entries()) {
      const other = run[index];
      const moment = turn.input === undefined ? "before the first input" : `after input ${index}`;
      if (other?.state !== turn.state) return `${moment}, the reference sometimes ends and sometimes goes on`;
      const counts = [turn, other].map((one) => linesOf(one).filter((line) => line.trim()).length);
      if (counts[0] !== counts[1])
        return `${moment}, the reference prints ${counts[0]} lines under one seed and ${counts[1]} under another`;
    }
  }
  return undefined;
}

/** The runs must have the same shape. Blank lines are taken from the first. */
export function patternOf(runs: Turn[][]): Pattern {
  return (runs[0] ?? []).map((turn, index) => {
    const filled = runs.map((run) => linesOf(run[index] as Turn).filter((line) => line.trim()));
    let next = 0;
    return linesOf(turn).map((line) => {
      const position = line.trim() ? next++ : -1;
      return slotsOf(position === -1 ? [line] : filled.map((lines) => lines[position] ?? ""));
    });
  });
}

/** Plays the transcript as a check would, on seeds that its holes were not made from. */
export async function failureOf(
  reference: Reference,
  transcript: Transcript,
  comparison: Comparison,
  seeds: number = SEEDS_TO_CHECK,
): Promise<Failure | undefined> {
  const { program, files, batch, pool } = reference;
  const host = new Host(program, pool);
  const subject = { files, limits: program.limits };
  const runner = new Runner((request) => host.open(request), subject, deriveSeed("check"), pool.size);
  const plays = range(1, seeds).map((seed) =>
    attempt(runner.play(transcript.name, seed, (run) => playTranscript(run, transcript, comparison, batch))),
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
        `On ${date}: ${failure.message}\nFix the program's day in lab.yaml, as in "date: ${dayAfter(0)}".`
      );
    },
    { concurrency: reference.pool.size },
  );
  return problems.find(Boolean);
}
