import { once } from "../../base/collections.ts";
import { numberMatches } from "../readers/numbers.ts";
import type { PromptToken, Token } from "./tokens.ts";

export interface Difference {
  /** In the compared text. */
  position: number;
  /** What should have come there; absent if the text should have ended. */
  token?: Token;
}

/** Where a prompt that starts at this position of the compared text may end. */
export type PromptEnds = (token: PromptToken, start: number) => Iterable<number>;

/** "1,000" may be one number, or a number and the rest of a list. */
const NUMBERS = {
  integer: [/[-+−]?\d+/y, /[-+−]?\d{1,3}(?:,\d{3})+(?!\d)/y],
  number: [/[-+−]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?/y, /[-+−]?\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?/y],
};

/**
 * Follows every way in which the tokens can match at once, so no output can make it backtrack for ever.
 * With `prefixOnly`, text may be left over.
 */
export function firstDifference(
  tokens: Token[],
  text: string,
  prefixOnly: boolean,
  promptEnds: PromptEnds = () => [],
): Difference | undefined {
  const inNumbers = once(() => placesInsideNumbers(text));
  let positions = [0];
  for (const token of tokens) {
    const reached =
      token.kind === "any prompt"
        ? skipPrompts(token, positions, promptEnds)
        : advance(token, text, positions, inNumbers);
    if (reached.length === 0) return { position: likeliest(token, text, positions), token };
    positions = reached;
  }
  const furthest = positions.at(-1) ?? 0;
  return prefixOnly || furthest === text.length ? undefined : { position: furthest };
}

/** For each position, whether a number has begun before it and goes on after it. */
function placesInsideNumbers(text: string): Uint8Array {
  const inside = new Uint8Array(text.length);
  for (const { 0: number, index } of numberMatches(text)) inside.fill(1, index + 1, index + number.length);
  return inside;
}

function skipPrompts(token: PromptToken, positions: number[], promptEnds: PromptEnds): number[] {
  const reached = new Set<number>();
  for (const at of positions) {
    for (const end of promptEnds(token, at)) {
      if (reached.has(end)) break;
      reached.add(end);
    }
  }
  return [...new Set([...reached, ...(token.line.isDoubtful ? [] : positions)])].sort((a, b) => a - b);
}

/** Positions are in ascending order, before and after. */
function advance(token: Token, text: string, positions: number[], inNumbers: () => Uint8Array): number[] {
  const reached = new Set<number>();
  let covered = -1;
  const isLineStart = (at: number): boolean => at === 0 || text[at - 1] === "\n";
  const isLineEnd = (at: number): boolean => at === text.length || text[at] === "\n";
  // A hole takes a number whole or not at all, so that {{text}}2.10 matches neither 92.10 nor -2.10.
  const mayStart = (at: number): boolean => !inNumbers()[at] || !/\d/.test(text.charAt(at - 1));
  const mayEnd = (at: number): boolean => !inNumbers()[at] || /[.,]/.test(text.charAt(at));

  for (const at of positions) {
    /** Adds every position after this one for as long as `continues` holds. */
    const addRun = (continues: (character: string) => boolean): void => {
      if (!mayStart(at)) return;
      for (covered = Math.max(covered, at); covered < text.length && continues(text.charAt(covered)); )
        if (mayEnd(++covered)) reached.add(covered);
    };
    switch (token.kind) {
      case "texts":
        for (const option of token.options) if (text.startsWith(option, at)) reached.add(at + option.length);
        break;
      case "space":
        if (text[at] === " ") reached.add(at + 1);
        else if (isLineStart(at) || isLineEnd(at) || text[at - 1] === " ") reached.add(at);
        break;
      case "spacing":
        if (text.startsWith(token.text, at)) reached.add(at + token.text.length);
        if (isLineEnd(at)) reached.add(at);
        break;
      case "empty lines":
        reached.add(at);
        for (covered = Math.max(covered, at); text[covered] === "\n"; ) reached.add(++covered);
        break;
      case "line end":
        if (text[at] === "\n") reached.add(at + 1);
        else if (isLineStart(at) || at === text.length) reached.add(at);
        break;
      case "gap":
        reached.add(/\s/.test(text.charAt(at)) ? at + 1 : at);
        break;
      case "integer":
      case "number":
        if (/\d\d/.test(text.slice(Math.max(0, at - 1), at + 1))) break;
        for (const pattern of NUMBERS[token.kind]) {
          pattern.lastIndex = at;
          if (pattern.test(text)) reached.add(pattern.lastIndex);
        }
        break;
      case "rule":
        addRun((character) => character === token.text);
        break;
      case "word":
        addRun((character) => /\S/.test(character));
        break;
      case "text":
        addRun((character) => character !== "\n");
        break;
      case "lines":
        reached.add(at).add(text.length);
        for (covered = Math.max(covered, at); covered < text.length; )
          if (isLineStart(++covered)) reached.add(covered);
        break;
    }
  }
  return [...reached].sort((a, b) => a - b);
}

/** After a wide hole there are many places where the token failed. The one that got furthest into it was meant. */
function likeliest(token: Token, text: string, positions: number[]): number {
  const options = token.kind === "texts" ? token.options : [];
  const matched = (at: number): number =>
    Math.max(
      0,
      ...options.map((option) => [...option].findIndex((_, index) => option[index] !== text[at + index])),
    );
  return positions.reduce((chosen, at) => (matched(at) >= matched(chosen) ? at : chosen));
}
