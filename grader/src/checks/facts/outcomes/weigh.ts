// Uses the program's other replies to decide whether a possible mistake is real, and how sure the grader is.
import { best, grouped, remember, tally } from "../../../base/collections.ts";
import { quote } from "../../excerpt.ts";
import { valuesIn } from "../../readers/numbers.ts";
import { type Exchange, type Objection, typedNumbers } from "../exchange.ts";
import { type Span, spanOf } from "../tokens.ts";
import {
  expectationOf,
  linesOf,
  mentionsIn,
  type Outcome,
  type Reply,
  statementsOf,
  wordingOf,
} from "./mentions.ts";
import type { Problem } from "./problems.ts";
import type { Statement } from "./statements.ts";

/** If a program is wrong anyway, unknown wording is taken to mean the outcome that it goes with this often. */
const CLEAR_MAJORITY = 2 / 3;
const NO_VALUE = /\b(?:undefined|NaN|null)\b/;

/** A program that says the very same for two inputs with different outcomes is wrong, whatever its words mean. */
export function weighed(replies: Reply[], problems: (Problem | undefined)[]): Objection[] {
  const alike = new Map(
    grouped(replies, ({ statements }) => wordingOf(statements)).flatMap((group) => {
      const counts = tally(group.map(expectationOf));
      return group.map((reply) => [reply, { group, counts }] as const);
    }),
  );
  const isWrongAnyway = [...alike.values()].some(({ counts }) => counts.size > 1);
  const sound = replies.filter((_, index) => !problems[index]);
  const ownLines = new Set(sound.flatMap(({ statements }) => linesOf(statements).map(wordingOf)));

  const wordsOf = ({ statements }: Reply): string[] =>
    statements.flatMap(({ claims }) => claims.map(({ word }) => word));
  const usualWords = new Map<string, Outcome[][]>();
  for (const reply of sound)
    for (const word of new Set(wordsOf(reply))) remember(usualWords, word, () => []).push(reply.expected);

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
    const note = wanted ? `expected ${quote(wanted.text)}` : "this should not be here";

    if (said) {
      const line =
        linesOf(statements).find((own) =>
          own.some(({ index, length }) => index <= said.index && said.index < index + length),
        ) ?? [];
      const message = expected
        ? `${expected}, but your program says ${textAt(exchange, spanOf(line))}.`
        : alsoSays(exchange, spanOf(line));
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
    // A bare 0 or 1 has no words, but is still an answer.
    const isBare = wordsOf(reply).length === 0 && wordingOf(statements) !== "";
    const saysNothingNew =
      !isBare &&
      wordsOf(reply).every((word) =>
        usualWords.get(word)?.some((expected) => !expected.includes(wanted as Outcome)),
      );
    if (counts.size > 1 || saysNothingNew || isSure || NO_VALUE.test(exchange.text)) {
      const [other] = best(group, (one) => Number(expectationOf(one) !== expectationOf(reply)));
      const rival = other?.expected.find((one) => !reply.expected.includes(one));
      const instead = rival
        ? `gives the same reply as when the answer is ${quote(rival.text)}`
        : "does not say so";
      const hasTheWords = ({ exchange: { text } }: Reply): boolean =>
        text.toLowerCase().includes(wanted?.text.toLowerCase() ?? "");
      const isLucky = hasTheWords(reply);
      const message =
        wanted && !isSure && replies.every(hasTheWords)
          ? `Your program says ${quote(wanted.text)} for every input, even when that is wrong.`
          : `${expected}, but your program ${exchange.text.trim() ? instead : "says nothing"}.`;
      return [
        { exchange, message, note, at: statements.length > 0 ? spanOf(statements) : undefined, isLucky },
      ];
    }
    const words = statements.length > 0 ? textAt(exchange, spanOf(statements)) : quote(exchange.text);
    const message = `${expected}, and the grader cannot tell whether ${words} means that. Use the words of the sample.`;
    return [
      { exchange, message, note, at: statements.length > 0 ? spanOf(statements) : undefined, unsure: true },
    ];
  });
}
/**
 * A final summary may mention any outcome, but must not repeat its usual line, such as "Too high" just before
 * "Correct".
 */
export function saidAtTheEnd(sound: Reply[], outcomes: Outcome[]): (exchange: Exchange) => Objection[] {
  const lines = sound.flatMap(({ statements, expected }) => (expected.length > 0 ? linesOf(statements) : []));
  const stating = new Set(
    lines
      .filter((line) => mentionsIn(line, outcomes).some(({ outcome }) => !outcome.isOptional))
      .map(wordingOf),
  );
  return (exchange) => {
    const line = linesOf(statementsOf(exchange, outcomes)).find((own) => stating.has(wordingOf(own)));
    if (!line) return [];
    const at = spanOf(line);
    return [{ exchange, message: alsoSays(exchange, at), at, note: "this should not be here" }];
  };
}

/**
 * With only one outcome, a line such as "5 or more are a group" may be a general remark, so it is unsure if
 * more follows.
 */
export function onlyInALegend({ exchange, statements }: Reply, outcomes: Outcome[]): Objection[] {
  const lines = linesOf(statements);
  const at = lines.findLastIndex((line) =>
    mentionsIn(line, outcomes).some(({ outcome }) => !outcome.isOptional),
  );
  if (at === -1 || at === lines.length - 1) return [];
  const span = spanOf(lines[at] as Statement[]);
  const known = [...typedNumbers(exchange.typed), ...valuesIn(exchange.sample)];
  const numbers = valuesIn(exchange.text.slice(span.index, span.index + span.length));
  if (numbers.every((number) => known.some((one) => Math.abs(one - number) < 0.5))) return [];
  const message = `The grader cannot tell whether ${textAt(exchange, span)} is your answer or a general remark. Give the answer a line of its own.`;
  return [{ exchange, message, at: span, unsure: true }];
}

function textAt({ text }: Exchange, { index, length }: Span): string {
  return quote(text.slice(index, index + length));
}

function alsoSays(exchange: Exchange, at: Span): string {
  return `Your program also says ${textAt(exchange, at)}, which is not true for this input.`;
}
