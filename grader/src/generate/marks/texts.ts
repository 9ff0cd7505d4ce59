// Finds text values in the reference's output: text copied from the input, or computed from it, such as a reversed word.
import { remember, stretchesOf } from "../../base/collections.ts";
import { escapeRegExp } from "../../base/text.ts";
import { stem } from "../../checks/facts/english.ts";
import { occurrencesOf, typedWords } from "../../checks/facts/exchange.ts";
import { endOf, spanOf, type Token, tokensIn, type Whole } from "../../checks/facts/tokens.ts";
import { linesIn } from "../../checks/readers/words.ts";
import type { Reply } from "./reply.ts";

/** What stands on either side of a text: a word, or "" for the end of the line, and the signs in between. */
interface Frame {
  before: string;
  after: string;
  gaps: [left: string, right: string][];
}

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/g;
const ALWAYS_KNOWN = ["true", "false", "none", "null"];
const NEARLY_ALL = 0.9;

/** Returns a test for whether a word appears in the reference's source. Short words count only inside string literals. */
export function vocabularyOf(code: string): (word: string) => boolean {
  const wordsIn = (text: string): string[] =>
    text.replace(/\\[nt]|%[-,\d.]*[dfsn]/g, " ").match(/[\p{L}\p{M}]+(?:\\?['’]\p{L}+)*/gu) ?? [];
  const spoken = wordsIn((code.match(STRING) ?? []).join(" ")).map((word) => word.replace("\\", ""));
  const known = new Set(
    [...ALWAYS_KNOWN, ...spoken, ...wordsIn(code).filter(({ length }) => length > 2)].map(stem),
  );
  const isJoined = (word: string): boolean =>
    [...word.slice(0, 30)].some(
      (_, at) =>
        at > 2 &&
        at < word.length - 2 &&
        known.has(stem(word.slice(0, at))) &&
        known.has(stem(word.slice(at))),
    );
  return (word) => known.has(stem(word)) || isJoined(word);
}

/** `alike` are the replies to one question. */
export function textsIn(alike: Reply[], isKnown: (word: string) => boolean): Whole[][] {
  const all = alike.map((reply) => ({
    reply,
    tokens: tokensIn(reply.text, reply.wholes),
    typed: typedWords(reply.typed),
  }));
  const placeOf = (tokens: Token[], at: number): string =>
    `${tokens[at - 1]?.text} ${tokens[at]?.text} ${tokens[at + 1]?.text}`;
  const isTyped = (word: string, typed: string[]): boolean =>
    typed.some((one) => one.toLowerCase() === word.toLowerCase());
  const saidAnyway = new Set(
    all.flatMap(({ tokens, typed }) =>
      tokens.flatMap(({ kind, text }, at) =>
        kind === "word" && !isTyped(text, typed) ? placeOf(tokens, at) : [],
      ),
    ),
  );

  const frames = new Map<string, Frame>();
  const found = all.map(({ reply, tokens, typed }) => {
    const isOpen = (token: Token, at: number): boolean =>
      token.kind === "word" &&
      (!isKnown(token.text) || (isTyped(token.text, typed) && !saidAnyway.has(placeOf(tokens, at))));
    const open = new Set(tokens.filter(isOpen));
    const isWorkedOut = ({ text }: Token): boolean => !isKnown(text) && !typed.includes(text);
    const lines = new Set<number>();
    for (const line of stretchesOf(tokens, (token) => token.line)) {
      const groups = stretchesOf(
        line.filter(({ kind }) => kind === "word"),
        (word) => open.has(word),
      );
      for (const [at, words] of groups.entries()) {
        if (!open.has(words[0] as Token) || !(words.some(isWorkedOut) || isRespaced(words, reply))) continue;
        const [before, after, span] = [groups[at - 1]?.at(-1), groups[at + 1]?.[0], spanOf(words)];
        const [start, end] = [reply.text.lastIndexOf("\n", span.index) + 1, endOf(line.at(-1) as Token)];
        const gaps: [string, string] = [
          reply.text.slice(before ? endOf(before) : start, span.index),
          reply.text.slice(endOf(span), after?.index ?? end),
        ];
        remember(frames, `${before?.text} ${after?.text}`, () => ({
          before: before?.text ?? "",
          after: after?.text ?? "",
          gaps: [],
        })).gaps.push(gaps);
        lines.add(start);
      }
    }
    return { reply, open, lines };
  });

  const most = Math.max(0, ...[...frames.values()].map(({ gaps }) => gaps.length));
  const patterns = [...frames.values()]
    .filter(({ gaps }) => gaps.length > most / 5)
    .sort((a, b) => b.before.length - a.before.length);
  const expressions = patterns.map((frame) => ({ isBare: !frame.before, pattern: patternOf(frame) }));
  return found.map(({ reply, open, lines }) => {
    const framed = linesIn(reply.text).flatMap((line) =>
      expressions.flatMap(({ isBare, pattern }): Whole[] => {
        const [start, end] = (isBare && !lines.has(line.index)
          ? undefined
          : pattern.exec(line.text.trimEnd())?.indices?.[1]) ?? [0, 0];
        const text = line.text.slice(start, end);
        const words = text.match(/\p{L}+/gu) ?? [];
        const isWording =
          words.some((word) => /\p{Ll}{2}/u.test(word)) &&
          words.every((word) => isKnown(word) && !isTyped(word, typedWords(reply.typed)));
        return text && !isWording
          ? [
              {
                kind: "text",
                index: line.index + start,
                length: text.length,
                fact: { text, others: [], isExact: true },
              },
            ]
          : [];
      }),
    );
    const picked = [...open].map(({ index, length, text }): Whole => {
      const isExact = !isKnown(text) && !typedWords(reply.typed).includes(text);
      return { kind: "text", index, length, fact: { text, others: [], ...(isExact && { isExact }) } };
    });
    // A line that is repeated whole is one echo, whatever words it has.
    const echoes = occurrencesOf(
      reply.typed.filter((line) => /\p{L}.*\s|\s.*\p{L}/u.test(line)),
      reply.text,
      "gu",
    );
    return [...framed, ...echoes, ...picked].map((whole) => withDigits(whole, reply.text));
  });
}

/** Extends a text over adjoining letters and digits, so that "ada98" stays in one piece. */
function withDigits(whole: Whole, text: string): Whole {
  if (!whole.fact) return whole;
  let [start, end] = [whole.index, endOf(whole)];
  const isGlued = (one: number, other: number): boolean =>
    /^[\p{L}\d]{2}$/u.test(text.charAt(one) + text.charAt(other));
  while (isGlued(start - 1, start)) start--;
  while (isGlued(end - 1, end)) end++;
  if (end - start === whole.length) return whole;
  return {
    ...whole,
    index: start,
    length: end - start,
    fact: { text: text.slice(start, end), others: [], isExact: true },
  };
}

/** Whether these are the words of a typed line, in order, but with different spacing or punctuation. */
function isRespaced(words: Token[], { typed, text }: Reply): boolean {
  const joined = words.map((word) => word.text).join();
  return (
    words.length > 1 && typed.some((line) => typedWords([line]).join() === joined && !text.includes(line))
  );
}

function patternOf({ before, after, gaps }: Frame): RegExp {
  const shapes = (side: 0 | 1): string[] => gaps.map((gap) => gap[side].replace(/\d+/g, "0"));
  const reversed = (text: string): string => [...text].reverse().join("");
  const [left, right] = [usualStart(shapes(0)), reversed(usualStart(shapes(1).map(reversed)))];
  const [opening, closing] = [left, right].map((gap) =>
    escapeRegExp(gap).replaceAll("0", "\\d+").replace(/ +/g, " +"),
  );
  const start = before ? `(?<!\\p{L})${escapeRegExp(before)}` : "^ *";
  return new RegExp(
    `${start}${opening}(\\S(?:.*?\\S)??)${closing}${after ? escapeRegExp(after) : "$"}`,
    "du",
  );
}

function usualStart(texts: string[]): string {
  const starts = texts.slice(0, 20).flatMap((text) => [...text].map((_, at) => text.slice(0, at + 1)));
  const usual = starts.filter(
    (start) => texts.filter((text) => text.startsWith(start)).length >= NEARLY_ALL * texts.length,
  );
  return usual.reduce((longest, start) => (start.length > longest.length ? start : longest), "");
}
