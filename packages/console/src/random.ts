/** A source of numbers from 0 up to, but not including, 1. `Math.random` is one; a test can pass its own. */
export type Random = () => number;

/** A whole number from `min` to `max`, both included, each equally likely. */
export function randomInteger(min: number, max: number, random: Random): number {
  return min + Math.floor(random() * (max - min + 1));
}

/** One of the items, each equally likely. */
export function pick<Item>(items: readonly Item[], random: Random): Item {
  if (items.length === 0) throw new RangeError("Cannot pick from an empty array.");
  return items[randomInteger(0, items.length - 1, random)] as Item;
}

/** True or false, each half of the time. */
export function flipCoin(random: Random): boolean {
  return random() < 0.5;
}
