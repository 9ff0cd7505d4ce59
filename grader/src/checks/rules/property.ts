import * as fc from "fast-check";
import pMap from "p-map";
import { remember } from "../../base/collections.ts";
import { creditIfRightOf, creditOf, isLuck } from "../credit.ts";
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
  /** A cheaper test of many values at once. It returns the answers of those that passed before the first that did not. */
  screen?(values: Value[]): Promise<string[]>;
}

const DEFAULT_RUNS = 10;
/** Each step of shrinking starts a process, so the search for a smaller input has an end. */
const MAX_SHRINK_RUNS = 60;
/** The credit is the share of so many values that pass. */
const MAX_VALUES_FOR_CREDIT = 20;

/**
 * Tries the values side by side. If one fails, throws the failure of the smallest that fast-check finds.
 * `test` returns the program's answer.
 */
export async function checkProperty<Value>(
  arbitrary: fc.Arbitrary<Value>,
  test: (value: Value, key: string) => Promise<string>,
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
  const values = fc.sample(property, parameters).map(([value]) => value);
  let left = values;
  const fails = async (value: Value): Promise<boolean> => (await outcomeOf(value)) instanceof Failure;
  if (!screen) await findInOrder(left, concurrency, fails);
  while (screen && left.length > 0) {
    const answers = await screen(left);
    const passed = answers.length;
    for (const [index, answer] of answers.entries())
      outcomes.set(fc.stringify(left[index]), Promise.resolve(answer));
    if (passed === left.length || (await fails(left[passed] as Value))) break;
    left = left.slice(passed + 1);
  }
  await fc.check(property, parameters);
  await Promise.all(outcomes.values());
  if (!smallest) return;
  if (!shrinks || smallest instanceof Timeout) throw smallest;
  const first = await outcomesOf(values.slice(0, MAX_VALUES_FOR_CREDIT), concurrency, outcomeOf);
  const answers = first.filter((outcome) => !(outcome instanceof Failure));
  const tried = answers.length < first.length ? first : [...first, smallest];
  const isStub = isLuck(answers) && tried.every((one) => !(one instanceof Failure) || one.credit === 0);
  throw Object.assign(new Failure(smallest.finding), {
    credit: isStub ? 0 : creditOf(tried),
    creditIfRight: creditIfRightOf(tried),
    isOfASample: true,
  });
}

/** Tries the items side by side. Once one has hung, those that are left count as failed in the same way. */
export function outcomesOf<Item>(
  items: Item[],
  concurrency: number,
  outcomeOf: (item: Item, index: number) => Promise<unknown>,
): Promise<unknown[]> {
  const outcomes: unknown[] = [];
  const hangs = async ([index, item]: [number, Item]): Promise<boolean> => {
    outcomes[index] = await outcomeOf(item, index);
    return outcomes[index] instanceof Timeout;
  };
  return findInOrder([...items.entries()], concurrency, hangs).then(() => {
    // Those after it may have run too, but that depends on the machine.
    const first = outcomes.findIndex((outcome) => outcome instanceof Timeout);
    return items.map((_, index) => outcomes[first === -1 ? index : Math.min(index, first)]);
  });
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
