// Splits text into numbers, words and signs (punctuation), and records the line and clause of each.
import type { Fact } from "../../course/fact.ts";
import { numbersIn } from "../readers/numbers.ts";

export interface Span {
  index: number;
  length: number;
}

export interface Token extends Span {
  /** A "text" is a value like a number: something that was typed, or worked out from it. */
  kind: "number" | "text" | "word" | "sign";
  text: string;
  /** Set for numbers only. */
  value?: number;
  line: number;
  clause: number;
  /** Set if the sample marks this token as a fact. */
  fact?: Fact;
}

/** A span to keep as one token, whatever it contains. */
export type Whole = Span & Pick<Token, "kind" | "value" | "fact">;

/** A letter grade such as "B+" is one token. */
const PIECE = /[apAP]\.[mM](?!\p{L})|\p{Lu}[+-](?![\p{L}\d+-])|[\p{L}\p{M}]+(?:['’]\p{L}+)*|\n|\S/gu;
const CLAUSE_END = /^(?:[,;!?()|]|\.(?:\s|$)|[-–—] )/;

export function isValue({ kind }: Token): boolean {
  return kind === "number" || kind === "text";
}

export function isHalfOfDay({ text }: Token): boolean {
  return text === "AM" || text === "PM";
}

export function endOf({ index, length }: Span): number {
  return index + length;
}

/** Where `wholes` overlap, the earliest wins, and then the longest. */
export function tokensIn(text: string, wholes: Whole[] = []): Token[] {
  const tokens: Token[] = [];
  let [position, line] = [0, 0];
  const addPiecesUpTo = (end: number): void => {
    const stretch = text.slice(position, end);
    // The character before decides whether a dash is a minus.
    const numbers = numbersIn(
      text
        .charAt(position - 1)
        .replace(/\d/, "x")
        .padStart(1) + stretch,
      { glued: true },
    );
    let from = 0;
    for (const number of [...numbers, { index: stretch.length + 1, length: 0, value: 0 }]) {
      const start = Math.max(from, number.index - 1);
      for (const { 0: piece, index } of stretch.slice(from, start).matchAll(PIECE)) {
        const kind = /\p{L}/u.test(piece) ? "word" : "sign";
        if (piece === "\n") line++;
        else add({ kind, index: position + from + index, length: piece.length });
      }
      from = endOf(number) - 1;
      if (from > start && number.length > 0)
        add({ kind: "number", index: position + start, length: from - start, value: number.value });
    }
  };
  const add = ({ kind, index, length, value, fact }: Whole): void => {
    const own = text.slice(index, index + length);
    // After a time, "am" and "a.m." are one word, and not the verb.
    const followsATime = kind === "word" && tokens.at(-1)?.kind === "number" && /^[ap]\.?m$/i.test(own);
    tokens.push({
      kind,
      index,
      length,
      value,
      fact,
      text: followsATime ? own.replace(".", "").toUpperCase() : own,
      line,
      clause: 0,
    });
  };
  for (const whole of wholes.toSorted((a, b) => a.index - b.index || b.length - a.length)) {
    if (whole.index < position) continue;
    addPiecesUpTo(whole.index);
    add(whole);
    position = endOf(whole);
  }
  addPiecesUpTo(text.length);
  numberClauses(tokens, text);
  return tokens;
}

function numberClauses(tokens: Token[], text: string): void {
  let clause = 0;
  for (const [at, token] of tokens.entries()) {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (before && before.line !== token.line) clause++;
    token.clause = clause;
    const isInList = before && after && isValue(before) && isValue(after);
    if (isHalfOfDay(token)) clause++;
    if (token.kind === "sign" && !isInList && CLAUSE_END.test(text.slice(token.index, token.index + 2)))
      clause++;
  }
}

export function spanOf(tokens: Span[]): Span {
  const index = tokens[0]?.index ?? 0;
  return { index, length: endOf(tokens.at(-1) ?? { index, length: 0 }) - index };
}
