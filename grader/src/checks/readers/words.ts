import { tally } from "../../base/collections.ts";
import { wording } from "./numbers.ts";

export interface Line {
  text: string;
  /** Where it stands in the whole text, so that a failure can point at it. */
  index: number;
  length: number;
}

/** The lines that are not blank. */
export function linesIn(text: string): Line[] {
  return Array.from(text.matchAll(/[^\n]+/g), ({ 0: line, index }) => ({
    text: line,
    index,
    length: line.length,
  })).filter((line) => line.text.trim() !== "");
}

/** The parts of a text that each run from one match of `heading`, in any letter case, up to the next. */
export function sectionsIn(text: string, heading: RegExp): Line[] {
  const starts = Array.from(text.matchAll(new RegExp(heading, "gi")), ({ index }) => index);
  return starts.map((index, nth) => {
    const section = text.slice(index, starts[nth + 1]).trimEnd();
    // Only one line can be underlined.
    return { text: section, index, length: section.split("\n", 1)[0]?.length ?? 0 };
  });
}

export function sentencesIn(text: string): string[] {
  return text
    .split(/\n|(?<=[.!?])\s+/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

export interface FoundKeyword<Meaning> {
  meaning: Meaning;
  index: number;
  length: number;
}

/** Where each meaning is expressed, in the order of the text. Letter case never counts. */
export function keywordsIn<Meaning extends string>(
  text: string,
  keywords: Record<Meaning, RegExp>,
): FoundKeyword<Meaning>[] {
  return (Object.keys(keywords) as Meaning[])
    .flatMap((meaning) =>
      Array.from(text.matchAll(new RegExp(keywords[meaning], "gi")), ({ 0: word, index }) => ({
        meaning,
        index,
        length: word.length,
      })),
    )
    .sort((a, b) => a.index - b.index);
}

/**
 * Learns from many replies which sentences are only chatter: those that come, numbers aside, in nearly all.
 * Returns the function that gives a reply's other sentences.
 */
export function chatterFilter(replies: string[]): (reply: string) => string[] {
  const sample = replies.slice(0, 300);
  const counts = tally(sample.flatMap((reply) => [...new Set(sentencesIn(reply).map(wording))]));
  return (reply) =>
    sentencesIn(reply).filter((sentence) => (counts.get(wording(sentence)) ?? 0) < 0.9 * sample.length);
}

/** The wording of every sentence that these texts have, for telling a sentence seen before from a new one. */
export function wordingsIn(texts: string[]): Set<string> {
  return new Set([...new Set(texts)].flatMap(sentencesIn).map(wording));
}

/** Whether a text has a sentence that none of the others has, numbers aside. */
export function saysMore(text: string, others: string[]): boolean {
  const usual = wordingsIn(others);
  return [...wordingsIn([text])].some((sentence) => !usual.has(sentence));
}
