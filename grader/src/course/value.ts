// Values and calls in no particular language. They are plain JSON, and go to a program and come back as they are.

/** Whatever JSON has no form of its own for. */
export interface Form<Kind extends string, Item> {
  kind: Kind;
  text: string;
  items: Item[];
}

/**
 * A plain number is a safe integer or has decimals. Other numbers are text: a larger "integer", a "decimal" such as
 * 2.0 or NaN, a less exact "float", and the "int" of C, which may stand for true or false. The items of a "map" or an "object" are [key, value] pairs, and the text
 * of an "object" names its class. A "constant" is a member of an enum, or the like.
 */
const VALUE_KINDS = [
  ...["integer", "decimal", "float", "int", "tuple", "set", "map", "object", "constant", "undefined"],
  // In place of a value that cannot be handed over.
  ...["circular", "huge", "deep"],
] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

type Scalar = null | boolean | number | string;
export type Value = Scalar | Value[] | Form<ValueKind, Value>;

/**
 * The text is the name that is used. The first item of a "method", "field", "assignment" or "item" is the object, and
 * the other items are arguments. A "builtin" is str, len or print.
 */
type Operation = "variable" | "call" | "method" | "field" | "assignment" | "item" | "builtin";
export type Expression = Scalar | Expression[] | Form<ValueKind | Operation, Expression>;

/** One line for a program's code to carry out. */
export interface Statement {
  expression: Expression;
  /** The variable that gets its value. */
  stores?: string;
  /** Whether its value is handed back. */
  shows?: boolean;
  /** It starts a case, so the variables of the last one are forgotten. */
  isFirst?: boolean;
}

export const MAX_DEPTH = 100;

export function form<Kind extends string, Item = never>(
  kind: Kind,
  text: string = "",
  items: Item[] = [],
): Form<Kind, Item> {
  return { kind, text, items };
}

export function isForm<Some extends Expression | undefined>(
  value: Some,
): value is Extract<Some, { kind: string }> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The expression and all its parts. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts)
    for (const item of Array.isArray(part) ? part : isForm(part) ? part.items : []) parts.push(item);
  return parts;
}

/** For what comes out of a student's process. */
export function isValue(data: unknown, depth: number = 0): data is Value {
  if (typeof data !== "object" || data === null) return data !== undefined;
  // A map nests twice for each level.
  if (depth > 3 * MAX_DEPTH) return false;
  if (Array.isArray(data)) return data.every((item) => isValue(item, depth + 1));
  const { kind, text, items } = data as Form<ValueKind, unknown>;
  if (!VALUE_KINDS.includes(kind) || typeof text !== "string" || !Array.isArray(items)) return false;
  if (kind === "integer" && !/^-?\d+$/.test(text)) return false;
  const hasPairs = kind === "map" || kind === "object";
  return (
    (!hasPairs || items.every((pair) => Array.isArray(pair) && pair.length === 2)) &&
    isValue(items, depth + 1)
  );
}
