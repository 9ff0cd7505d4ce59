// Collects the samples' outcomes (answers in words, such as "prime"), and finds where a reply mentions them.
import { remember, stretchesOf } from "../../../base/collections.ts";
import { refuses } from "../english.ts";
import { type Exchange, occurrencesOf, sampleLine, typedWords } from "../exchange.ts";
import { isHalfOfDay, type Span, spanOf, type Token, tokensIn } from "../tokens.ts";
import { denied, type Statement, statementsIn, YES } from "./statements.ts";

export interface Outcome {
  /** As the sample says it. */
  text: string;
  /** The accepted phrases, each as a list of word stems (see statements.ts). */
  phrases: string[][];
  /** The opposite outcome's phrases, negated: "not even" for "odd". */
  denials: string[][];

  isOptional: boolean;
  isRefusal: boolean;
}

export interface Mention extends Span {
  outcome: Outcome;
  line: number;
}

export interface Reply {
  exchange: Exchange;
  expected: Outcome[];
  /** Without what the program says whatever the input. */
  statements: Statement[];
}

export function outcomeOf(token: Token, exchange: Exchange, known: Map<string, Outcome>): Outcome {
  const options = [token.text, ...(token.fact?.others ?? [])];
  const phrases = options.map(phraseOf).filter(({ length }) => length > 0);
  const name = phrases[0]?.join(" ") ?? token.text;
  // "Leap year: no" can be said as "not a leap year".
  if (name === YES || name === denied(YES)) {
    const before = exchange.sampleTokens.filter(
      ({ line, index, kind }) => line === token.line && index < token.index && kind === "word",
    );
    const label = phraseOf(before.map(({ text }) => text).join(" "));
    if (label.length > 0) phrases.push(name === YES ? label : label.map(denied));
  }
  const outcome = remember(known, name, () => ({
    text: token.text,
    phrases: [],
    denials: [],
    isOptional: false,
    isRefusal: false,
  }));
  outcome.phrases.push(
    ...phrases.filter((phrase) => !outcome.phrases.some((other) => other.join() === phrase.join())),
  );
  outcome.isOptional ||= options.includes("");
  outcome.isRefusal ||= [sampleLine(exchange, token), ...options].some(refuses);
  return outcome;
}

/** With exactly two outcomes, negating one means the other: "not even" is "odd". */
export function addDenials(outcomes: Outcome[], all: Omit<Reply, "statements">[]): void {
  const [first, second, third] = outcomes;
  const ends = new Set(all.flatMap(({ exchange, expected }) => (expected.length > 0 ? exchange.isLast : [])));
  const hasNeither = all.some(
    ({ exchange, expected }) =>
      ends.has(exchange.isLast) && expected.length === 0 && exchange.values.size > 0,
  );
  // "No change" is not "you still owe": a label that may be left out has no opposite.
  if (!first || !second || third || hasNeither || first.isOptional) return;
  first.denials = second.phrases.map((phrase) => phrase.map(denied));
  second.denials = first.phrases.map((phrase) => phrase.map(denied));
}

/** Drops synonyms that also match another outcome's line. "that day" reduces to "day", which "next day" has too. */
export function dropShared(outcomes: Outcome[], all: Omit<Reply, "statements">[]): void {
  const samples = new Map(
    all.flatMap(({ exchange, expected }) =>
      exchange.outcomes.map(
        (token) => [`${expectationOf({ expected })} ${token.text}`, { exchange, token, expected }] as const,
      ),
    ),
  );
  for (const { exchange, token, expected } of samples.values()) {
    const line = phraseOf(sampleLine(exchange, token).replace(token.text, "|"));
    for (const outcome of outcomes.filter((one) => !expected.includes(one)))
      outcome.phrases = outcome.phrases.filter(
        (phrase, nth) => nth === 0 || !phrase.every((word) => line.includes(word)),
      );
  }
}

function phraseOf(text: string): string[] {
  const tokens = tokensIn(text);
  const claims = statementsIn(tokens).flatMap((statement) => statement.claims);
  const telling = claims.filter(({ isFiller }) => !isFiller);
  if (telling.length > 0 || claims.length > 0)
    return (telling.length > 0 ? telling : claims).map(({ word }) => word);
  return tokens.some(({ kind }) => kind === "word") ? [denied(YES)] : [];
}

export function statementsOf(
  { text, typed, values, sampleTokens }: Exchange,
  outcomes: Outcome[],
): Statement[] {
  const vocabulary = new Set(
    outcomes.flatMap(({ phrases }) => phrases.flat()).flatMap((word) => [word, denied(word)]),
  );
  const isEcho = (input: string): boolean =>
    /\s/.test(input) || !phraseOf(input).some((word) => vocabulary.has(word));
  const texts = [...values.values()]
    .flat()
    .flatMap((token) => (token.kind === "text" && token.text.length > 1 ? token.text : []));
  const echoes = occurrencesOf(
    [...typed.filter((line) => /\p{L}/u.test(line)), ...typedWords(typed), ...texts].filter(isEcho),
    text,
  );
  const numbers = occurrencesOf(
    typed.filter((line) => /^[01]$/.test(line)),
    text,
  );
  return statementsIn(withoutOtherTimes(tokensIn(text, [...echoes, ...numbers]), sampleTokens));
}

/** A program may show more times than the sample, such as the one that was typed. Their AM or PM is no answer. */
function withoutOtherTimes(tokens: Token[], sample: Token[]): Token[] {
  const timeBefore = (all: Token[], at: number): string =>
    all
      .slice(Math.max(0, at - 3), at)
      .flatMap(({ value }) => value ?? [])
      .join(":");
  const timesIn = (all: Token[]): [half: Token, time: string][] =>
    all.flatMap((token, at) => (isHalfOfDay(token) ? [[token, timeBefore(all, at)]] : []));
  const [ours, theirs] = [timesIn(sample).map(([, time]) => time), timesIn(tokens)];
  if (theirs.length <= ours.length) return tokens;
  const others = new Set(theirs.flatMap(([half, time]) => (ours.includes(time) ? [] : half)));
  return tokens.filter((token) => !others.has(token));
}

export const linesOf = (statements: Statement[]): Statement[][] =>
  stretchesOf(statements, ({ line }) => line);
export const wordingOf = (statements: Statement[]): string =>
  statements.flatMap(({ wording }) => wording || []).join("|");
export const expectationOf = ({ expected }: Pick<Reply, "expected">): string =>
  expected.flatMap(({ text, isOptional }) => (isOptional ? [] : text)).join("|");

/** Takes the longest matching phrase at each word. Spaces are ignored, so "Fizz Buzz" matches "FizzBuzz". */
export function mentionsIn(statements: Statement[], outcomes: Outcome[]): Mention[] {
  const options = outcomes.flatMap((outcome) =>
    outcome.phrases.map((phrase) => ({ outcome, joined: phrase.join("") })),
  );
  options.push(
    ...outcomes.flatMap((outcome) => outcome.denials.map((phrase) => ({ outcome, joined: phrase.join("") }))),
  );

  const byText = new Map(options.reverse().map(({ outcome, joined }) => [joined, outcome]));
  const longest = 1 + Math.max(0, ...outcomes.flatMap(({ phrases }) => phrases.map(({ length }) => length)));

  const mentions: Mention[] = [];
  for (const line of linesOf(statements)) {
    const claims = line
      .flatMap((statement) => statement.claims)
      .filter(({ word, isFiller }) => !isFiller || byText.has(word));
    for (let at = 0; at < claims.length; at++) {
      for (let length = Math.min(longest, claims.length - at); length > 0; length--) {
        const own = claims.slice(at, at + length);
        const outcome = byText.get(own.map(({ word }) => word).join(""));
        if (!outcome || own[0]?.stretch !== own.at(-1)?.stretch) continue;
        mentions.push({ ...spanOf(own), outcome, line: line[0]?.line ?? 0 });
        at += length - 1;
        break;
      }
    }
  }
  return mentions;
}
