import { sum, tally } from "../../base/collections.ts";
import { chancesOf, type Odds } from "./odds.ts";
import type { WrongOdds } from "./sequential.ts";

/** In steps this wide, the luck of a sample seldom gives two students with one mistake different marks. */
const STEP = 0.25;

/** By how much of the table is right: three quarters for one wrong entry in ten, and nothing for always the same outcome. */
export function creditForOdds(odds: Odds, { sample, isPredictable }: WrongOdds): number {
  const draws = sample.flat();
  const counts = tally(draws);
  if (counts.size < 2) return 0;
  const chances = [...chancesOf(odds)];
  const overlap = sum(
    chances.map(([outcome, chance]) => Math.min(chance, (counts.get(outcome) ?? 0) / draws.length)),
  );
  const least = Math.min(...chances.map(([, chance]) => chance));
  const share = Math.max(0, (overlap - least) / (1 - least || 1));
  return Math.min(Math.round(share / STEP) * STEP, isPredictable ? STEP : 1 - STEP);
}
