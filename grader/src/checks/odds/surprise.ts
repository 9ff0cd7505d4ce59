import logpmf from "@stdlib/stats-base-dists-binomial-logpmf";

export const logChanceOfCount: (hits: number, tries: number, chance: number) => number = logpmf;

/**
 * Whether `hits` in `tries` rules out that each try has this `chance`. It is wrong with a probability of at
 * most `risk`, however often we look and whenever we stop. docs/odds.md derives this.
 */
export function rulesOut(hits: number, tries: number, chance: number, risk: number): boolean {
  return Math.log(tries + 1) + logpmf(hits, tries, chance) <= Math.log(risk);
}
