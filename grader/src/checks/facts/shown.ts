// Finds the values in the student's reply, and compares them with the expected ones.
import { spellsOut } from "./english.ts";
import { type Exchange, occurrencesOf, typedWords } from "./exchange.ts";
import { BY_POSITION, type Slots, slotsIn } from "./slots.ts";
import { isValue, type Token, tokensIn } from "./tokens.ts";

export interface Shown {
  exchange: Exchange;
  tokens: Token[];
  slots: Slots;
}

export type Agrees = (wanted: Token, found: Token) => boolean;

/** With more decimals than this, the sample has not rounded at all. */
const MAX_ROUNDED = 6;
/** What floating point may lose, relative to the number: in a float, and in a double. */
const [FLOAT_NOISE, DOUBLE_NOISE] = [1e-6, 4e-16];
const LONG_INTEGER = /^-?\d{16,}$/;

export function shownIn(exchange: Exchange): Shown {
  const { text, typed, values, sampleTokens } = exchange;
  const wanted = [...values.values()].flat();
  const texts = wanted.filter(({ kind }) => kind === "text").map((token) => token.text);
  // A typed single letter is not treated as a value, since it is often a word too ("a", "I").
  const echoes = typedWords(typed).filter(({ length }) => length > 1);
  const numbers = new Set(sampleTokens.flatMap(({ value }) => value ?? []));
  const tokens = tokensIn(text, occurrencesOf([...texts, ...echoes], text)).flatMap((token) =>
    token.kind === "number" && !numbers.has(token.value as number)
      ? (asTime(token, exchange.sample) ?? cutApart(token, numbers))
      : token,
  );
  return { exchange, tokens, slots: new Map([...slotsIn(tokens), ...likeTheSample(exchange, tokens)]) };
}

/**
 * If the output is bare numbers, as many as the sample has facts, match them in order. Nothing else shows
 * where a list ends.
 */
function likeTheSample({ values, sampleTokens }: Exchange, tokens: Token[]): Slots {
  const [facts, shown] = [sampleTokens.filter((one) => one.fact && isValue(one)), tokens.filter(isValue)];
  if (facts.length !== shown.length || tokens.some(({ kind }) => kind === "word")) return new Map();
  const standsFor = new Map(facts.map((fact, at) => [fact, shown[at] as Token]));
  return new Map(
    [...values].map(([role, own]) => [
      `${BY_POSITION}${role}`,
      own.map((fact) => standsFor.get(fact) as Token),
    ]),
  );
}

/** Where the sample has 22:30, "22.30" and "2230" are that time. */
function asTime(token: Token, sample: string): Token[] | undefined {
  const [, hours, minutes] = /^(\d\d?)\.?(\d\d)$/.exec(token.text) ?? [];
  if (!hours || !minutes || !new RegExp(`(?<!\\d)0?${Number(hours)}:${minutes}`).test(sample))
    return undefined;
  return [pieceOf(token, hours, 0), pieceOf(token, minutes, token.length - 2)];
}

function pieceOf(token: Token, text: string, offset: number): Token {
  return { ...token, text, index: token.index + offset, length: text.length, value: Number(text) };
}

/** Narrow columns run 50 and 449 together, and in a list "5,100" is two numbers. */
function cutApart(token: Token, wanted: Set<number>): Token[] {
  const pieces = /^[\d,]{4,300}$/.test(token.text)
    ? [...token.text.matchAll(/\d{1,3}?(?=(?:,?\d{3})*$)/g)]
    : [];
  if (pieces.length < 2 || wanted.size < 2 || !pieces.every(([digits]) => wanted.has(Number(digits))))
    return [token];
  return pieces.map(({ 0: text, index }) => pieceOf(token, text, index));
}

export function decimalsIn({ text }: Token): number {
  const [, decimals = "", exponent = "0"] =
    /\d*(?:\.(\d+))?(?:e([-+]?\d+))?\D*$/i.exec(text.slice(-40)) ?? [];
  return Math.max(0, decimals.length - Number(exponent));
}

export function isUnrounded(decimals: number): boolean {
  return decimals > MAX_ROUNDED;
}

/** How exact the sample's numbers are in one role. */
export interface Precision {
  /** The most that it shows, since it may leave out trailing zeros. */
  decimals: number;
  /** As from C++'s cout, which prints 3.33333 but 33.3333. */
  hasSixDigits: boolean;
}

export function precisionOf(tokens: Token[]): Precision {
  const digitsIn = ({ text }: Token): number => text.replace(/e.*|\D/gi, "").replace(/^0+/, "").length;
  const numbers = tokens.filter(({ kind, text }) => kind === "number" && text.includes("."));
  const decimals = tokens.reduce((most, token) => Math.max(most, decimalsIn(token)), 0);
  const full = numbers.filter((token) => digitsIn(token) === 6);
  const isShort = (token: Token): boolean =>
    digitsIn(token) <= 6 && !/0$/.test(token.text.replace(/e.*/i, ""));
  return { decimals, hasSixDigits: numbers.every(isShort) && new Set(full.map(decimalsIn)).size > 1 };
}

export function agreement({ decimals, hasSixDigits }: Precision, ignoresCase: boolean): Agrees {
  return (wanted, found) => {
    if (wanted.kind !== found.kind) return false;
    if (wanted.kind === "text")
      return ignoresCase
        ? wanted.text.toLowerCase() === found.text.toLowerCase()
        : wanted.text === found.text;
    const tolerance = wanted.fact?.tolerance;
    if (tolerance === undefined && LONG_INTEGER.test(wanted.text))
      return wanted.text === found.text.replace(/[,_']|\.0+$/g, "");
    const [ours, theirs] = [wanted.value as number, found.value as number];
    const noise = Math.max(1, Math.abs(ours)) * (isUnrounded(decimals) ? FLOAT_NOISE : DOUBLE_NOISE);
    const own = hasSixDigits ? Math.min(decimals, 5 - Math.floor(Math.log10(Math.abs(ours)))) : decimals;
    return Math.abs(ours - theirs) <= (tolerance ?? 0.5 * 10 ** -own) + noise;
  };
}

/** Whether the reply says "no" for 0, or "three" for 3. */
export function isSpeltOut({ tokens }: Shown, [wanted, another]: Token[]): boolean {
  return !another && tokens.some((token) => !isValue(token) && spellsOut(token.text, wanted?.value ?? -1));
}
