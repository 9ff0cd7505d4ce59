// Where students choose the outcomes' words themselves, an outcome is the part of a reply that varies.
import { range, remember } from "../../base/collections.ts";
import { wording } from "./numbers.ts";
import { chatterFilter, linesIn, sentencesIn } from "./words.ts";

type Reader = (text: string) => string;

/**
 * Learns from many replies how to cut out the part that varies, and returns the function that does so. A reply
 * may have random chatter too. Given a `count`, it looks for the line or sentence that has just so many variants.
 */
export function variantReader(texts: string[], count?: number): Reader {
  const distinct = [...new Set(texts)];
  const hasCount = (reader: Reader): boolean => new Set(distinct.map(reader)).size === count;
  const read = (count === undefined ? undefined : partReaders(texts).find(hasCount)) ?? wording;
  const withoutFrame = frameRemover(distinct.map(read));
  const known = new Map<string, string>();
  return (text) => remember(known, text, () => withoutFrame(read(text)).trim());
}

/** The ways to take a part of a reply: first with its numbers evened out, and then as it stands. */
function partReaders(texts: string[]): Reader[] {
  const news = chatterFilter(texts);
  const alone = [...new Set(texts)].map(news).filter((sentences) => sentences.length === 1);
  const loners = new Set(alone.flat().map(wording));
  const nearTheEnds = (split: (text: string) => string[]): Reader[] =>
    range(-4, 3).map((position) => (text) => split(text).at(position) ?? "");
  const parts: Reader[] = [
    (text) => text,
    (text) => news(text).find((sentence) => loners.has(wording(sentence))) ?? "",
    ...nearTheEnds((text) => linesIn(text).map((line) => line.text)),
    ...nearTheEnds((text) => sentencesIn(text.replaceAll(":", "\n"))),
  ];
  return [...parts.map((part) => (text: string) => wording(part(text))), ...parts];
}

/** Returns the function that takes away the words with which all the texts start and end. */
function frameRemover(texts: string[]): Reader {
  const split = (text: string): string[] => text.match(/[\p{L}\d]+|[^\p{L}\d]/gu) ?? [];
  const [first, ...others] = [...new Set(texts)].map(split);
  if (!first || others.length === 0) return (text) => text;
  const shortest = others.reduce((least, words) => Math.min(least, words.length), first.length);
  const isShared = (position: number): boolean =>
    others.every((words) => words.at(position) === first.at(position));
  let [head, tail] = [0, 0];
  while (head < shortest && isShared(head)) head++;
  while (head + tail < shortest && isShared(-1 - tail)) tail++;
  return (text) => {
    const words = split(text);
    return words.slice(head, Math.max(head, words.length - tail)).join("");
  };
}
