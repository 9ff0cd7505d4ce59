import { range } from "../../src/base/collections.ts";
import { seededRandom } from "../../src/languages/node/shim/chance.ts";

export const COIN = { of: "answers", table: ["yes", "no"], bias: 0.1 };
export const PASSES = { of: "passes", table: [-10, -5, 0, 0, 0, 5, 10, 15, 20, 25], bias: 0.1 };
export const SHAPES = { of: "shapes", table: ["line", "circle", "rectangle"], bias: 1 / 6 };
export const REGIONS = { of: "throws", table: range(1, 10), bias: 0.06, unordered: true };
const VALUES = [7, 5, 5, 5, 3, 3, 3, 1, 1, 1];

/** What the first test of a lab with four rules may risk. */
export const RISK = 1e-7;

export const random = seededRandom(2026);
export const pick = (table) => table[Math.floor(random() * table.length)];
export const runsOf = (length, draw) => async () => Array.from({ length }, (_, index) => draw(index));

export function dartGame(goesOn = (total) => total < 1000) {
  const throws = [];
  let total = 0;
  while (goesOn(total)) {
    throws.push(pick(REGIONS.table));
    total += VALUES[throws.at(-1) - 1];
  }
  return { total, throws: throws.sort() };
}

export async function shareOf(trials, happens) {
  let count = 0;
  for (let trial = 0; trial < trials; trial++) if (await happens()) count++;
  return count / trials;
}
