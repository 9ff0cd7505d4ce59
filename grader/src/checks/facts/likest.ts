// When a value is wrong, guesses which part of the output was meant as that value, so that the report can underline it.
import { distance } from "fastest-levenshtein";
import { best } from "../../base/collections.ts";
import { explainedIn } from "./doubts.ts";
import { labelsAround } from "./labels.ts";
import type { Shown } from "./shown.ts";
import type { Token } from "./tokens.ts";
import { firstDifference, type Instance, isList, type Role } from "./values.ts";

const MAX_TOKENS_SEARCHED = 200;
/** A list up to this long could be an echo or a menu, so having the right length does not identify it. */
const SHORT_LIST = 9;
const MAX_TEXT_COMPARED = 100;

export function likestTo(instance: Instance, role: Role, all: Shown[]): Token[] {
  if (isList(role)) return likestList(instance, role);
  return instance.wanted[0]?.kind === "text" ? likestText(instance, role) : likestNumber(instance, role, all);
}

/** A list that is never right has no known slot, so pick one that has the right values, start or length. */
function likestList({ shown, wanted, found = [] }: Instance, role: Role): Token[] {
  const agreeing = (tokens: Token[]): number => firstDifference(wanted, tokens, role);
  if (role.instances.some((one) => one.isRight && one.wanted.length > 1)) return found;
  const sorted = (tokens: Token[]): string =>
    tokens
      .map(({ value, text }) => value ?? text)
      .sort()
      .join();
  const shuffled = [...shown.slots.values()].find(
    (tokens) =>
      tokens.length === wanted.length && sorted(tokens) === sorted(wanted) && !role.matches(wanted, tokens),
  );
  if (shuffled) return shuffled;
  const starts = best([...shown.slots.values()], agreeing).filter(
    (tokens) => agreeing(tokens) > 0 && !role.matches(wanted, tokens),
  );
  const asLong = [...shown.slots.values()].filter(
    (tokens) =>
      tokens.length === wanted.length && tokens.length > SHORT_LIST && !role.matches(wanted, tokens),
  );
  return best(starts, ({ length }) => -Math.abs(length - wanted.length))[0] ?? asLong[0] ?? found;
}

/** Picks the unexplained number whose label best matches the sample's, or the only unexplained number. */
function likestNumber({ shown, wanted: [token], found = [] }: Instance, role: Role, all: Shown[]): Token[] {
  if (!token || role.instances.some(({ isRight }) => isRight)) return found;
  const { sampleTokens, isLast } = shown.exchange;
  const isExplained = explainedIn(shown);
  const isConstant = ({ text }: Token): boolean =>
    all.length > 1 && all.every(({ exchange }) => exchange.text.includes(text));
  const fresh = shown.tokens
    .slice(-MAX_TOKENS_SEARCHED)
    .filter((one) => one.kind === "number" && !isExplained(one) && !isConstant(one));
  const ours = labelsAround(sampleTokens, token);
  const shared = (one: Token): number =>
    [...labelsAround(shown.tokens, one)].filter((label) => ours.has(label)).length;
  const [likest, rival] = best(fresh, shared);
  return likest && !rival && (shared(likest) > 0 || isLast) ? [likest] : found;
}

/** Wrong text is not tokenised as a value and has no slot, so pick the words with the closest spelling. */
function likestText({ shown, wanted, found = [] }: Instance, role: Role): Token[] {
  const [{ text }] = wanted as [Token];
  if (role.matches(wanted, found)) return found;
  const reply = shown.exchange.text;
  const words = [...reply.matchAll(/\S+/g)].slice(-MAX_TOKENS_SEARCHED);
  const count = text.split(/\s+/).length;
  const stretches = words.map(({ index }, at): Token => {
    const last = words[at + count - 1] ?? (words.at(-1) as RegExpExecArray);
    const length = last.index + last[0].length - index;
    return { kind: "text", text: reply.slice(index, index + length), index, length, line: 0, clause: 0 };
  });
  const apart = (one: Token): number =>
    distance(one.text.slice(0, MAX_TEXT_COMPARED), text.slice(0, MAX_TEXT_COMPARED));
  const [likest] = best([...found, ...stretches], (one) => -apart(one));
  if (likest && apart(likest) <= text.length / 2 && !likest.text.includes(text)) return [likest];
  const others = [...shown.exchange.values.values()].flat();
  return found.filter((one) => !others.some((other) => other.text === one.text));
}
