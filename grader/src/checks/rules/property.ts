import * as fc from "fast-check";
import pMap from "p-map";
import { remember } from "../../base/collections.ts";
import { attempt, Failure, Timeout } from "../finding.ts";

export interface PropertyOptions<Value> {
  /** Tried first, in this order. */
  examples?: Value[];
  /** How many generated values to try after the examples. */
  runs?: number;
}

interface Search<Value> {
  seed: number;
  concurrency: number;
  shrinks: boolean;
  /** A cheaper test of many values at once. It returns how many passed before the first that did not. */
  screen?(values: Value[]): Promise<number>;
}

const DEFAULT_RUNS = 10;
/** Each step of shrinking starts a process, so the search for a smaller input has an end. */
const MAX_SHRINK_RUNS = 60;

/** Tries the values side by side. If one fails, throws the failure of the smallest that fast-check finds. */
export async function checkProperty<Value>(
  arbitrary: fc.Arbitrary<Value>,
  test: (value: Value, key: string) => Promise<unknown>,
  { examples = [], runs = DEFAULT_RUNS }: PropertyOptions<Value>,
  { seed, concurrency, shrinks, screen }: Search<Value>,
): Promise<void> {
  const outcomes = new Map<string, Promise<unknown>>();
  const outcomeOf = (value: Value): Promise<unknown> => {
    const key = fc.stringify(value);
    return remember(outcomes, key, () => attempt(test(value, key)));
  };

  let smallest: Failure | undefined;
  const shrinkRuns = new Set<string>();
  const property = fc.asyncProperty(arbitrary, async (value) => {
    if (smallest) shrinkRuns.add(fc.stringify(value));
    if (smallest instanceof Timeout || shrinkRuns.size > MAX_SHRINK_RUNS) return true;
    const outcome = await outcomeOf(value).catch(() => undefined);
    if (!(outcome instanceof Failure) || (smallest && outcome instanceof Timeout)) return true;
    smallest = outcome;
    return false;
  });
  const parameters = {
    seed,
    endOnFailure: !shrinks,
    numRuns: examples.length + runs,
    examples: examples.map((example): [Value] => [example]),
  };

  // fast-check tries one value at a time, so the same values are first run in parallel, up to a failure.
  let left = fc.sample(property, parameters).map(([value]) => value);
  const fails = async (value: Value): Promise<boolean> => (await outcomeOf(value)) instanceof Failure;
  if (!screen) await findInOrder(left, concurrency, fails);
  while (screen && left.length > 0) {
    const passed = await screen(left);
    for (const value of left.slice(0, passed)) outcomes.set(fc.stringify(value), Promise.resolve());
    if (passed === left.length || (await fails(left[passed] as Value))) break;
    left = left.slice(passed + 1);
  }
  await fc.check(property, parameters);
  await Promise.all(outcomes.values());
  if (smallest) throw smallest;
}

/** Works through the items side by side, and starts no more once one is found. */
export async function findInOrder<Item>(
  items: Item[],
  concurrency: number,
  isFound: (item: Item) => Promise<boolean>,
): Promise<void> {
  let found = false;
  const visit = async (item: Item): Promise<void> => {
    if (!found && (await isFound(item))) found = true;
  };
  await pMap(items, visit, { concurrency });
}
