// What the reference printed in reply to one input, while its facts are being found.

import { stretchesOf } from "../../base/collections.ts";
import { isFiller, stem } from "../../checks/facts/english.ts";
import type { Span, Token, Whole } from "../../checks/facts/tokens.ts";

export interface Printed {
  /** The number of its run. */
  run: number;
  text: string;
  /** As in checks/facts/exchange.ts. */
  question: string;
  isLast: boolean;
  typed: string[];
  /** Prompts, and text that the recipe's `ignore` excludes. */
  ignored: Span[];
}

export interface Reply extends Printed {
  /** Pictures and texts, each kept as one token. Those that are facts have `fact` set. */
  wholes: Whole[];
  /** Excludes the tokens inside `ignored`. */
  tokens: Token[];
}

export function clausesOf({ tokens }: Reply): Token[][] {
  return stretchesOf(tokens, ({ clause }) => clause);
}

/** A key that is equal for clauses that differ only in their values, or in filler words such as "is" and "are". */
export function wordingOf(clause: Token[]): string {
  const words = clause.flatMap(({ kind, text }) => {
    if (kind !== "word") return kind === "sign" ? [] : "#";
    return isFiller(text) && text !== "A" ? [] : stem(text);
  });
  return words.join(" ").replace(/#(?: #)+/g, "#");
}
