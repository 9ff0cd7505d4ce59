import { type Random, randomInteger } from "@labs/console";
import { Point } from "./point.ts";

export function randomPoint(random: Random): Point {
  return new Point(randomInteger(0, 99, random), randomInteger(0, 99, random));
}

/** A radius or a side. It is never 0, which would leave nothing to draw. */
export function randomSize(random: Random): number {
  return randomInteger(1, 20, random);
}
