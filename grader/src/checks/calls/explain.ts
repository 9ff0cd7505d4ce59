// Says how a call's value is wrong, and names the usual slips.
import { plural } from "../../base/text.ts";
import type { Call } from "../../course/calls.ts";
import { type Expression, isForm, partsOf, type Value } from "../../course/value.ts";
import type { Result, Turn } from "../../dialogue/turn.ts";
import type { Notation } from "../../languages/notation.ts";
import { quote } from "../excerpt.ts";
import { show, showStatement, write } from "./show.ts";
import { isNothing, isOfKind, itemsIn, matches, numberIn, pairsIn } from "./values.ts";

/** A call, and the turn in which it was made. */
export interface Made {
  call: Call;
  turn: Turn;
}

type Returned = Extract<Result, { kind: "returned" }>;

/** From here on, a difference is hard to see by eye. */
const LONG = 40;

export function wrongValue({ call, turn }: Made, earlier: Made[], notation: Notation): string {
  const result = turn.result as Returned;
  const [expected, actual] = [call.returns as Value, result.value];
  const { expression } = call.statement;
  const [wanted, given] = [show(expected, notation), show(actual, notation)];
  const subject = showStatement(call.statement, notation, result.name);
  const isCall = isForm(expression) && (expression.kind === "call" || expression.kind === "method");
  const claim = isCall
    ? `${subject} returned ${given}, but it should return ${wanted}.`
    : `${subject} is ${given}, but it should be ${wanted}.`;
  const cause =
    (isCall
      ? returnedNothing(expected, result, turn.text, notation)
      : changedArgument(call, actual, earlier, notation)) ??
    wrongType(expected, actual) ??
    (wanted.length > LONG ? firstDifference(expected, actual, notation) : undefined);
  return cause ? `${claim} ${cause}` : claim;
}

function returnedNothing(
  expected: Value,
  result: Returned,
  printed: string,
  notation: Notation,
): string | undefined {
  if (!isNothing(result.value)) return undefined;
  const words = (text: string): string =>
    ` ${
      text
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join(" ") ?? ""
    } `;
  if (printed.trim() && words(printed).includes(words(write(expected, notation))))
    return `It printed ${quote(printed)} where it should return that value. Use return, not print.`;
  if (itemsIn(expected)?.length && result.arguments.some((argument) => matches(expected, argument)))
    return "Its argument now holds the right value, but it has to return that value.";
  return printed.trim()
    ? `It printed ${quote(printed)}, but printing a value does not return it.`
    : "Does every path through the function end with a return?";
}

/** For a variable that was set to a value, and then passed to something. */
function changedArgument(call: Call, actual: Value, earlier: Made[], notation: Notation): string | undefined {
  const { expression } = call.statement;
  const isIt = (part: Expression): boolean =>
    isForm(part) && isForm(expression) && part.kind === "variable" && part.text === expression.text;
  if (!isIt(expression)) return undefined;
  const set = earlier.findLastIndex(
    (made) => isForm(expression) && made.call.statement.stores === expression.text,
  );
  const user = earlier
    .slice(set + 1)
    .findLast((made) => partsOf(made.call.statement.expression).slice(1).some(isIt));
  const before = earlier[set]?.call.statement.expression;
  const result = user?.turn.result;
  if (before === undefined || !user || !result) return undefined;
  const culprit = showStatement(
    { expression: user.call.statement.expression },
    notation,
    "name" in result ? result.name : "",
  );
  // A function that returns nothing is meant to change its argument, if not in this case.
  const worksInPlace = result.kind === "returned" && isNothing(result.value);
  if (matches(before as Value, call.returns as Value))
    return worksInPlace
      ? undefined
      : `${culprit} changed its argument, which it should leave as it is. Work on a copy.`;
  return matches(before as Value, actual)
    ? `${culprit} should change its argument, but left it as it was. Does it change only a copy?`
    : undefined;
}

function wrongType(expected: Value, actual: Value): string | undefined {
  const [wanted, given] = [typeOf(expected), typeOf(actual)];
  if (!wanted || !given || (typeof expected === "boolean" && isOfKind(actual, "int"))) return undefined;
  if (wanted !== given) return `That is ${given}, not ${wanted}.`;
  const [[first], [actualFirst]] = [itemsIn(expected) ?? [], itemsIn(actual) ?? []];
  const [inner, actualInner] = [first, actualFirst].map((item) =>
    item === undefined ? undefined : typeOf(item),
  );
  return inner && actualInner && inner !== actualInner
    ? `Its first element is ${actualInner}, not ${inner}.`
    : undefined;
}

function typeOf(value: Value): string | undefined {
  if (typeof value === "string" || isOfKind(value, "constant")) return "text";
  if (typeof value === "boolean") return "a boolean";
  if (numberIn(value) !== undefined) return "a number";
  if (itemsIn(value)) return "a list";
  if (isOfKind(value, "set")) return "a set";
  return isOfKind(value, "map") ? "a map" : undefined;
}

function firstDifference(
  expected: Value,
  actual: Value,
  notation: Notation,
  path: string = "",
): string | undefined {
  const [items, actualItems] = [itemsIn(expected), itemsIn(actual)];
  if (items && actualItems) {
    const at = items.findIndex(
      (item, index) => index < actualItems.length && !matches(item, actualItems[index] as Value),
    );
    if (at !== -1)
      return firstDifference(items[at] as Value, actualItems[at] as Value, notation, `${path}[${at}]`);
    return `${path ? `At ${path}, it` : "It"} has ${plural(actualItems.length, "element")}, not ${items.length}.`;
  }
  if (typeof expected === "string" && typeof actual === "string" && !path) {
    const at = [...expected, ""].findIndex((_, index) => expected[index] !== actual[index]);
    const [wanted, given] = [expected, actual].map((text) => show(text.slice(at, at + 20), notation));
    return `After ${plural(at, "character")}, it has ${given} in place of ${wanted}.`;
  }
  const actualPairs = new Map(pairsIn(actual)?.map(([key, value]) => [write(key, notation), value]));
  for (const [key, value] of isOfKind(actual, "map") ? (pairsIn(expected) ?? []) : []) {
    const found = actualPairs.get(write(key, notation));
    if (found !== undefined && !matches(value, found))
      return firstDifference(value, found, notation, `${path}[${show(key, notation)}]`);
  }
  return path
    ? `At ${path}, it has ${show(actual, notation)} in place of ${show(expected, notation)}.`
    : undefined;
}
