// Between the values of a rule and those that go to a program.
import { inspect } from "node:util";
import { type Expression, form, type Value } from "../../course/value.ts";
import { isOfKind, itemsIn, numberIn, pairsIn } from "../calls/values.ts";

/** `standIn` gives the expression for an object that lives in the program. */
export function toExpression(data: unknown, standIn: (object: object) => Expression | undefined): Expression {
  const each = (items: Iterable<unknown>): Expression[] =>
    [...items].map((item) => toExpression(item, standIn));
  if (data === null || typeof data === "boolean" || typeof data === "string") return data;
  if (typeof data === "bigint")
    return Number.isSafeInteger(Number(data)) ? Number(data) : form("integer", String(data));
  if (typeof data === "number")
    return Number.isSafeInteger(data) || (Number.isFinite(data) && data % 1 !== 0)
      ? data
      : form("decimal", String(data));
  if (Array.isArray(data)) return each(data);
  if (data instanceof Set) return form("set", "", each(data));
  if (data instanceof Map) return form("map", "", each(data));
  if (typeof data === "object" && !(data instanceof Promise))
    return standIn(data) ?? form("map", "", each(Object.entries(data)));
  throw new Error(`${inspect(data, { depth: 0 })} cannot be given to a program.`);
}

/** Any list becomes an array, and any map or object with text for its keys a plain object. */
export function toPlain(value: Value): unknown {
  if (typeof value !== "object" || value === null) return value;
  const items = itemsIn(value);
  if (items) return items.map(toPlain);
  if (isOfKind(value, "integer")) return BigInt(value.text);
  if (isOfKind(value, "set")) return new Set(value.items.map(toPlain));
  if (isOfKind(value, "constant")) return value.text;
  const pairs = pairsIn(value)?.map(([key, item]) => [toPlain(key), toPlain(item)] as const);
  if (pairs)
    return pairs.every(([key]) => typeof key === "string") ? Object.fromEntries(pairs) : new Map(pairs);
  return numberIn(value) ?? null;
}
