import { inspect } from "node:util";
import { range } from "../../base/collections.ts";
import type { Finding } from "../finding.ts";
import { dependentNeighbours, repeatedRuns, repeatedStretch, repeatsAreSettled } from "./independence.ts";
import { chancesOf, type Odds, type Outcome, type Sample } from "./odds.ts";
import { proportionsAreSettled, wrongProportion } from "./proportions.ts";
import { fewestTries } from "./surprise.ts";

const MAX_RUNS = 10_000;
/** No more looks than this fit into MAX_RUNS. */
const MAX_LOOKS = 150;
/** By now a sample shows whether MAX_RUNS can be enough. */
const RUNS_TO_FORESEE = 1000;
/** After so many runs in a row without a draw, no more are expected. */
const MAX_BARREN_RUNS = 100;
/** One run's worth of draws can be conclusive, but cannot show that runs differ. */
const RUNS_TO_COMPARE = 6;

/** Gives one run's draws, or undefined if that run has none. */
export type DrawRun = (index: number) => Promise<Outcome[] | undefined>;

export interface WrongOdds {
  finding: Finding;
  sample: Sample;
  /** One draw, or one run, gives away the next. */
  isPredictable: boolean;
}

/** Draws runs until the odds are shown to be wrong, or to be right within their bias. */
export async function judgeOdds(
  odds: Odds,
  drawRun: DrawRun,
  risk: number,
): Promise<WrongOdds | "right" | "too few draws"> {
  if (odds.table.length === 0 || !(odds.bias > 0 && odds.bias < 1))
    throw new Error("Odds need a table with an entry, and a bias between 0 and 1.");
  const sample: Sample = [];
  const share = risk / 4;
  let [runs, barrenRuns] = [0, 0];
  while (runs < MAX_RUNS && barrenRuns < MAX_BARREN_RUNS && !isHopeless(odds, sample, runs)) {
    for (const draws of await drawNextRuns(runs, drawRun)) {
      runs++;
      barrenRuns = draws.length === 0 ? barrenRuns + 1 : 0;
      if (draws.length > 0) sample.push(draws.map((draw) => asInTable(draw, odds)));
    }
    const repetition = repeatedRuns(odds, sample, share / MAX_LOOKS) ?? cycle(odds, sample, share);
    const disproportion = repetition ? undefined : wrongProportion(odds, sample, share);
    const finding =
      repetition ?? disproportion ?? (odds.unordered ? undefined : dependentNeighbours(odds, sample, share));
    if (finding) return { finding, sample, isPredictable: !disproportion };
    const orderIsSettled = odds.unordered
      ? sample.length >= RUNS_TO_COMPARE
      : repeatsAreSettled(odds, sample);
    if (orderIsSettled && proportionsAreSettled(odds, sample)) return "right";
  }
  return sample.length > 0 ? "too few draws" : { finding: nothingRead(odds), sample, isPredictable: false };
}

function isHopeless(odds: Odds, sample: Sample, runs: number): boolean {
  if (runs < RUNS_TO_FORESEE) return false;
  const foreseen = (sample.flat().length / runs) * MAX_RUNS;
  return [...chancesOf(odds).values()].some((chance) => foreseen < fewestTries(chance, odds.bias));
}

function nothingRead(odds: Odds): Finding {
  return { message: `None of your program's ${odds.of} could be read.` };
}

/** A rule that reads "3" where its table has 3 must not blame the program for it. */
function asInTable(draw: Outcome, { table }: Odds): Outcome {
  const entry = table.includes(draw) ? draw : (table.find((one) => String(one) === String(draw)) ?? draw);
  if (table.includes(entry) || typeof draw === "string" || typeof draw === "number") return entry;
  throw new Error(
    `A draw is a string or a number, unlike ${inspect(draw, { depth: 0 })}. Leave out one that cannot be read, or throw a failure.`,
  );
}

function cycle(odds: Odds, sample: Sample, risk: number): Finding | undefined {
  // When an outcome is missing altogether, saying so helps more than pointing at the repetition.
  const isComplete = new Set(sample.flat()).size === new Set(odds.table).size;
  const isCertain = new Set(odds.table).size === 1;
  return odds.unordered || !isComplete || isCertain
    ? undefined
    : repeatedStretch(odds, sample, risk / MAX_LOOKS);
}

/** Whether an event that has at least this chance in each run happens within the runs that make missing it unlikely enough. */
export async function judgeSometimes(
  chance: number,
  happensIn: (index: number) => Promise<boolean>,
  risk: number,
): Promise<{ happened: boolean; runs: number }> {
  if (!(chance > 0 && chance <= 1)) throw new Error(`A chance is above 0 and at most 1, unlike ${chance}.`);
  const runs = Math.max(1, Math.ceil(Math.log(risk) / Math.log(1 - chance)));
  let hasAnswered = false;
  for (let index = 0; index < runs; index++) {
    const happens = await happensIn(index);
    if (happens) return { happened: true, runs: index + 1 };
    hasAnswered ||= happens !== undefined;
  }
  if (!hasAnswered)
    throw new Error(
      'The function given to expectSometimes must return true or false. Is a "return" missing?',
    );
  return { happened: false, runs };
}

/** If several runs fail, the first one's failure is thrown, whichever finishes first. */
async function drawNextRuns(first: number, drawRun: DrawRun): Promise<Sample> {
  // Not set by the number of cores, because the verdict must not depend on that.
  const count = 2 * Math.max(1, Math.floor(first / 32));
  const results = await Promise.allSettled(range(first, first + count - 1).map((index) => drawRun(index)));
  return results.map((result) => {
    if (result.status === "rejected") throw result.reason;
    if (result.value === undefined) return [];
    if (Array.isArray(result.value)) return result.value;
    throw new Error("The function given to expectOdds must return an array of one run's draws.");
  });
}
