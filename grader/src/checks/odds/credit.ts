import { sum, tally } from "../../base/collections.ts";
import { chancesOf, type Odds } from "./odds.ts";
import type { WrongOdds } from "./sequential.ts";

/**
 * Credit levels by how much of the table is right. They are coarse, so that one mistake rarely gets two
 * different scores.
 */
const STEPS = [
  { from: 0.85, credit: 2 / 3 },
  { from: 0.45, credit: 0.5 },
  { from: 0.15, credit: 0.25 },
];
const FOR_PREDICTABLE_DRAWS = 0.4;

/** Two thirds for one wrong entry in ten, half for a coin that favours one side, and nothing for always the same outcome. */
export function creditForOdds(odds: Odds, { sample, isPredictable }: WrongOdds): number {
  const draws = sample.flat();
  const counts = tally(draws);
  if (counts.size < 2) return 0;
  const chances = [...chancesOf(odds)];
  const overlap = sum(
    chances.map(([outcome, chance]) => Math.min(chance, (counts.get(outcome) ?? 0) / draws.length)),
  );
  const least = Math.min(...chances.map(([, chance]) => chance));
  const credit = STEPS.find(({ from }) => overlap - least >= from * (1 - least))?.credit ?? 0;
  return isPredictable ? Math.min(credit, FOR_PREDICTABLE_DRAWS) : credit;
}
