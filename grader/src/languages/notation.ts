// Kept separate from language.ts, so that the types for rules do not depend on the parser's types.

/** How a language writes values, for messages. */
export interface Notation {
  nothing: string;
  booleans: [no: string, yes: string];
  quote: string;
  /** Between a key and its value. */
  entry: string;
  /** Around the items of a set. */
  set: [before: string, after: string];
  hasTuples: boolean;
  /** Whether 2.0 differs from 2. */
  marksDecimals: boolean;
  /** Before the call of a constructor. */
  constructs: string;
  /** A sentence on how a constructor is declared. */
  constructorRule: string;
  /** The language's keyword: "throw" or "raise". */
  throws: string;
}
