/** How often a bias of the stated size may slip through. */
const MISS_RISK = 1e-4;

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++)
    logFactorials.push((logFactorials[next - 1] as number) + Math.log(next));
  return logFactorials[n] as number;
}

/** The logarithm of the binomial probability. */
export function logChanceOfCount(hits: number, tries: number, chance: number): number {
  const misses = tries - hits;
  // What never happened counts for nothing, even if it is impossible and its logarithm infinite.
  const logPower = (base: number, times: number): number => (times === 0 ? 0 : times * Math.log(base));
  const logWays = logFactorial(tries) - logFactorial(hits) - logFactorial(misses);
  return logWays + logPower(chance, hits) + logPower(Math.max(0, 1 - chance), misses);
}

/**
 * Whether `hits` in `tries` rules out that each try has this `chance`. It is wrong with a probability of at
 * most `risk`, however often we look and whenever we stop. docs/odds.md derives this.
 */
export function rulesOut(hits: number, tries: number, chance: number, risk: number): boolean {
  return Math.log(tries + 1) + logChanceOfCount(hits, tries, chance) <= Math.log(risk);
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
