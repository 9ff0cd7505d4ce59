import type { Finding } from "../finding.ts";
import { dependentNeighbours, repeatedRuns, repeatedStretch } from "./independence.ts";
import type { Odds, Outcome, Sample } from "./odds.ts";
import { isConclusive, wrongProportion } from "./proportions.ts";

/** A right program fails a lab less often than this, over all its checks. */
export const LAB_RISK = 1e-6;
export const ODDS_RISK = 2e-7;
export const SOMETIMES_RISK = 1e-7;

/** Fixed, so that the verdict does not depend on the number of cores. */
const RUNS_PER_LOOK = 2;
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
  for (let look = 0; look < MAX_LOOKS; look++) {
    const runs = await drawTogether(sample.length, drawRun);
    if (runs.length === 0) break;
    sample.push(...runs);
    const finding =
      repeatedRuns(odds, sample, share / MAX_LOOKS) ??
      cycle(odds, sample, share) ??
      wrongProportion(odds, sample, share) ??
      (odds.unordered ? undefined : dependentNeighbours(odds, sample, share));
    if (finding) return finding;
    if (isConclusive(odds, sample) && (!odds.unordered || sample.length >= RUNS_TO_COMPARE)) return "right";
  }
  return sample.flat().length > 0
    ? "too few draws"
    : { message: `None of your program's ${odds.of} could be read.` };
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
async function drawTogether(first: number, drawRun: DrawRun): Promise<Sample> {
  const results = await Promise.allSettled(
    Array.from({ length: RUNS_PER_LOOK }, (_, offset) => drawRun(first + offset)),
  );
  return results.flatMap((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value ? [result.value] : [];
  });
}
