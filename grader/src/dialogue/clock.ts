import { remember } from "../base/collections.ts";
import { deriveSeed } from "../base/seed.ts";

const HOUR = 3600;
/** Runs start between 6:00 and 16:00, when most of the world has the same date. */
const [EARLIEST, SPAN] = [6 * HOUR, 10 * HOUR];

/**
 * Returns the function that gives a run's seed the moment at which its clock starts, in seconds since 1970.
 * No two runs start in the same second, which would be the same game to a program that seeds from the clock.
 */
export function clockStarts(date: string | undefined): (seed: number) => number {
  const now = new Date();
  const midnight =
    (date ? Date.parse(date) : Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())) / 1000;
  const bySeed = new Map<number, number>();
  const taken = new Set<number>();
  return (seed) =>
    remember(bySeed, seed, () => {
      let second = deriveSeed(seed, "clock") % SPAN;
      while (taken.has(second) && taken.size < SPAN) second = (second + 1) % SPAN;
      taken.add(second);
      return midnight + EARLIEST + second;
    });
}
