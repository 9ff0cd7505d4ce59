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

const DEFAULT_RUNS = 10;
/** Each step of shrinking starts a process, so the search for a smaller input has an end. */
const MAX_SHRINK_RUNS = 60;

/** Tries the values side by side. If one fails, throws the failure of the smallest that fast-check finds. */
export async function checkProperty<Value>(
  arbitrary: fc.Arbitrary<Value>,
  test: (value: Value, key: string) => Promise<unknown>,
  { examples = [], runs = DEFAULT_RUNS }: PropertyOptions<Value>,
  { seed, concurrency, shrinks }: { seed: number; concurrency: number; shrinks: boolean },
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
  await findInOrder(
    fc.sample(property, parameters),
    concurrency,
    async ([value]) => (await outcomeOf(value)) instanceof Failure,
  );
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
