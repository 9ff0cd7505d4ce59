// A program's gradings along different routes.
import { sum } from "../../base/collections.ts";
import type { Finding, Verdict } from "../../checks/finding.ts";
import type { Route } from "../../dialogue/route.ts";
import type { Turn } from "../../dialogue/turn.ts";
import type { Item } from "../items.ts";

/** By the ids of the items. */
export type Verdicts = Map<string, Verdict>;

export interface Judged {
  route: Route;
  verdicts: Verdicts;
}

/** Types these lines into a fresh run. */
export type Probe = (lines: string[]) => Promise<Turn[]>;

export interface Trier {
  judgeAlong(route: Route): Promise<Verdicts>;
  probeAlong(route: Route): Probe;
}

/** It is 1 only if none of the items has failed. */
export function shareEarned(items: Item[], verdicts: Verdicts): number {
  const creditOf = ({ id }: Item): number =>
    verdicts.get(id)?.undecided ? 1 : (verdicts.get(id)?.credit ?? 0);
  if (items.every((item) => creditOf(item) === 1)) return 1;
  return sum(items.map((item) => item.points * creditOf(item))) / sum(items.map(({ points }) => points));
}

export function findingsIn(verdicts: Verdicts): Finding[] {
  return [...verdicts.values()].flatMap(({ findings }) => findings);
}

export function hasInput({ dialogue = [] }: Finding): boolean {
  return dialogue.some(({ typed }) => typed !== undefined);
}
