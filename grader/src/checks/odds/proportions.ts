import { tally } from "../../base/collections.ts";
import { quote } from "../excerpt.ts";
import type { Finding } from "../finding.ts";
import { chancesOf, chartOf, type Odds, type Outcome, percent, type Sample } from "./odds.ts";
import { rulesOut, rulesOutBias } from "./surprise.ts";

export function named(outcome: Outcome): string {
  return typeof outcome === "number" ? String(outcome) : quote(outcome);
}

export function wrongProportion(odds: Odds, sample: Sample, risk: number): Finding | undefined {
  const draws = sample.flat();
  const [chances, counts] = [chancesOf(odds), tally(draws)];
  const amongAll = `In ${draws.length.toLocaleString("en")} ${odds.of}`;
  const chart = chartOf(chances, counts);

  const stranger = draws.find((outcome) => !chances.has(outcome));
  if (stranger !== undefined)
    return { message: `${amongAll}, ${named(stranger)} came up, which never should.`, chart };

  const error = ([outcome, chance]: [Outcome, number]): number =>
    counts.has(outcome) ? Math.abs((counts.get(outcome) ?? 0) / draws.length - chance) : 1;
  const [worst] = [...chances]
    .filter(([outcome, chance]) =>
      rulesOut(counts.get(outcome) ?? 0, draws.length, chance, risk / chances.size),
    )
    .sort((a, b) => error(b) - error(a));
  if (!worst) return undefined;
  const [outcome, chance] = worst;
  const count = counts.get(outcome);
  const seen = count ? `came up ${percent(count / draws.length)} of the time` : "never came up";
  const message = `${amongAll}, ${named(outcome)} ${seen}. It should be about ${percent(chance)}, and luck cannot explain a gap that big.`;
  return { message, chart };
}

/** Whether every outcome has occurred, and the sample rules out that any is off by the stated bias. */
export function proportionsAreSettled(odds: Odds, sample: Sample): boolean {
  const draws = sample.flat();
  const counts = tally(draws);
  return [...chancesOf(odds)].every(([outcome, chance]) => {
    const count = counts.get(outcome) ?? 0;
    return count > 0 && rulesOutBias(count, draws.length, chance, odds.bias);
  });
}
