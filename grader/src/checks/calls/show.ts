// Writes calls and values as the student's language does.
import { printable } from "../../base/text.ts";
import { type Expression, isForm, type Statement } from "../../course/value.ts";
import type { Notation } from "../../languages/notation.ts";

const MAX_SHOWN = 120;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\t": "\\t", "\r": "\\r", "\\": "\\\\" };
const UNREADABLE: Record<string, string> = {
  circular: "a value that contains itself",
  huge: "a value that is far too large to check",
  deep: "a value that is nested far too deeply to check",
};

/** Short enough for a message. */
export function show(expression: Expression, notation: Notation): string {
  const text = printable(write(expression, notation, MAX_SHOWN));
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN - 1)}…` : text;
}

/** `spelling` is the student's own for what the statement calls. */
export function showStatement(
  { expression, stores }: Statement,
  notation: Notation,
  spelling?: string,
): string {
  const isCall = isForm(expression) && (expression.kind === "call" || expression.kind === "method");
  return (
    (stores ? `${stores} = ` : "") +
    show(isCall && spelling ? { ...expression, text: spelling } : expression, notation)
  );
}

/** In full, or at least as far as `room` characters. */
export function write(expression: Expression, notation: Notation, room: number = Infinity): string {
  const one = (part: Expression | undefined): string => write(part ?? null, notation, room);
  const all = (parts: Expression[], each: (part: Expression) => string = one): string =>
    parts.slice(0, room).map(each).join(", ");
  const pairs = (parts: Expression[], key: (part: Expression) => string, sign: string): string =>
    all(parts, (pair) => `${key((pair as Expression[])[0] ?? null)}${sign}${one((pair as Expression[])[1])}`);

  if (expression === null) return notation.nothing;
  if (typeof expression === "boolean") return notation.booleans[Number(expression)] as string;
  if (typeof expression === "number") return String(expression);
  if (typeof expression === "string") return quoted(expression.slice(0, room), notation.quote);
  if (Array.isArray(expression)) return `[${all(expression)}]`;
  const { kind, text, items } = expression;
  const [owner, ...rest] = items;
  switch (kind) {
    case "decimal":
    case "float":
      return /^-?\d+$/.test(text) && notation.marksDecimals ? `${text}.0` : text;
    case "tuple":
      return notation.hasTuples ? `(${all(items)}${items.length === 1 ? "," : ""})` : one(items);
    case "set":
      return items.length === 0 && notation.hasTuples ? "set()" : notation.set.join(all(items));
    case "map":
      return `{${pairs(items, one, notation.entry)}}`;
    case "object":
      return items.length > 0 ? `${text}(${pairs(items, String, "=")})` : `<${text}>`;
    case "undefined":
      return "undefined";
    case "call":
      return `${/^\p{Lu}/u.test(text) ? notation.constructs : ""}${text}(${all(items)})`;
    case "builtin":
      return `${text}(${all(items)})`;
    case "method":
      return `${one(owner)}.${text}(${all(rest)})`;
    case "field":
      return `${one(owner)}.${text}`;
    case "assignment":
      return `${one(owner)}.${text} = ${all(rest)}`;
    case "item":
      return `${one(owner)}[${all(rest)}]`;
    default:
      return UNREADABLE[kind] ?? text;
  }
}

function quoted(text: string, usual: string): string {
  const quote = text.includes(usual) && !text.includes('"') ? '"' : usual;
  const escaped = text.replace(/[\\"'\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0]/gu, (character) => {
    if (/["']/.test(character)) return character === quote ? `\\${quote}` : character;
    const units = character.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return ESCAPES[character] ?? units.join("");
  });
  return quote + escaped + quote;
}
