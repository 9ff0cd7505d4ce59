import { tally } from "../../base/collections.ts";
import type { Part } from "../../course/transcript.ts";

/** A stretch of a line, as each run printed it, and the narrowest part of a transcript that fits them all. */
export interface Slot {
  part: Part;
  variants: string[];
}

const MOST_CHOICES = 30;
/** Once each text has come this often, it is unlikely that there is another. */
const OFTEN = 6;
const INTEGER = /^-?\d+$/;
const NUMBER = /^-?\d+(?:\.\d+)?$/;

export function splitIntoWords(text: string): string[] {
  return text.match(/(?<![\p{L}\d])-?\d+(?:\.\d+)?|[\p{L}']+|\d+|\s+|./gu) ?? [];
}

/** One line, as each run printed it, cut into the slots that stay and those that vary. */
export function slotsOf(lines: string[]): Slot[] {
  const runs = lines.map(splitIntoWords);
  const shortest = Math.min(...runs.map((words) => words.length));
  const steadySlots = (limit: number, position: (count: number) => number): Slot[] => {
    const slots: Slot[] = [];
    while (slots.length < limit) {
      const slot = steadySlot(runs.map((words) => words.at(position(slots.length)) ?? ""));
      if (!slot) break;
      slots.push(slot);
    }
    return slots;
  };
  const head = steadySlots(shortest, (count) => count);
  const tail = steadySlots(shortest - head.length, (count) => -1 - count).reverse();
  const middles = runs.map((words) => words.slice(head.length, words.length - tail.length).join(""));
  return [...head, ...(middles.some(Boolean) ? middleSlots(middles) : []), ...tail];
}

/** The same text in every run, white space in every run, or a number in every run. */
function steadySlot(variants: string[]): Slot | undefined {
  const [text = ""] = variants;
  if (variants.every((variant) => variant === text || !(variant + text).trim()))
    return { part: { kind: "literal", text }, variants };
  if (variants.every((variant) => INTEGER.test(variant))) return { part: { kind: "integer" }, variants };
  return variants.every((variant) => NUMBER.test(variant))
    ? { part: { kind: "number" }, variants }
    : undefined;
}

function middleSlots(variants: string[]): Slot[] {
  // Text that varies around a number, as in "Gained 5" and "Lost 3", is narrower cut at that number.
  const cuts = variants.map((variant) => /^(\D*?)(-?\d+(?:\.\d+)?)(.*)$/.exec(variant));
  if (cuts.every(Boolean) && !isChoice(variants))
    return [1, 2, 3].flatMap((group) => slotsOf(cuts.map((cut) => cut?.[group] ?? "")));
  if (isChoice(variants))
    return [{ part: { kind: "choice", options: [...new Set(variants)].sort() }, variants }];
  const kind = variants.every((variant) => /^\S+$/.test(variant)) ? "word" : "text";
  return [{ part: { kind }, variants }];
}

function isChoice(variants: string[]): boolean {
  const counts = [...tally(variants).values()];
  return counts.length <= MOST_CHOICES && counts.every((count) => count >= OFTEN);
}

/** Whether more runs could narrow this slot to a choice. */
export function isUnsettled({ part, variants }: Slot): boolean {
  return (part.kind === "word" || part.kind === "text") && new Set(variants).size <= MOST_CHOICES;
}
