// What the reference printed in reply to one input, while its facts are being found.

import { isFiller, stem } from "../../checks/facts/english.ts";
import { type Span, stretchesOf, type Token, type Whole } from "../../checks/facts/tokens.ts";

export interface Printed {
  /** The number of its run. */
  run: number;
  text: string;
  /** As in checks/facts/exchange.ts. */
  question: string;
  isLast: boolean;
  typed: string[];
  /** Prompts, and lines that the author has ruled out. */
  ignored: Span[];
}

export interface Reply extends Printed {
  /** Pictures and texts. Those that are facts say so. */
  wholes: Whole[];
  /** Without the ignored ones. */
  tokens: Token[];
}

export function clausesOf({ tokens }: Reply): Token[][] {
  return stretchesOf(tokens, ({ clause }) => clause);
}

/** The same for clauses that differ only in their values, or in "is" and "are". */
export function wordingOf(clause: Token[]): string {
  const words = clause.flatMap(({ kind, text }) => {
    if (kind !== "word") return kind === "sign" ? [] : "#";
    return isFiller(text) && text !== "A" ? [] : stem(text);
  });
  return words.join(" ").replace(/#(?: #)+/g, "#");
}
