import { sum, tally } from "../../base/collections.ts";
import type { Bar } from "../finding.ts";

export type Outcome = string | number;

/** What a random choice should look like from the outside. */
export interface Odds {
  /** What one draw is called, in the plural: "answers", "passes". */
  of: string;
  /** Equally likely entries. Repeat an outcome to make it likelier. */
  table: readonly Outcome[];
  /** The smallest error in an outcome's chance that must be caught: 0.05 catches a 55/45 coin. */
  bias: number;
  /** Set this if a run shows only how often each outcome came, and not in which order. */
  unordered?: boolean;
}

/** The draws of each run. */
export type Sample = Outcome[][];

export function chancesOf({ table }: Odds): Map<Outcome, number> {
  return new Map([...tally(table)].map(([outcome, entries]) => [outcome, entries / table.length]));
}

export function chartOf(chances: Map<Outcome, number>, counts: Map<Outcome, number>): Bar[] {
  const total = sum([...counts.values()]);
  return [...chances].map(([outcome, expected]) => ({
    label: String(outcome),
    expected,
    observed: (counts.get(outcome) ?? 0) / total,
  }));
}

export function percent(share: number): string {
  return `${Number((share * 100).toFixed(share < 0.1 ? 1 : 0))}%`;
}
