// Finds the facts (the answers) in the reference's output by comparing its runs. It starts no process.
import { grouped, remember, tally } from "../../base/collections.ts";
import { refuses } from "../../checks/facts/english.ts";
import { endOf, type Span, type Token, tokensIn } from "../../checks/facts/tokens.ts";
import { question } from "../../checks/readers/prompt.ts";
import { linesIn } from "../../checks/readers/words.ts";
import type { Fact } from "../../course/fact.ts";
import { outcomesIn } from "./outcomes.ts";
import { picturesIn } from "./pictures.ts";
import { clausesOf, type Printed, type Reply, wordingOf } from "./reply.ts";
import { textsIn, vocabularyOf } from "./texts.ts";
import { markValues } from "./values.ts";

export interface Mark extends Span, Pick<Token, "kind" | "value"> {
  fact: Fact;
}

/** For each reply, its facts in order. `code` is the reference's source. */
export function marksOf(printed: Printed[], code: string): Mark[][] {
  const replies: Reply[] = printed.map((one) => ({ ...one, wholes: [], tokens: [] }));
  const byQuestion = grouped(replies, ({ question }) => question);
  const isKnown = vocabularyOf(code);
  const introduced = linesOfEveryRun(byQuestion);
  for (const alike of byQuestion) {
    const waiting = alike.filter(({ isLast }) => !isLast);
    for (const group of grouped(waiting, ({ text }) => question(text))) ignoreMenu(group, introduced);
    for (const find of [picturesIn, () => textsIn(alike, isKnown)])
      for (const [index, wholes] of find(alike).entries()) alike[index]?.wholes.push(...wholes);
  }
  for (const reply of replies) {
    const isHeeded = ({ index }: Token): boolean =>
      !reply.ignored.some((span) => span.index <= index && index < endOf(span));
    reply.tokens = tokensIn(reply.text, reply.wholes).filter(isHeeded);
  }

  const isWording = wordingTest(replies);
  const valueRoles = markValues(replies, isWording);
  const outcomes = new Map(byQuestion.flatMap((alike) => [...outcomesIn(alike, isWording, valueRoles)]));
  return replies.map((reply) =>
    [...reply.tokens, ...(outcomes.get(reply) ?? [])]
      .flatMap(({ index, length, kind, value, fact }) => (fact ? { index, length, kind, value, fact } : []))
      .sort((a, b) => a.index - b.index),
  );
}

/** Ignores a menu that is shown again: lines that every run has been shown, and that all of these replies have. */
function ignoreMenu(waiting: Reply[], introduced: Set<string>): void {
  const menu = linesInAll(waiting).filter((text) => introduced.has(text) && /\p{L}{2}/u.test(text));
  for (const reply of waiting)
    reply.ignored = [...reply.ignored, ...linesIn(reply.text).filter(({ text }) => menu.includes(text))];
}

/** The lines that every run prints whatever is typed: at the start, or after a question such as "Name?". */
function linesOfEveryRun(byQuestion: Reply[][]): Set<string> {
  const runsOf = (replies: Reply[]): number => new Set(replies.map(({ run }) => run)).size;
  const runs = runsOf(byQuestion.flat());
  // Every run may start with a bad input, but the complaint about it is still an answer.
  const ownLines = (alike: Reply[]): string[] =>
    linesInAll(alike).filter((text) => alike[0]?.question === "the start" || !refuses(text));
  return new Set(byQuestion.filter((alike) => runsOf(alike) === runs).flatMap(ownLines));
}

function linesInAll(replies: Reply[]): string[] {
  const counts = tally(replies.flatMap(({ text }) => [...new Set(linesIn(text).map((line) => line.text))]));
  return [...counts].flatMap(([text, count]) => (count === replies.length ? text : []));
}

/**
 * Returns a test for fixed wording: a clause that appears equally often in every run, or before every repeat
 * of a prompt.
 */
function wordingTest(replies: Reply[]): (reply: Reply, token: Token) => boolean {
  const wordings = new Map(
    replies.map((reply) => [
      reply,
      new Map(clausesOf(reply).map((clause) => [clause[0]?.clause, wordingOf(clause)])),
    ]),
  );
  const countsIn = (some: Reply[]): Map<string, number> =>
    tally(some.flatMap((reply) => [...(wordings.get(reply)?.values() ?? [])]));
  const steadyAmong = (groups: Reply[][]): Set<string> => {
    const [first = new Map<string, number>(), ...others] = groups.map(countsIn);
    return new Set(
      [...first].flatMap(([wording, count]) =>
        others.every((own) => own.get(wording) === count) ? wording : [],
      ),
    );
  };
  const inEveryRun = steadyAmong(grouped(replies, ({ run }) => String(run)));
  const waiting = replies.filter(({ isLast }) => !isLast);
  const openings = steadyAmong(waiting.flatMap((reply) => (reply.question === "the start" ? [[reply]] : [])));
  const steady = new Map<string, Set<string>>();
  const beforePrompt = (question: string): Set<string> =>
    remember(steady, question, () =>
      steadyAmong(waiting.flatMap((reply) => (reply.question === question ? [[reply]] : []))),
    );
  return (reply, { clause }) => {
    const wording = wordings.get(reply)?.get(clause) ?? "";
    return (
      inEveryRun.has(wording) ||
      (!reply.isLast && (openings.has(wording) || beforePrompt(reply.question).has(wording)))
    );
  };
}
