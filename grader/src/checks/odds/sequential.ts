import { range } from "../../base/collections.ts";
import type { Finding } from "../finding.ts";
import { dependentNeighbours, repeatedRuns, repeatedStretch } from "./independence.ts";
import type { Odds, Outcome, Sample } from "./odds.ts";
import { isConclusive, wrongProportion } from "./proportions.ts";

/** A right program fails a lab less often than this, over all its checks. */
export const LAB_RISK = 1e-6;
export const ODDS_RISK = 2e-7;
export const SOMETIMES_RISK = 1e-7;

const MAX_RUNS = 1000;
/** No more looks than this fit into MAX_RUNS. */
const MAX_LOOKS = 100;
/** One run's worth of draws can be conclusive, but cannot show that runs differ. */
const RUNS_TO_COMPARE = 6;

/** Gives one run's draws, or undefined if the program cannot supply any more. */
export type DrawRun = (index: number) => Promise<Outcome[] | undefined>;

/** Draws runs until the odds are shown to be wrong, or to be right within their bias. */
export async function judgeOdds(
  odds: Odds,
  drawRun: DrawRun,
  risk: number = ODDS_RISK,
): Promise<Finding | "right" | "too few draws"> {
  const sample: Sample = [];
  const share = risk / 4;
  while (sample.length < MAX_RUNS) {
    const runs = await drawNextRuns(sample.length, drawRun);
    if (runs.length === 0) return sample.flat().length > 0 ? "too few draws" : nothingRead(odds);
    sample.push(...runs.map((draws) => draws.map((draw) => asInTable(draw, odds))));
    const finding =
      repeatedRuns(odds, sample, share / MAX_LOOKS) ??
      cycle(odds, sample, share) ??
      wrongProportion(odds, sample, share) ??
      (odds.unordered ? undefined : dependentNeighbours(odds, sample, share));
    if (finding) return finding;
    if (isConclusive(odds, sample) && (!odds.unordered || sample.length >= RUNS_TO_COMPARE)) return "right";
  }
  if (sample.flat().length === 0) return nothingRead(odds);
  const drawn = `${sample.flat().length} ${odds.of} in ${sample.length} runs`;
  throw new Error(
    `${drawn} are too few to detect a bias of ${odds.bias}. Draw more in each run, or allow a larger bias.`,
  );
}

function nothingRead(odds: Odds): Finding {
  return { message: `None of your program's ${odds.of} could be read.` };
}

/** A rule that reads "3" where its table has 3 must not blame the program for it. */
function asInTable(draw: Outcome, { table }: Odds): Outcome {
  return table.includes(draw) ? draw : (table.find((entry) => String(entry) === String(draw)) ?? draw);
}

function cycle(odds: Odds, sample: Sample, risk: number): Finding | undefined {
  // When an outcome is missing altogether, saying so helps more than pointing at the repetition.
  const isComplete = new Set(sample.flat()).size === new Set(odds.table).size;
  return odds.unordered || !isComplete ? undefined : repeatedStretch(odds, sample, risk / MAX_LOOKS);
}

/** Whether an event that has at least this chance in each run happens within the runs that make missing it unlikely enough. */
export async function judgeSometimes(
  chance: number,
  happensIn: (index: number) => Promise<boolean>,
  risk: number = SOMETIMES_RISK,
): Promise<{ happened: boolean; runs: number }> {
  const runs = Math.ceil(Math.log(risk) / Math.log(1 - chance));
  for (let index = 0; index < runs; index++) {
    if (await happensIn(index)) return { happened: true, runs: index + 1 };
  }
  return { happened: false, runs };
}

/** If several runs fail, the first one's failure is thrown, whichever finishes first. */
async function drawNextRuns(first: number, drawRun: DrawRun): Promise<Sample> {
  // Not set by the number of cores, because the verdict must not depend on that.
  const count = 2 * Math.max(1, Math.floor(first / 32));
  const results = await Promise.allSettled(range(first, first + count - 1).map((index) => drawRun(index)));
  return results.flatMap((result) => {
    if (result.status === "rejected") throw result.reason;
    if (result.value === undefined) return [];
    if (Array.isArray(result.value)) return [result.value];
    throw new Error("The function given to expectOdds must return an array of one run's draws.");
  });
}
