// One input that a recipe allows, with the picks that it was made from. Changing a pick gives a neighbour.
import { range } from "../base/collections.ts";
import type { Bounds, Count, Inputs, Pattern } from "./recipe.ts";

export interface Hole extends Bounds {
  /** Its place in the recipe. The same at each repetition. */
  name: string;
  kind: "number" | "count" | "choice" | "word";
  decimals: number;
}

export interface Pick {
  hole: Hole;
  value: number;
}

export interface Draft {
  arguments: string[];
  type: string[];
  call: string[];
  /** By their places, which count the repetitions. */
  picks: Map<string, Pick>;
}

/** Gives a whole number within the hole's bounds. */
export type Picker = (hole: Hole, place: string) => number;

/** The shortest first. They are unlikely in a prompt, and have palindromes, doubled letters, no vowels and the whole alphabet. */
const WORDS = (
  "ox emu owl fig yak ewe pup sky elk gnu eel ivy zoo wax jazz noon kiwi lynx myth oboe deed aqua plum fuzz onyx iris " +
  "newt toot kayak zebra queue apple llama civic vixen otter mango gecko igloo radar crypt ultra lemon melon waltz rhythm banana " +
  "walrus oyster quartz redder jigsaw cocoon sphinx iguana turnip silent tinsel racecar avocado sequoia giraffe pumpkin " +
  "unicorn octopus aardvark elephant broccoli flamingo xylophone crocodile strawberry bookkeeper hippopotamus"
).split(" ");
const WHOLE_TEXTS = ["taco cat", "Dennis sinned", "The five boxing wizards jump quickly"];
const [IN_TEXT, AFTER_TEXT] = [
  [" ", " ", " ", " ", ", "],
  ["", "", ".", "!", "?"],
];
const MAX_WORDS = 6;

export function draftOf(inputs: Inputs, picker: Picker): Draft {
  const picks = new Map<string, Pick>();
  const pick = (kind: Hole["kind"], place: string, { min, max }: Bounds, decimals: number = 0): number => {
    const hole = { name: place.replace(/#\d+/g, ""), kind, min, max, decimals };
    const value = Math.min(max, Math.max(min, Math.round(picker(hole, place)))) + 0;
    picks.set(place, { hole, value });
    return value;
  };
  const oneOf = <Item>(items: Item[], place: string, kind: Hole["kind"] = "word"): Item =>
    items[pick(kind, place, { min: 0, max: items.length - 1 })] as Item;
  const named = new Map<string, string>();
  const times = (count: Count, place: string): string[] =>
    range(1, count.name ? Number(named.get(count.name)) : pick("count", place, count)).map(
      (nth) => `${place}#${nth}.`,
    );

  const sentence = (place: string): string => {
    const whole = oneOf(
      [...Array<string>(10 * WHOLE_TEXTS.length).fill(""), ...WHOLE_TEXTS],
      `${place}whole`,
    );
    if (whole) return whole;
    const words = times({ min: 1, max: MAX_WORDS }, place).map((own, nth) => {
      const word = oneOf(WORDS, own);
      const spelt = oneOf([word, word, word, word.charAt(0).toUpperCase() + word.slice(1)], `${own}case`);
      return (nth > 0 ? oneOf(IN_TEXT, `${own}gap`) : "") + spelt;
    });
    return words.join("") + oneOf(AFTER_TEXT, `${place}end`);
  };

  /** Pieces of a line, or within lines, the lines. */
  const fill = (pattern: Pattern | undefined, place: string): string[] => {
    switch (pattern?.kind) {
      case undefined:
        return [];
      case "literal":
        return [pattern.text];
      case "number":
        return [
          (pick("number", place, pattern, pattern.decimals) / 10 ** pattern.decimals).toFixed(
            pattern.decimals,
          ),
        ];
      case "word":
      case "text": {
        const text = pattern.kind === "word" ? oneOf(WORDS, place) : sentence(place);
        return [pattern.isQuoted ? JSON.stringify(text) : text];
      }
      case "list": {
        const items = times(pattern, place).map((own) => fill(pattern.of, own).join(""));
        return [pattern.isBracketed ? `[${items.join(", ")}]` : items.join(" ")];
      }
      case "named":
        if (pattern.of) named.set(pattern.name, fill(pattern.of, place).join(""));
        return [named.get(pattern.name) as string];
      case "repeat":
        return times(pattern, place).flatMap((own) => fill(pattern.of, own));
      case "either": {
        const part = oneOf(pattern.parts, place, "choice");
        return fill(part, `${place}|${pattern.parts.indexOf(part)}`);
      }
      case "all":
        return pattern.parts.flatMap((part, index) => fill(part, `${place}/${index}`));
      case "line":
        return [fill(pattern.of, place).join("")];
    }
  };
  return {
    arguments: fill(inputs.arguments, "arguments"),
    type: fill(inputs.type, "type"),
    call: fill(inputs.call, "call"),
    picks,
  };
}

/** A few drafts in which each choice and each line comes up. */
export function coveringDrafts(inputs: Inputs): Draft[] {
  const turns = new Map<string, number>();
  const inTurn: Picker = ({ kind, name, min, max }) => {
    turns.set(name, (turns.get(name) ?? -1) + 1);
    return kind === "choice" ? (turns.get(name) ?? 0) % (max + 1) : Math.max(min, Math.min(max, 1));
  };
  return range(1, 50).map(() => draftOf(inputs, inTurn));
}
