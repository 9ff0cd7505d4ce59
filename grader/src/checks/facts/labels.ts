// Finds a value's label, such as "Total" in "Total: 5".
import { stretchesOf } from "../../base/collections.ts";
import { isFiller, labelOf } from "./english.ts";
import { endOf, isValue, type Token } from "./tokens.ts";

/** The words next to the token in its clause or, in a table, the heading of its column. */
export function labelsAround(tokens: Token[], token: Token): Set<string> {
  const line = tokens.filter((other) => other.line === token.line);
  const words = line.some(({ kind }) => kind === "word") ? beside(line, token) : above(tokens, line, token);
  return asLabels(words);
}

export function labelsInLine(tokens: Token[], token: Token): Set<string> {
  return asLabels(tokens.filter(({ line }) => line === token.line));
}

function asLabels(words: Token[]): Set<string> {
  return new Set(
    words.flatMap(({ kind, text }) => (kind === "word" && !isFiller(text) ? labelOf(text) : [])),
  );
}

function beside(line: Token[], token: Token): Token[] {
  const clause = line.filter(
    (other) => other.clause === token.clause && (other.kind !== "sign" || /[:=]/.test(other.text)),
  );
  // In "Tax (7%): 5", the label is two clauses back.
  if (!clause.some(({ kind }) => kind === "word")) {
    const last = line.findLast(({ kind, index }) => kind === "word" && index < token.index);
    return line.filter((other) => other.clause === last?.clause);
  }
  const stretches = stretchesOf(clause, (other) => other === token || other.kind === "number");
  const at = stretches.findIndex((stretch) => stretch.includes(token));
  const [before = [], after = []] = [stretches[at - 1], stretches[at + 1]];
  // In "min 3 max 9" the labels come first, and in "3 dimes 2 cents" they follow.
  const hasOthers = stretches.length > 3;
  if (after.some(({ kind }) => kind === "sign") || (hasOthers && isValue(clause.at(-1) as Token)))
    return before;
  return hasOthers && isValue(clause[0] as Token) ? after : [...before, ...after];
}

function above(tokens: Token[], line: Token[], token: Token): Token[] {
  const last = tokens.findLast((other) => other.line < token.line && other.kind === "word");
  const words = tokens.filter((other) => other.line === last?.line && other.kind === "word");
  const values = line.filter(isValue);
  let heading = 0;
  const headings = stretchesOf(words, (word) => {
    const previous = words[words.indexOf(word) - 1];
    return words.length === values.length || (previous && word.index - endOf(previous) > 1)
      ? ++heading
      : heading;
  });
  return headings.length === values.length ? (headings[values.indexOf(token)] ?? []) : [];
}
