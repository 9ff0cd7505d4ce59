// Reads amounts that come in one unit or in several, such as "1124.55 kg" and "1 t 124 kg 550 g", or "1 h 5 min".
import { sum } from "../../base/collections.ts";
import { type FoundNumber, numbersIn } from "./numbers.ts";

export interface Unit {
  /** Its spellings, in lower case. */
  name: RegExp;
  /** In the smallest unit. */
  size: number;
}

interface Part extends FoundNumber {
  unit: number;
}

export interface Amount {
  /** In the smallest unit. */
  value: number;
  /** What the last digit printed is worth. */
  precision: number;
  parts: Part[];
  /** The amount beside it that it should equal, as in "90 min (1 h 30 min)". */
  otherForm?: Amount;
  /** A part that belongs in the next larger unit, as in "1 h 60 min", or that is negative. */
  uncarried?: Part;
  index: number;
  length: number;
}

/** Among more numbers than this, the right one would be there by luck. */
const MAX_NUMBERS = 60;
const JOINERS = String.raw`\b(?:and|or|i\.e|that is|which is|in|about|metric)\b`;
const PER = /^(?:\/|per)\s*(?:m|sq|h|sec|day|\p{L}\b)/u;

/** `units` has the largest first. Where no number has a unit, as in a table, each is taken to be in the `usual` one. */
export function amountsIn(text: string, units: Unit[], usual?: number): Amount[] {
  const names = `(?:metric )?(${units.map(({ name }) => name.source).join("|")})(?![a-z])`;
  const unitAfter = new RegExp(String.raw`^\s*${names}(?:\(s\))?\s*(?<rest>.*)`);
  const unitBefore = new RegExp(String.raw`\b${names}[)\]]?\s*[:=]\s*$`);
  const sizeOf = (word: string): number | undefined =>
    units.find(({ name }) => new RegExp(`^(?:${name.source})$`).test(word))?.size;

  const withUnit = (number: FoundNumber): Part[] => {
    const after = unitAfter.exec(number.after);
    const [before, rest = ""] = [unitBefore.exec(number.before), after?.groups?.rest];
    const unit = sizeOf((before && (!after || /^[:=]/.test(rest)) ? before : after)?.[1] ?? "");
    return unit && !PER.test(rest) ? [{ ...number, unit }] : [];
  };
  const between = (first: Pick<Amount, "index" | "length">, second: Pick<Amount, "index">): string =>
    text.slice(first.index + first.length, second.index).replace("(s)", "");
  const unitsAndJoiners = new RegExp(`${JOINERS}|(?<![a-z])${names}`, "gi");
  const onlyJoins = (gap: string): boolean => !/[\p{L}\d]/u.test(gap.replace(unitsAndJoiners, ""));

  const isNextPart = (previous: Part, part: Part): boolean => {
    // The label may come again before each part, as in "Total kg: 2, total g: 90".
    const gap = between(previous, part).replace(/\p{L}+(?: \p{L}+)?(?= \(?\p{L}+\)? ?[:=]\s*$)/u, "");
    const isJoined =
      onlyJoins(gap) &&
      !/[(]|\bor\b|\w = /.test(gap) &&
      (!gap.includes("\n") || unitBefore.test(part.before));
    // "1 kg, 1000 g" is one weight twice, but "3 t 1 kg 1000 g" is not.
    const isFirst = groups.at(-1)?.length === 1;
    const isRestated =
      isFirst && part.value !== 0 && part.value * part.unit === previous.value * previous.unit;
    return isJoined && !isRestated && previous.unit > part.unit && Number.isInteger(previous.value);
  };

  const numbers = numbersIn(text, { thousands: true, glued: true });
  if (numbers.length > MAX_NUMBERS) return [];
  const groups: Part[][] = [];
  for (const part of numbers.flatMap(withUnit)) {
    const previous = groups.at(-1)?.at(-1);
    if (previous && isNextPart(previous, part)) groups.at(-1)?.push(part);
    else groups.push([part]);
  }
  if (groups.length === 0)
    return usual ? bare(numbers, units, usual).map((parts) => amountOf(parts, text, units)) : [];

  const amounts = groups.map((parts) => amountOf(parts, text, units));
  for (const [at, amount] of amounts.entries()) {
    const previous = amounts[at - 1];
    if (!previous || previous.otherForm || !onlyJoins(between(previous, amount))) continue;
    const isSameForm = (a: Amount, b: Amount): boolean =>
      a.parts.length > 1
        ? b.parts.length > 1
        : a.parts[0]?.unit === b.parts.at(-1)?.unit && b.parts.length === 1;
    if (!isSameForm(previous, amount)) [previous.otherForm, amount.otherForm] = [amount, previous];
  }
  return amounts;
}

/** Each number by itself, and each stretch that has a number for every unit. */
function bare(numbers: FoundNumber[], units: Unit[], usual: number): Part[][] {
  return numbers.flatMap((number, at) => {
    const stretch = numbers.slice(at, at + units.length);
    const parts = stretch.map((part, nth) => ({ ...part, unit: (units[nth] as Unit).size }));
    return [[{ ...number, unit: usual }], ...(stretch.length === units.length ? [parts] : [])];
  });
}

function amountOf(parts: Part[], text: string, units: Unit[]): Amount {
  const [first, last] = [parts[0], parts.at(-1)] as [Part, Part];
  const written = text.slice(last.index, last.index + last.length);
  const [, decimals = "", exponent = "0"] = /(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(written) ?? [];
  const digit = last.unit * 10 ** (Number(exponent) - decimals.length);
  return {
    value: sum(parts.map(({ value, unit }) => value * unit)),
    // "2 t" has left out parts that are 0, and is not 2.4 t rounded.
    precision: decimals ? digit : Math.min(digit, units[1]?.size ?? digit),
    parts,
    uncarried: parts
      .slice(1)
      .find(
        ({ value, unit }) =>
          value < 0 || value * unit >= (units.findLast(({ size }) => size > unit) as Unit).size,
      ),
    index: first.index,
    length: last.index + last.length - first.index,
  };
}
