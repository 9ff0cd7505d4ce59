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
// A dash is a minus sign unless it joins two things.
const SIGN = String.raw`(?:(?<![\p{L}\d)-])[-−])?`;
const FRACTION = String.raw`(?:\.\d+)?(?:[eE][-+]?\d+)?`;
const PLAIN = new RegExp(String.raw`${SIGN}\d+${FRACTION}`, "gu");
const GROUPED = new RegExp(String.raw`${SIGN}(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)${FRACTION}`, "gu");

export interface NumberOptions {
  /** Read "1,000" as one number, not two. */
  thousands?: boolean;
  /** Read the digits in "R1" or "2t90kg" too. By default they are part of a name, as in "x1". */
  glued?: boolean;
}

/** The numbers in a text, in order. */
export function numbersIn(
  text: string,
  { thousands = false, glued = false }: NumberOptions = {},
): FoundNumber[] {
  const matches = [...text.matchAll(thousands ? GROUPED : PLAIN)];
  const free = glued ? matches : matches.filter(({ index }) => !/\p{L}/u.test(text.charAt(index - 1)));
  return free.map(({ 0: digits, index }) => {
    const end = index + digits.length;
    const before = text.slice(Math.max(0, index - CONTEXT), index);
    return {
      // Adding 0 turns -0 into 0.
      value: Number(digits.replaceAll(",", "").replace("−", "-")) + 0,
      index,
      length: digits.length,
      before: before.slice(before.lastIndexOf("\n") + 1).toLowerCase(),
      after: (text.slice(end, end + CONTEXT).split("\n", 1)[0] ?? "").toLowerCase(),
    };
  });
}

export function valuesIn(text: string): number[] {
  return numbersIn(text).map(({ value }) => value);
}

/** The text with letter case, spacing and numbers evened out: the same for "Guess 1:" and "guess  2: ". */
export function wording(text: string): string {
  return text
    .toLowerCase()
    .replace(/[-+−]?\d+(?:[.,]\d+)*(?:st|nd|rd|th)?/g, "#")
    .replace(/\s+/g, " ")
    .trim();
}
