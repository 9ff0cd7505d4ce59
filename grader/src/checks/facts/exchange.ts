import { escapeRegExp } from "../../base/text.ts";
import type { Fact } from "../../course/fact.ts";
import type { ExpectedLine } from "../../course/transcript.ts";
import { numbersIn } from "../readers/numbers.ts";
import { isFiller } from "./english.ts";
import { rolesIn } from "./roles.ts";
import { type Span, type Token, tokensIn, type Whole } from "./tokens.ts";

export interface Given {
  /** The sample's lines. */
  lines: ExpectedLine[];
  /** What they reply to, such as the wording of a prompt. Replies to one question are compared with each other. */
  question: string;
  /** Whether the sample ends here. */
  isLast: boolean;
  /** The arguments, and the lines typed so far. */
  typed: string[];
  /** What the student's program printed instead of `lines`. */
  text: string;
  /** What the program printed before the first input. Empty if this reply is that opening text. */
  opening: string;
}

export interface Exchange extends Given {
  sample: string;
  sampleTokens: Token[];
  /** The numbers and texts that are facts, by role (see roles.ts). */
  values: Map<string, Token[]>;
  /**
   * Maps a role's facts to all its values, constants included. A program may print or omit a column's
   * constant first row.
   */
  withConstants: Map<Token[], Token[]>;
  outcomes: Token[];
  /** A token for each row. */
  picture: Token[];
}

/** Why a reply is not right. */
export interface Objection {
  exchange: Exchange;
  /** Which of the reply's facts it is about. */
  fact?: string;
  /** Partial credit for that fact, from 0 to 1. */
  credit?: number;
  message: string;
  at?: Span;
  note?: string;
  unsure?: boolean;
  /** The answer is right here only by coincidence, so other cases show the mistake better. */
  isLucky?: boolean;
}

export interface Reading {
  /** Lists may be in any order. */
  anyOrder: boolean;
}

/** Lines such as "DEBUG: x = 3", which are ignored. */
const DEBUG_LINE = /^[^\p{L}\n]{0,20}(?:debug|dbg|trace)\b.*/gimu;

export function exchangesOf(givens: Given[]): Exchange[] {
  const marked = givens.map(({ lines }) => sampleOf(lines));
  // A word such as "rock" counts as a value if it always comes from the input, and otherwise as an outcome.
  const isPicked = new Map<string, boolean>();
  for (const [index, { facts }] of marked.entries()) {
    const typed = givens[index]?.typed ?? [];
    const words = new Set([...typed, ...typedWords(typed)].map((word) => word.trim().toLowerCase()));
    for (const { fact } of facts) {
      const word = fact.text.toLowerCase();
      isPicked.set(word, isPicked.get(word) !== false && fact.others.length === 0 && words.has(word));
    }
  }

  const sampled = givens.map((given, index) => {
    const { sample, facts } = marked[index] as ReturnType<typeof sampleOf>;
    const wholes = facts.map((span): Whole => ({ ...span, ...kindOf(span.fact, given.typed, isPicked) }));
    const echoes = occurrencesOf(
      typedWords(given.typed).filter((word) => !isFiller(word)),
      sample,
    ).filter(
      (echo) =>
        !facts.some(({ index, length }) => echo.index < index + length && index < echo.index + echo.length),
    );
    return { ...given, sample, tokens: tokensIn(sample, [...wholes, ...echoes]) };
  });
  const roles = rolesIn(sampled);
  return sampled.map(({ tokens, text, ...rest }, index) => {
    const values = [...(roles[index] ?? [])]
      .map(([role, all]) => ({ role, all, facts: all.filter(({ fact }) => fact) }))
      .filter(({ facts }) => facts.length > 0);
    return {
      ...rest,
      text: rest.sample.match(DEBUG_LINE)
        ? text
        : text.replace(DEBUG_LINE, (line) => " ".repeat(line.length)),
      sampleTokens: tokens,
      values: new Map(values.map(({ role, facts }) => [role, facts])),
      withConstants: new Map(
        values.flatMap(({ all, facts }) => (all.length > facts.length ? [[facts, all]] : [])),
      ),
      outcomes: tokens.filter(({ kind, fact }) => fact && kind === "word"),
      picture: tokens.filter(({ kind, fact }) => fact && kind === "sign"),
    };
  });
}

function sampleOf(lines: ExpectedLine[]): { sample: string; facts: (Span & { fact: Fact })[] } {
  let sample = "";
  const facts: (Span & { fact: Fact })[] = [];
  for (const { parts } of lines) {
    for (const part of parts) {
      const text = part.kind === "literal" ? part.text : "_";
      if (part.kind === "literal" && part.fact)
        facts.push({ index: sample.length, length: text.length, fact: part.fact });
      sample += text;
    }
    sample += "\n";
  }
  return { sample, facts };
}

function kindOf(fact: Fact, typed: string[], isPicked: Map<string, boolean>): Pick<Token, "kind" | "value"> {
  if (fact.isExact) return { kind: "text" };
  const [number, another] = numbersIn(fact.text);
  const isNumber = number && !another && !/\p{L}/u.test(fact.text.replace(/\de[-+]?\d/i, ""));
  if (isNumber) return { kind: "number", value: number.value };
  const letters = fact.text.match(/[\p{L}\d]/gu) ?? [];
  const isDrawn =
    letters.every((letter) => typed.includes(letter)) && (letters.length !== 1 || fact.text.length > 1);
  if (isDrawn) return { kind: "sign" };
  return { kind: isPicked.get(fact.text.toLowerCase()) ? "text" : "word" };
}

export function typedWords(typed: string[]): string[] {
  return typed.flatMap((line) => line.match(/\p{L}[\p{L}\p{M}\d']*/gu) ?? []);
}

export function typedNumbers(typed: string[]): number[] {
  return typed.flatMap((line) => numbersIn(line, { thousands: false }).map(({ value }) => value));
}

/** Finds whole-word occurrences of any of `texts` in `text`. */
export function occurrencesOf(texts: string[], text: string, flags: "gu" | "giu" = "giu"): Whole[] {
  const options = [...new Set(texts)]
    .filter((one) => one.trim())
    .sort((a, b) => b.length - a.length)
    .map((one) => {
      const [before, after] = [/^[\p{L}\d]/u, /[\p{L}\d]$/u].map((edge) => edge.test(one));
      return `${before ? "(?<![\\p{L}\\d])" : ""}${escapeRegExp(one)}${after ? "(?![\\p{L}\\d])" : ""}`;
    });
  if (options.length === 0) return [];
  const found = text.matchAll(new RegExp(options.join("|"), flags));
  return Array.from(found, ({ 0: { length }, index }) => ({ kind: "text", index, length }));
}

/** The sample's line that has this token, for a message. */
export function sampleLine({ sample }: Exchange, { index }: Span): string {
  return sample.slice(sample.lastIndexOf("\n", index) + 1, sample.indexOf("\n", index));
}
