export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The greatest value less the least. */
export function spread(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** All the items that share the highest score, in their order. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === highest);
}

export function remember<Key, Value>(cache: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key) as Value;
}

/** Computes the value at the first call and keeps it. */
export function once<Value>(compute: () => Value): () => Value {
  const cache = new Map<null, Value>();
  return () => remember(cache, null, compute);
}

export function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) remember(groups, keyOf(item), () => []).push(item);
  return [...groups.values()];
}

/** Groups consecutive items that have the same key. */
export function stretchesOf<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const stretches: Item[][] = [];
  let last: unknown = stretches;
  for (const item of items) {
    const key = keyOf(item);
    if (key !== last) stretches.push([]);
    stretches.at(-1)?.push(item);
    last = key;
  }
  return stretches;
}
