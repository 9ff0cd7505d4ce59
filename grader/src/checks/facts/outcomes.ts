// An outcome in words is right if its own words are there, undenied, and no rival's.
import { distance } from "fastest-levenshtein";
import { best, remember, tally } from "../../base/collections.ts";
import { quote } from "../excerpt.ts";
import { clearlyAsks } from "../transcript/prompts.ts";
import { refuses } from "./english.ts";
import {
  type Exchange,
  grouped,
  type Objection,
  occurrencesOf,
  type Reading,
  sampleLine,
  typedWords,
} from "./exchange.ts";
import { type Claim, denied, type Statement, statementsIn, YES } from "./statements.ts";
import { type Span, spanOf, stretchesOf, type Token, tokensIn } from "./tokens.ts";

interface Outcome {
  /** As the sample says it. */
  text: string;
  /** The ways to say it, each as the words that it claims. */
  phrases: string[][];
  /** Those of its opposite, denied. */
  denials: string[][];

  isOptional: boolean;
  isRefusal: boolean;
}

interface Mention extends Span {
  outcome: Outcome;
  line: number;
}

interface Reply {
  exchange: Exchange;
  expected: Outcome[];
  /** Without what the program says whatever the input. */
  statements: Statement[];
}

/** In a program that is wrong anyway, unlisted words mean what they mostly stand for. */
const CLEAR_MAJORITY = 2 / 3;
/** In a shorter word, one letter too often makes another word. */
const MIN_MISSPELT = 7;
const NO_VALUE = /\b(?:undefined|NaN|null)\b/;

export function objectionsToOutcomes(exchanges: Exchange[], reading: Reading): Objection[] {
  return grouped(exchanges, ({ question }) => question).flatMap((alike) => {
    const known = new Map<string, Outcome>();
    const all = alike.map((exchange) => ({
      exchange,
      expected: exchange.outcomes.map((token) => outcomeOf(token, exchange, known)),
    }));
    const outcomes = [...known.values()];
    addDenials(outcomes, all);
    dropShared(outcomes, all);

    const replies = grouped(all, ({ exchange }) => String(exchange.isLast))
      .filter((group) => group.some(({ expected }) => expected.length > 0))
      .flatMap((group) =>
        withoutChatter(
          group.map((one) => ({ ...one, statements: statementsOf(one.exchange, outcomes) })),
          outcomes,
        ),
      );
    const isSequence =
      replies.some(({ expected }) => new Set(expected).size < expected.length) || hasOrder(replies);
    const used = new Set<Outcome | undefined>(
      isSequence
        ? replies.flatMap(({ statements }) => mentionsIn(statements, outcomes).map(({ outcome }) => outcome))
        : [],
    );
    const problems = replies.map((reply) =>
      isSequence
        ? wrongSequence(reply, outcomes, reading, (outcome) => used.has(outcome))
        : wrongSet(reply, outcomes),
    );
    return weighed(replies, problems);
  });
}

function outcomeOf(token: Token, exchange: Exchange, known: Map<string, Outcome>): Outcome {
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

/** Where it is always one of two outcomes, to deny the one is to claim the other. */
function addDenials(outcomes: Outcome[], all: Omit<Reply, "statements">[]): void {
  const [first, second, third] = outcomes;
  const ends = new Set(all.flatMap(({ exchange, expected }) => (expected.length > 0 ? exchange.isLast : [])));
  const hasNeither = all.some(
    ({ exchange, expected }) =>
      ends.has(exchange.isLast) && expected.length === 0 && exchange.values.size > 0,
  );
  if (!first || !second || third || hasNeither) return;
  first.denials = second.phrases.map((phrase) => phrase.map(denied));
  second.denials = first.phrases.map((phrase) => phrase.map(denied));
}

/** "that day" comes to just "day", so it cannot stand for "same day" if the sample also has "next day". */
function dropShared(outcomes: Outcome[], all: Omit<Reply, "statements">[]): void {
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

function statementsOf({ text, typed }: Exchange, outcomes: Outcome[]): Statement[] {
  const vocabulary = new Set(
    outcomes.flatMap(({ phrases }) => phrases.flat()).flatMap((word) => [word, denied(word)]),
  );
  const isEcho = (input: string): boolean =>
    /\s/.test(input) || !phraseOf(input).some((word) => vocabulary.has(word));
  const echoes = occurrencesOf(
    [...typed.filter((line) => /\p{L}/u.test(line)), ...typedWords(typed)].filter(isEcho),
    text,
  );
  const numbers = occurrencesOf(
    typed.filter((line) => /^[01]$/.test(line)),
    text,
  );
  return statementsIn(tokensIn(text, [...echoes, ...numbers]));
}

/** Drops menus, legends and prompts: the lines, and then the statements, that come whatever the outcome is. */
function withoutChatter(replies: Reply[], outcomes: Outcome[]): Reply[] {
  const isAlwaysRight = (statements: Statement[]): boolean => {
    const mentions = mentionsIn(statements, outcomes);
    return (
      mentions.length > 0 &&
      mentions.every(({ outcome }) => replies.every(({ expected }) => expected.includes(outcome)))
    );
  };
  const varies = new Set(replies.map(expectationOf)).size > 1;
  let left = replies.map(withoutOpening);
  if (!varies) return left.map(withoutPrompt);
  left = withoutLegends(left, outcomes);

  for (const unitsOf of [linesOf, (statements: Statement[]) => statements.map((one) => [one])]) {
    const counts = left.map(({ statements }) => tally(unitsOf(statements).map(wordingOf)));
    const common = new Map<string, number>();
    for (const unit of unitsOf(left[0]?.statements ?? [])) {
      const wording = wordingOf(unit);
      remember(common, wording, () =>
        isAlwaysRight(unit)
          ? 0
          : counts.reduce((least, own) => Math.min(least, own.get(wording) ?? 0), Infinity),
      );
    }
    left = left.map((reply) => {
      const quota = new Map(common);
      const isChatter = (unit: Statement[]): boolean =>
        (quota.set(wordingOf(unit), (quota.get(wordingOf(unit)) ?? 0) - 1).get(wordingOf(unit)) ?? 0) >= 0;
      return {
        ...reply,
        statements: unitsOf(reply.statements)
          .filter((unit) => !isChatter(unit))
          .flat(),
      };
    });
  }
  return left;
}

/** A line that names outcomes which never hold together, and comes with several of them, lists the possible ones. */
function withoutLegends(replies: Reply[], outcomes: Outcome[]): Reply[] {
  const comesWith = new Map<string, { line: Statement[]; expectations: Set<string> }>();
  for (const reply of replies)
    for (const line of linesOf(reply.statements))
      remember(comesWith, wordingOf(line), () => ({ line, expectations: new Set() })).expectations.add(
        expectationOf(reply),
      );
  const legends = [...comesWith].flatMap(([wording, { line, expectations }]) => {
    const named = expectations.size > 1 ? mentionsIn(line, outcomes).map(({ outcome }) => outcome) : [];
    return replies.some(({ expected }) => named.every((one) => expected.includes(one))) ? [] : wording;
  });
  const isLegend = new Set(legends);
  return replies.map((reply) => ({
    ...reply,
    statements: linesOf(reply.statements)
      .filter((line) => !isLegend.has(wordingOf(line)))
      .flat(),
  }));
}

function withoutOpening(reply: Reply): Reply {
  const menu = new Set(linesOf(statementsIn(tokensIn(reply.exchange.opening))).map(wordingOf));
  return {
    ...reply,
    statements: linesOf(reply.statements)
      .filter((line) => !menu.has(wordingOf(line)))
      .flat(),
  };
}

function withoutPrompt(reply: Reply): Reply {
  const { text, isLast } = reply.exchange;
  const start = Math.max(...["\n", ". ", "! "].map((end) => text.trimEnd().lastIndexOf(end)));
  const hasPrompt = !isLast && start > 0 && clearlyAsks(text.slice(start + 1));
  return hasPrompt ? { ...reply, statements: reply.statements.filter(({ index }) => index < start) } : reply;
}

const linesOf = (statements: Statement[]): Statement[][] => stretchesOf(statements, ({ line }) => line);
const wordingOf = (statements: Statement[]): string =>
  statements.flatMap(({ wording }) => wording || []).join("|");
const expectationOf = ({ expected }: Pick<Reply, "expected">): string =>
  expected.flatMap(({ text, isOptional }) => (isOptional ? [] : text)).join("|");

function hasOrder(replies: Reply[]): boolean {
  const orders = new Set(replies.map(expectationOf));
  return new Set([...orders].map((order) => order.split("|").sort().join())).size < orders.size;
}

/** At each word, the longest phrase wins. "Fizz Buzz" is "FizzBuzz" too. */
function mentionsIn(statements: Statement[], outcomes: Outcome[]): Mention[] {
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

/** A reply's fault. Unless it is `isSure`, the program's other replies decide whether it is one. */
interface Problem {
  wanted?: Outcome;
  said?: Span;
  isSure: boolean;
}

function wrongSet({ expected, statements, exchange }: Reply, outcomes: Outcome[]): Problem | undefined {
  const mentions = mentionsIn(statements, outcomes);
  const claims = statements.flatMap((statement) => statement.claims);
  const said = new Set(mentions.map(({ outcome }) => outcome));
  const rivals = mentions.filter(({ outcome }) => !expected.includes(outcome));
  const ownWords = (outcome: Outcome, among: (claim: Claim) => string = ({ word }) => word): Claim[] =>
    claims.filter((claim) =>
      outcomes.every((one) => (one === outcome) === one.phrases.flat().includes(among(claim))),
    );
  // Some of a longer phrase will do, if those words are no other outcome's.
  const others = outcomes.filter((one) => !expected.includes(one) && !one.isOptional);
  const isHinted = (outcome: Outcome): boolean =>
    ownWords(outcome).length > Math.max(0, ...others.map((one) => ownWords(one).length));

  // Where only one outcome turns the input down, any complaint says that.
  const isRefused = (outcome: Outcome): boolean =>
    outcomes.every((one) => one.isRefusal === (one === outcome)) &&
    statements.some(({ index, length }) => refuses(exchange.text.slice(index, index + length)));

  const isMisspelt = ({ text }: Outcome): boolean =>
    text.length >= MIN_MISSPELT &&
    claims.some(
      ({ word, index, length }) =>
        !word.startsWith("-") &&
        distance(exchange.text.slice(index, index + length).toLowerCase(), text.toLowerCase()) === 1,
    );

  for (const wanted of expected.filter((one) => !said.has(one))) {
    const rival = rivals.find(({ outcome }) => outcome.isOptional === wanted.isOptional);
    if (rival) return { wanted, said: rival, isSure: true };
    if (wanted.isOptional || isHinted(wanted) || isRefused(wanted) || isMisspelt(wanted)) continue;
    const [denial] = ownWords(wanted, ({ word }) => denied(word));
    return {
      wanted,
      said: denial,
      isSure: wanted.phrases.some(([word, more]) => !more && word === denied(denial?.word ?? "")),
    };
  }
  const extra = rivals.find(({ outcome }) => !outcome.isOptional);
  return extra && { said: extra, isSure: false };
}

function wrongSequence(
  { expected, statements }: Reply,
  outcomes: Outcome[],
  { anyOrder }: Reading,
  isUsed: (outcome?: Outcome) => boolean,
): Problem | undefined {
  const all = mentionsIn(statements, outcomes).filter(({ outcome }) => !outcome.isOptional);
  const required = expected.filter(({ isOptional }) => !isOptional);
  const onceALine = stretchesOf(all, ({ outcome, line }) => `${line} ${outcome.text}`).map(
    ([first]) => first as Mention,
  );
  const mentions = all.length === required.length ? all : onceALine;
  if (anyOrder) {
    mentions.sort((a, b) => a.outcome.text.localeCompare(b.outcome.text));
    required.sort((a, b) => a.text.localeCompare(b.text));
  }
  const at = [...required, undefined].findIndex((outcome, nth) => outcome !== mentions[nth]?.outcome);
  return at === -1
    ? undefined
    : {
        wanted: required[at],
        said: mentions[at],
        isSure: mentions.length === required.length || (mentions.length === at && isUsed(required[at])),
      };
}

/** A program that says the very same for two inputs with different outcomes is wrong, whatever its words mean. */
function weighed(replies: Reply[], problems: (Problem | undefined)[]): Objection[] {
  const alike = new Map(
    grouped(replies, ({ statements }) => wordingOf(statements)).flatMap((group) => {
      const counts = tally(group.map(expectationOf));
      return group.map((reply) => [reply, { group, counts }] as const);
    }),
  );
  const isWrongAnyway = [...alike.values()].some(({ counts }) => counts.size > 1);
  const sound = replies.filter((_, index) => !problems[index]);
  const ownLines = new Set(sound.flatMap(({ statements }) => linesOf(statements).map(wordingOf)));

  return replies.flatMap((reply, index): Objection[] => {
    const problem = problems[index];
    if (!problem) return [];
    const { exchange, statements } = reply;
    const { group, counts } = alike.get(reply) as { group: Reply[]; counts: Map<string, number> };
    const agreeing = counts.get(expectationOf(reply)) ?? 0;
    const { wanted, said, isSure } = problem;
    const isUsual =
      wordingOf(statements) !== "" &&
      agreeing > 1 &&
      agreeing >= CLEAR_MAJORITY * group.length &&
      group.length < replies.length;
    if (!said && isWrongAnyway && isUsual) return [];

    const expected = wanted ? `Expected ${quote(wanted.text)}` : undefined;
    const note = wanted ? `expected ${quote(wanted.text)}` : "expected nothing of the kind";
    const textOf = (span: Span): string => quote(exchange.text.slice(span.index, span.index + span.length));
    if (said) {
      const line =
        linesOf(statements).find((own) =>
          own.some(({ index, length }) => index <= said.index && said.index < index + length),
        ) ?? [];
      const message = expected
        ? `${expected}, but your program says ${textOf(spanOf(line))}.`
        : `Your program also says ${textOf(spanOf(line))}, which does not hold for this input.`;
      return [
        {
          exchange,
          message,
          at: said,
          note,
          unsure: !isSure && counts.size === 1 && !ownLines.has(wordingOf(line)),
        },
      ];
    }
    if (counts.size > 1 || wordingOf(statements) === "" || isSure || NO_VALUE.test(exchange.text)) {
      const [other] = best(group, (one) => Number(expectationOf(one) !== expectationOf(reply)));
      const rival = other?.expected.find((one) => !reply.expected.includes(one));
      const instead = rival ? `says the same here as where ${quote(rival.text)} is right` : "does not say so";
      const message = exchange.text.trim()
        ? `${expected}, but your program ${instead}.`
        : `${expected}, but your program says nothing.`;
      const isLucky = exchange.text.toLowerCase().includes(wanted?.text.toLowerCase() ?? "");
      return [
        { exchange, message, note, at: statements.length > 0 ? spanOf(statements) : undefined, isLucky },
      ];
    }
    const words = statements.length > 0 ? textOf(spanOf(statements)) : quote(exchange.text);
    const message = `${expected}, and the grader cannot tell whether ${words} means that. Use the words of the sample.`;
    return [
      { exchange, message, note, at: statements.length > 0 ? spanOf(statements) : undefined, unsure: true },
    ];
  });
}
