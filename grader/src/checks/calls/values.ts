import { remember } from "../../base/collections.ts";
import { bareName, composed } from "../../base/text.ts";
import { type Form, isForm, type Value, type ValueKind } from "../../course/value.ts";

export type Pair = [key: Value, value: Value];

const TOLERANCE = 1e-9;
/** A float has only seven digits. */
const FLOAT_TOLERANCE = 1e-6;

export function isNothing(value: Value): boolean {
  return value === null || isOfKind(value, "undefined");
}

export function isOfKind<Kind extends ValueKind>(value: Value, ...kinds: Kind[]): value is Form<Kind, Value> {
  return isForm(value) && kinds.includes(value.kind as Kind);
}

export function numberIn(value: Value): number | undefined {
  if (typeof value === "number") return value;
  return isOfKind(value, "integer", "decimal", "float", "int") ? Number(value.text) : undefined;
}

/** A list stands for any array, list or tuple. */
export function itemsIn(value: Value): Value[] | undefined {
  if (Array.isArray(value)) return value;
  return isOfKind(value, "tuple") ? value.items : undefined;
}

export function pairsIn(value: Value): Pair[] | undefined {
  return isOfKind(value, "map", "object") ? (value.items as Pair[]) : undefined;
}

/** Whether what a program has given is what was expected, in whichever types its language has for that. */
export function matches(expected: Value, actual: Value): boolean {
  if (isNothing(expected)) return isNothing(actual);
  if (typeof expected === "boolean")
    return expected === (isOfKind(actual, "int") ? actual.text !== "0" : actual);
  if (typeof expected === "string") {
    if (isOfKind(actual, "constant")) return bareName(actual.text) === bareName(expected.replaceAll(" ", ""));
    return typeof actual === "string" && (actual === expected || composed(actual) === composed(expected));
  }
  if (numberIn(expected) !== undefined) return isSameNumber(expected, actual);
  const [items, actualItems] = [itemsIn(expected), itemsIn(actual)];
  if (items)
    return (
      items.length === actualItems?.length &&
      items.every((item, at) => matches(item, actualItems[at] as Value))
    );
  if (isOfKind(expected, "set"))
    return isOfKind(actual, "set") && pairUp(expected.items, actual.items, keyOf, matches);

  const [pairs, actualPairs] = [pairsIn(expected), pairsIn(actual)];
  if (!pairs || !actualPairs) return isOfKind(expected, "constant") && matches(expected.text, actual);
  // The keys of an object are the names of its fields.
  const nameOf = ([key]: Pair): string => (isOfKind(actual, "object") ? bareName(keyOf(key)) : keyOf(key));
  return pairUp(pairs, actualPairs, nameOf, ([, value], [, actualValue]) => matches(value, actualValue));
}

/** The same, but the elements of a list may be in any order. */
export function matchesInAnyOrder(expected: Value, actual: Value): boolean {
  const [items, actualItems] = [itemsIn(expected), itemsIn(actual)];
  return items && actualItems ? pairUp(items, actualItems, keyOf, matches) : matches(expected, actual);
}

function isSameNumber(expected: Value, actual: Value): boolean {
  const [wanted, given] = [numberIn(expected) as number, numberIn(actual)];
  if (given === undefined) return false;
  if (isOfKind(expected, "integer") && isOfKind(actual, "integer")) return expected.text === actual.text;
  if (given === wanted || Object.is(given, wanted)) return true;
  const isFloat = isOfKind(actual, "float") || isWidenedFloat(given);
  // 10000000001 is no rounding of 10000000000.
  if (
    !Number.isFinite(given - wanted) ||
    (!isFloat && Number.isSafeInteger(given) && Number.isSafeInteger(wanted))
  )
    return false;
  return Math.abs(given - wanted) <= (isFloat ? FLOAT_TOLERANCE : TOLERANCE) * (Math.abs(wanted) || 1);
}

/** A function that returns a double may have computed `(float) sum / count`, which gives 0.6666666865348816. */
function isWidenedFloat(number: number): boolean {
  return (
    Math.fround(number) === number && Number(number.toPrecision(10)) !== number && !Number.isInteger(number)
  );
}

/** In JSON and JavaScript every key is text, so the key 1 is the key "1". */
function keyOf(value: Value): string {
  const items = itemsIn(value);
  if (items) return `[${items.map(keyOf).join()}]`;
  if (isOfKind(value, "constant")) return value.text;
  return isOfKind(value, "integer")
    ? value.text
    : String(numberIn(value) ?? (isForm(value) ? value.kind : value));
}

/** Whether each expected item has an actual one of its own, in any order. Only those with equal keys are compared. */
function pairUp<Item>(
  expected: Item[],
  actual: Item[],
  key: (item: Item) => string,
  isSame: (expected: Item, actual: Item) => boolean,
): boolean {
  if (expected.length !== actual.length) return false;
  const left = new Map<string, Item[]>();
  for (const item of actual) remember(left, key(item), () => []).push(item);
  return expected.every((item) => {
    const namesakes = left.get(key(item)) ?? [];
    const found = namesakes.findIndex((other) => isSame(item, other));
    return found !== -1 && namesakes.splice(found, 1).length > 0;
  });
}
