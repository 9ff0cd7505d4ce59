import logpmf from "@stdlib/stats-base-dists-binomial-logpmf";

/** How often a bias of the stated size may slip through. */
const MISS_RISK = 1e-4;

export const logChanceOfCount: (hits: number, tries: number, chance: number) => number = logpmf;

/**
 * Whether `hits` in `tries` rules out that each try has this `chance`. It is wrong with a probability of at
 * most `risk`, however often we look and whenever we stop. docs/odds.md derives this.
 */
export function rulesOut(hits: number, tries: number, chance: number, risk: number): boolean {
  return Math.log(tries + 1) + logpmf(hits, tries, chance) <= Math.log(risk);
}

/** Whether `hits` in `tries` rules out that the true chance is off from this one by `bias` or more. */
export function rulesOutBias(hits: number, tries: number, chance: number, bias: number): boolean {
  const biased = [chance - bias, chance + bias].filter((other) => other > 0 && other < 1);
  return (
    Math.abs(hits / tries - chance) < bias && biased.every((other) => rulesOut(hits, tries, other, MISS_RISK))
  );
}

/** About the fewest tries in which `rulesOutBias` can hold, by the normal approximation. */
export function fewestTries(chance: number, bias: number): number {
  return (-2 * Math.log(MISS_RISK) * chance * (1 - chance)) / bias ** 2;
}
