import { type Random, randomInteger } from "@labs/console";

/** The score sheet of a finished game. In both arrays, index 0 is region 1. */
export interface Game {
  hits: number[];
  points: number[];
  tosses: number;
  total: number;
}

// What a hit is worth in each region.
const VALUES: number[] = [7, 5, 5, 5, 3, 3, 3, 1, 1, 1];
const TARGET = 1000;

/** Throws darts at random regions until the total reaches the target. */
export function playGame(random: Random): Game {
  const hits: number[] = new Array(VALUES.length).fill(0);
  const points: number[] = new Array(VALUES.length).fill(0);
  let tosses = 0;
  let total = 0;

  // Exactly 1000 is enough, so the test is < and not <=.
  while (total < TARGET) {
    const index = randomInteger(0, VALUES.length - 1, random);
    // The index is always valid, but TypeScript cannot know that: hence each `?? 0`.
    const value = VALUES[index] ?? 0;
    hits[index] = (hits[index] ?? 0) + 1;
    points[index] = (points[index] ?? 0) + value;
    tosses++;
    total += value;
  }

  return { hits, points, tosses, total };
}
