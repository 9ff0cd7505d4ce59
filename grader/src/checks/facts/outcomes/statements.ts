// Turns words into claims: "8 is not prime", "non-prime" and "Prime: no" all claim "-prim".
import { stretchesOf } from "../../../base/collections.ts";
import { answerIn, isConjunction, isFiller, isNegator, stem, withoutPrefix } from "../english.ts";
import { type Span, spanOf, type Token } from "../tokens.ts";

export interface Claim extends Span {
  /** A word stem, with a leading "-" if it is negated. */
  word: string;
  isFiller: boolean;
  /** Shared by words that have no value or punctuation between them. A phrase must lie within one stretch. */
  stretch: number;
}

export interface Statement extends Span {
  line: number;
  claims: Claim[];
  /** The same for two statements that differ only in their values. */
  wording: string;
}

export const YES = "yes";

export function denied(word: string): string {
  return word.startsWith("-") ? word.slice(1) : `-${word}`;
}

export function statementsIn(tokens: Token[]): Statement[] {
  let part = 0;
  const parts = stretchesOf(tokens, (token) => {
    if (/^[:=>]$/.test(token.text) || isConjunction(token.text)) part++;
    return `${token.clause} ${part}`;
  }).map((own) => own.filter(({ kind }) => kind !== "sign"));

  const statements: Statement[] = [];
  for (const own of parts.filter(({ length }) => length > 0)) {
    const { line, text, kind } = own.at(-1) as Token;
    const answer = kind === "word" ? answerIn(text) : undefined;
    const claims = claimsOf(answer === undefined ? own : own.slice(0, -1), own);
    const statement = { ...spanOf(own), line, claims, wording: "" };
    if (answer !== undefined) {
      const question =
        claims.length === 0 && statements.at(-1)?.line === line ? statements.at(-1) : statement;
      if (!answer) for (const claim of question?.claims ?? []) claim.word = denied(claim.word);
      claims.push({
        ...spanOf(own.slice(-1)),
        word: answer ? YES : denied(YES),
        isFiller: false,
        stretch: -1 - (own.at(-1)?.index ?? 0),
      });
    }
    // A program may answer with a bare 0 or 1.
    const bits = claims.length === 0 ? own.filter(({ text }) => /^[01]$/.test(text)) : [];
    statement.wording = bits.map(({ text }) => text).join(" ");
    statements.push(statement);
  }
  for (const statement of statements)
    statement.wording = [
      ...statement.claims.flatMap(({ word, isFiller }) =>
        isFiller && statement.claims.length > 1 ? [] : word,
      ),
      statement.wording,
    ]
      .join(" ")
      .trim();
  return statements;
}

function claimsOf(tokens: Token[], all: Token[]): Claim[] {
  let [isDenying, stretch] = [false, all[0]?.index ?? 0];
  return tokens.flatMap((token, at): Claim[] => {
    const { kind, text, index, length } = token;
    // Or it would be taken for the AM of a time.
    if (/^i am$/i.test(`${tokens[at - 1]?.text} ${text}`)) return [];
    if (kind !== "word") {
      stretch = index + length;
      return [];
    }
    if (isNegator(text)) {
      isDenying = true;
      return [];
    }
    const { base, isDenied } = withoutPrefix(text);
    const word = isDenying === isDenied ? stem(base) : denied(stem(base));
    if (!/^[ai]$/i.test(text)) return [{ index, length, word, stretch, isFiller: isFiller(text) }];
    return isLetter(token, all) ? [{ index, length, word, stretch, isFiller: false }] : [];
  });
}

/** Whether "A" or "I" is a letter, as in "Grade A" and "an A grade", and not a word, as in "A score of 85". */
function isLetter(token: Token, statement: Token[]): boolean {
  return (
    token === statement.at(-1) ||
    (token.text === "A" && (token !== statement[0] || /^(?:grade|is)$/i.test(statement[1]?.text ?? "")))
  );
}
