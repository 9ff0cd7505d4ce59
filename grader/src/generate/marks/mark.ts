// Finds the facts (the answers) in the reference's output by comparing its runs. It starts no process.
import { grouped, remember, tally } from "../../base/collections.ts";
import { endOf, type Span, type Token, tokensIn } from "../../checks/facts/tokens.ts";
import { question } from "../../checks/readers/prompt.ts";
import { type Line, linesIn } from "../../checks/readers/words.ts";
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
  const openings = new Map(replies.toReversed().map(({ run, text }) => [run, text]));
  for (const alike of byQuestion) {
    const waiting = alike.filter(({ isLast }) => !isLast);
    for (const group of grouped(waiting, ({ text }) => question(text))) ignoreMenu(group, openings);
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

/** Ignores menus: lines with words that are in every run's opening text and in every one of these replies. */
function ignoreMenu(waiting: Reply[], openings: Map<number, string>): void {
  const texts = waiting.flatMap(({ text, run }) => [text, openings.get(run) ?? ""]);
  const counts = tally(texts.flatMap((text) => [...new Set(linesIn(text).map((line) => line.text))]));
  const isMenu = ({ text }: Line): boolean => counts.get(text) === texts.length && /\p{L}{2}/u.test(text);
  for (const reply of waiting) reply.ignored = [...reply.ignored, ...linesIn(reply.text).filter(isMenu)];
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
