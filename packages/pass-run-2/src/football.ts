import { pick, type Random } from "@labs/console";

export type Play = "P" | "R";

export interface Move {
  yards: number;
  location: number;
}

export const START = 20;
export const GOAL_LINE = 100;

// 0 is listed three times, which makes it three times as likely as any other pass.
const PASS_YARDS: number[] = [-10, -5, 0, 0, 0, 5, 10, 15, 20, 25];
const RUN_YARDS: number[] = [-5, -3, -1, 1, 2, 4, 5, 6, 8, 9];

/** Draws the yards that one play gains. A loss is negative. */
export function getYardsMoved(play: Play, random: Random = Math.random): number {
  return pick(play === "P" ? PASS_YARDS : RUN_YARDS, random);
}

/** Moves the ball but keeps it on the field. A gain is cut at the goal line; a loss is reported in full. */
export function moveBall(location: number, yardsDrawn: number): Move {
  const yards = Math.min(yardsDrawn, GOAL_LINE - location);
  return { yards, location: Math.max(location + yards, 0) };
}

/** What the commentator shouts about a play, if anything. */
export function getAnnouncement(play: Play, yardsDrawn: number): string | undefined {
  if (play === "P" && yardsDrawn < 0) return "Sacked!!";
  if (play === "P" && yardsDrawn === 0) return "Missed!";
  return undefined;
}
