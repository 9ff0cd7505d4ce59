import { range, sum, tally } from "../../base/collections.ts";
import type { Finding } from "../finding.ts";
import { chancesOf, chartOf, type Odds, type Outcome, percent, type Sample } from "./odds.ts";
import { named } from "./proportions.ts";
import { logChanceOfCount, rulesOut, rulesOutBias } from "./surprise.ts";

/** A run at least this unlikely counts as copied when it comes again. */
const RARE_RUN = 1e-4;
const SAME_EVERY_RUN = "Is the random generator given a fixed seed, or not used at all?";

/** Whole runs that come again, more of them than luck allows. */
export function repeatedRuns(odds: Odds, sample: Sample, risk: number): Finding | undefined {
  const rare = sample.filter((run) => logChanceOfRun(odds, run) <= Math.log(RARE_RUN));
  const repeats = rare.length - new Set(rare.map((run) => run.join("\n"))).size;
  const expected = sample.length ** 2 * RARE_RUN;
  const bound = range(1, repeats).reduce((product, factor) => (product * expected) / factor, 1);
  if (bound > risk) return undefined;
  return {
    message: `${repeats + 1} of ${sample.length} runs gave the same ${odds.of} as another run. ${SAME_EVERY_RUN}`,
  };
}

function logChanceOfRun(odds: Odds, run: Outcome[]): number {
  const chances = chancesOf(odds);
  if (!odds.unordered) return sum(run.map((outcome) => Math.log(chances.get(outcome) ?? 1)));
  // A multinomial chance, as each count's binomial chance among the draws that are left.
  let [left, share, logChance] = [run.length, 1, 0];
  const counts = tally(run);
  for (const [outcome, chance] of [...chances].slice(0, -1)) {
    const count = counts.get(outcome) ?? 0;
    logChance += logChanceOfCount(count, left, chance / share);
    left -= count;
    share -= chance;
  }
  return logChance;
}

/** A stretch of draws that comes twice and is too long for luck: a cycle, or a run that starts like another. */
export function repeatedStretch(odds: Odds, sample: Sample, risk: number): Finding | undefined {
  const outcomes = [...chancesOf(odds).keys()];
  const likeliest = Math.max(...chancesOf(odds).values());
  const total = sum(sample.map((run) => run.length));
  const length = Math.ceil(Math.log(risk / total ** 2) / Math.log(likeliest));
  const seen = new Map<string, { run: number; position: number }>();

  for (const [run, draws] of sample.entries()) {
    const letters = draws.map((outcome) => String.fromCharCode(66 + outcomes.indexOf(outcome))).join("");
    for (let position = 0; position + length <= draws.length; position++) {
      const stretch = letters.slice(position, position + length);
      const earlier = seen.get(stretch);
      if (!earlier) {
        seen.set(stretch, { run, position });
        continue;
      }
      const shown = `${draws
        .slice(position, position + 6)
        .map(named)
        .join(", ")}, …`;
      if (earlier.run !== run)
        return { message: `Two runs gave the same ${odds.of} in the same order: ${shown} ${SAME_EVERY_RUN}` };
      if (position - earlier.position === 1) {
        return {
          message: `At least ${length} ${odds.of} in a row were all the same: ${shown} Is a new random choice made each time?`,
        };
      }
      return {
        message: `The ${odds.of} repeat in a cycle of ${position - earlier.position}: ${shown} Random ones never would.`,
      };
    }
  }
  return undefined;
}

/** How often a draw is the same as the one before it in its run, and the chance of that. */
function repeatsIn(odds: Odds, sample: Sample): { pairs: number; doubles: number; doubleChance: number } {
  const chances = [...chancesOf(odds).values()];
  // With unequal chances, only pairs that do not overlap are independent of each other.
  const step = new Set(chances).size === 1 ? 1 : 2;
  let [pairs, doubles] = [0, 0];
  for (const run of sample) {
    for (let index = 1; index < run.length; index += step) {
      pairs++;
      if (run[index] === run[index - 1]) doubles++;
    }
  }
  return { pairs, doubles, doubleChance: sum(chances.map((chance) => chance ** 2)) };
}

/** Whether the sample rules out that repeats are off by the stated bias. Runs of one draw have none to judge. */
export function repeatsAreSettled(odds: Odds, sample: Sample): boolean {
  const { pairs, doubles, doubleChance } = repeatsIn(odds, sample);
  return pairs < sample.length / 2 || rulesOutBias(doubles, pairs, doubleChance, odds.bias);
}

/** An outcome that makes the next one more or less likely. */
export function dependentNeighbours(odds: Odds, sample: Sample, risk: number): Finding | undefined {
  const chances = chancesOf(odds);
  const followers = new Map([...chances.keys()].map((outcome): [Outcome, Outcome[]] => [outcome, []]));
  for (const run of sample) {
    for (let index = 1; index < run.length; index++)
      followers.get(run[index - 1] as Outcome)?.push(run[index] as Outcome);
  }

  const advice = "Each one should be drawn afresh, whatever came before.";
  const { pairs, doubles, doubleChance } = repeatsIn(odds, sample);
  if (rulesOut(doubles, pairs, doubleChance, risk / 2)) {
    return {
      message: `Two ${odds.of} in a row were the same ${percent(doubles / pairs)} of the time, not about ${percent(doubleChance)}. ${advice}`,
      chart: [{ label: "same twice", expected: doubleChance, observed: doubles / pairs }],
    };
  }
  for (const [first, next] of followers) {
    const counts = tally(next);
    for (const [second, chance] of chances) {
      const count = counts.get(second) ?? 0;
      if (!rulesOut(count, next.length, chance, risk / 2 / chances.size ** 2)) continue;
      const seen = `Right after ${named(first)} came ${named(second)} ${percent(count / next.length)} of the time`;
      return { message: `${seen}, not about ${percent(chance)}. ${advice}`, chart: chartOf(chances, counts) };
    }
  }
  return undefined;
}
