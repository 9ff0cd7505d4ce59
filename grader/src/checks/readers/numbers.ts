export interface FoundNumber {
  value: number;
  /** Where it stands in the text, so that a failure can point at it. */
  index: number;
  length: number;
  /** The words around it, as far as its line goes, in lower case. */
  before: string;
  after: string;
}

const CONTEXT = 40;
const CURRENCY = String.raw`(?:\p{Lu}{0,2}\p{Sc}|USD|EUR|GBP|CHF|Rs\.?) {0,8}`;
// A dash is a minus sign unless it joins two things. It may stand before a currency, as in -$5.50.
const SIGN = String.raw`(?<sign>(?<![\p{L}\d)\-−–])[-−–](?:${CURRENCY})?)?`;
const SPACER = "['’_\u00a0\u2009\u202f]";
/** 1.234,50 and 5,50 €. Without such a sign of it, a comma between digits is not a decimal mark. */
const DECIMAL_COMMA = String.raw`[1-9]\d{0,2}(?:(?:\.|${SPACER})\d{3})+,\d\d?(?![.,]?\d)|\d{1,15},\d\d(?=\s?€)|(?<=€\s?)\d+,\d\d(?!,?\d)`;
const SPACED = String.raw`[1-9]\d{0,2}(?:${SPACER}\d{3})+(?!\d)`;
const LAKHS = String.raw`(?<=(?:₹|Rs\.?) ?)\d\d?(?:,\d\d)+,\d{3}(?!\d)`;
const THOUSANDS = String.raw`[1-9]\d{0,2}(?:,\d{3}){1,8}`;
/** Not part of a longer list, nor a pair in brackets such as (10,200). No number of a pair starts as in (1,000). */
const CLEAR_THOUSANDS = String.raw`(?<!\d,)(?!(?<=[(\[{]-?)[1-9]\d{0,2}(?:,[1-9]\d\d){1,8}[)\]}])${THOUSANDS}(?!,?\d)`;

function numberPattern(...groupings: string[]): RegExp {
  const whole = [...groupings, SPACED, String.raw`\d+`].join("|");
  const point = String.raw`(?:(?:${whole})(?:\.\d+)?|(?<![\p{L}\d.])\.\d+)(?:[eE][-+]?\d+)?`;
  return new RegExp(`${SIGN}(?:(?<comma>${DECIMAL_COMMA})|(?<point>${point}))`, "gu");
}

const PATTERNS = new Map([
  [undefined, numberPattern(LAKHS, CLEAR_THOUSANDS)],
  [true, numberPattern(LAKHS, String.raw`${THOUSANDS}(?!\d)`)],
  [false, numberPattern()],
]);

export interface NumberOptions {
  /** Whether "1,000" is one number or two. By default it is one, unless it is part of a list. */
  thousands?: boolean;
  /** Read the digits in "R1" or "2t90kg" too. By default they are part of a name, as in "x1". */
  glued?: boolean;
}

/** Where the numbers stand in a text, signs included. */
export function numberMatches(text: string, thousands?: boolean): IterableIterator<RegExpExecArray> {
  return text.matchAll(PATTERNS.get(thousands) as RegExp);
}

/** The numbers in a text, in order. */
export function numbersIn(text: string, { thousands, glued = false }: NumberOptions = {}): FoundNumber[] {
  const numbers: FoundNumber[] = [];
  for (const { 0: written, index, groups: { sign, comma, point = "" } = {} } of numberMatches(
    text,
    thousands,
  )) {
    if (!glued && /\p{L}/u.test(text.charAt(index - 1))) continue;
    const size = Number(
      comma ? comma.replace(/[^\d,]/g, "").replace(",", ".") : point.replace(/[^\d.eE+-]/g, ""),
    );
    const end = index + written.length;
    const before = text.slice(Math.max(0, index - CONTEXT), index);
    numbers.push({
      value: sign ? 0 - size : size,
      index,
      length: written.length,
      before: before.slice(before.lastIndexOf("\n") + 1).toLowerCase(),
      after: (text.slice(end, end + CONTEXT).split("\n", 1)[0] ?? "").toLowerCase(),
    });
  }
  return numbers;
}

export function valuesIn(text: string, options?: NumberOptions): number[] {
  return numbersIn(text, options).map(({ value }) => value);
}

/** The text with letter case, spacing and numbers evened out: the same for "Guess 1:" and "guess  2: ". */
export function wording(text: string): string {
  return text
    .toLowerCase()
    .replace(/[-−](?=\p{Sc}\d)/gu, "")
    .replace(/[-+−]?\d+(?:[.,]\d+)*(?:st|nd|rd|th)?/g, "#")
    .replace(/\s+/g, " ")
    .trim();
}
