import { pick, type Random } from "@labs/console";

export type Play = "P" | "R";

export const START = 20;

// 0 is listed three times, which makes it three times as likely as any other pass.
const PASS_YARDS: number[] = [-10, -5, 0, 0, 0, 5, 10, 15, 20, 25];
const RUN_YARDS: number[] = [-5, -3, -1, 1, 2, 4, 5, 6, 8, 9];

/** Draws the yards that one play gains. A loss is negative. */
export function getYardsMoved(play: Play, random: Random = Math.random): number {
  return pick(play === "P" ? PASS_YARDS : RUN_YARDS, random);
}
