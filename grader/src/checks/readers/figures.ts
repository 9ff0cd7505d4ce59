// Across a program's replies, the text that stays is its wording, and the numbers fill slots in it.
import { remember } from "../../base/collections.ts";
import { type FoundNumber, numbersIn } from "./numbers.ts";

/** One way to read a number. Its `value` is negative if words make it so, as in "you lost 5". */
export interface Figure extends FoundNumber {
  /** Its value before any word made it negative. */
  written: number;
  /** Its place in the wording: the same for the 5 of "You have 5 left" as for the 8 of "You have 8 left". */
  slot: string;
}

/** How likely a figure's slot is to hold one fact, from 0 to 1. */
export type Trust = (figure: Figure) => number;

/** A reply may list all that went before. What is new is told in a short sentence, near its start or its end. */
const [NUMBERS_AT_EACH_END, LONGEST_SENTENCE] = [30, 200];
const WORDS_AT_EACH_SIDE = 4;
/** Fewer sightings than this rule no slot out. */
const OFTEN = 5;

const DECREASE = /\b(?:los[est]|back(?:wards?)?\b|minus|behind|negative|decreas|dropp|fell\b)/;
const PLAIN_DECREASE = /\b(?:los[est]|backward|(?:ed|en|went|\d+ \w+) back\b)/;
const INCREASE = /\b(?:gain|increas)|\+/;

/** The numbers of a reply. One whose sign is in doubt comes twice. `decrease` adds to the words that give a sign. */
export function figuresIn(text: string, decrease?: RegExp): Figure[] {
  const numbers = numbersIn(withoutLongSentences(text), { thousands: true, glued: true });
  numbers.splice(NUMBERS_AT_EACH_END, Math.max(0, numbers.length - 2 * NUMBERS_AT_EACH_END));
  const repeats = new Map<string, number>();
  return numbers.flatMap((number) => {
    const words = wordsAround(number);
    repeats.set(words, (repeats.get(words) ?? 0) + 1);
    const figure = { ...number, written: number.value, slot: `${repeats.get(words)} ${words}` };
    return figure.value > 0 ? withSigns(figure, decrease) : [figure];
  });
}

function withoutLongSentences(text: string): string {
  if (text.length <= LONGEST_SENTENCE) return text;
  return text.replace(/(?:[^\n.!?]|[.!?](?!\s|$))+/g, (sentence) =>
    sentence.length > LONGEST_SENTENCE ? " ".repeat(sentence.length) : sentence,
  );
}

function wordsAround({ before, after }: FoundNumber): string {
  const wordsOf = (text = ""): string[] => text.replace(/\d+(?:[.,]\d+)*/g, "#").match(/\p{L}+|#/gu) ?? [];
  const leading = wordsOf(before.split(/[.!?]\s/).at(-1)).slice(-WORDS_AT_EACH_SIDE);
  const trailing = wordsOf(after.split(/[.!?]\s/, 1)[0]).slice(0, WORDS_AT_EACH_SIDE);
  return `${leading.join(" ")} _ ${trailing.join(" ")}`;
}

function withSigns(figure: Figure, decrease: RegExp | undefined): Figure[] {
  const { value, before, after, slot } = figure;
  const negative = { ...figure, value: -value, slot: `-${slot}` };
  // The dash of "Balance-5" is a minus if a space is missing before it, and otherwise ends a label.
  if (/\p{L}-$/u.test(before))
    return [
      { ...negative, written: -value },
      { ...figure, slot: `+${slot}` },
    ];
  const leading = before.split(/\d/).at(-1) ?? "";
  const trailing = after.split(/[,;\d]/, 1)[0] ?? "";
  const clause = `${leading}${value}${trailing}`;
  if (!DECREASE.test(clause) && (!decrease || clause.search(decrease) === -1)) return [figure];
  const beside = [...leading.split(" ").slice(-3, -1), value, ...trailing.split(" ").slice(1, 3)];
  return PLAIN_DECREASE.test(beside.join(" ")) && !INCREASE.test(clause) ? [negative] : [negative, figure];
}

/**
 * Learns from the figures of many replies which slots hold a fact. A slot is trusted as often as `holds` is true
 * of it, and half as much if its value never varies, since that may be mere wording. One that is seen often, and
 * holds less than the share `least` of those times, gets 0.
 */
export function learnTrust(
  replies: Figure[][],
  holds: (figure: Figure, replyIndex: number) => boolean,
  least = 0,
): Trust {
  const records = new Map<string, { seen: number; held: number; first: number; varies: boolean }>();
  for (const [index, figures] of replies.entries()) {
    for (const figure of figures) {
      const { slot, value } = figure;
      const record = remember(records, slot, () => ({ seen: 0, held: 0, first: value, varies: false }));
      record.seen++;
      record.held += Number(holds(figure, index));
      record.varies ||= value !== record.first;
    }
  }
  return ({ slot }) => {
    const { seen = 0, held = 0, varies = false } = records.get(slot) ?? {};
    if (seen >= OFTEN && held < least * seen) return 0;
    // Half a sighting each way keeps a slot that is rarely seen from being either sure or hopeless.
    return (held + 0.5) / (seen + 1) / (varies ? 1 : 2);
  };
}
