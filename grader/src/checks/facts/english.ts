// The little English that the grader knows. Words in other languages are compared literally.
import { distance } from "fastest-levenshtein";

const wordSet = (words: string): Set<string> => new Set(words.split(" "));

const FILLERS = wordSet(
  "a an the is are was were be been am it its it's this that that's these those you your you're to of for in on at as " +
    "by with and or so there there's has have had do does did i we my our us please sorry too will would can here",
);
/** Words too generic to tell one result's label from another's. */
const NEUTRAL = wordSet(
  "total sum amount price cost pay result answer value number final still only now just exactly about",
);
const NEGATOR = /^(?:not|no|never|non|cannot|neither|nor|without|\w+n['’]t|isnt|cant|dont|doesnt)$/;
const NEGATING_PREFIX = /^(?:un(?!der)|non|in|im|il|ir|dis)(?=\p{L}{4})/u;
const ANSWERS = new Map([
  ...["yes", "true", "yep", "yup"].map((word) => [word, true] as const),
  ...["no", "false", "nope"].map((word) => [word, false] as const),
]);
const CONJUNCTIONS = wordSet("but and so because since therefore");
const NUMBER_WORDS = [
  ...["zero no none nothing never free", "one first once", "two second twice", "three third", "four fourth"],
  ...[
    "five fifth",
    "six sixth",
    "seven seventh",
    "eight eighth",
    "nine ninth",
    "ten tenth",
    "eleven",
    "twelve",
  ],
].map(wordSet);
const ROMAN = "I II III IV V VI VII VIII IX X XI XII".split(" ");
/** Synonyms, used only to match the labels of numbers and never to match outcomes. */
const SAME_LABELS = [
  "min minimum smallest lowest least low coldest shortest cheapest worst",
  "max maximum largest highest greatest biggest high warmest hottest longest best",
  "average avg mean",
  "total sum altogether overall",
  "each per apiece share",
  "left remaining remain remainder balance",
].map(wordSet);
const REFUSAL =
  /\b(?:invalid|illegal|error|impossible|sorry|rejected|refused|unknown|unrecogni[sz]ed|out of range|usage|unable to|failed to|could ?n[o'’]t|no such|no match|not (?:found|exist|present|in the (?:list|array))|try again|please (?:enter|pick|choose|select|type)|must|can(?:no|['’]?)t|(?:not|\w+n['’]?t)(?: an?)? (?:valid|allowed|possible|accepted|permitted|legal|take|accept|understand|recogni[sz]ed?))\b/i;
const DEDUCTION =
  /\b(?:tax|discount|deduct|withh[eo]ld|rebate|coupon|sav(?:ing|e)|withdr[ae]w|fee|reduction)/i;

export const isFiller = (word: string): boolean => word !== "AM" && FILLERS.has(word.toLowerCase());
export const isNeutral = (word: string): boolean => NEUTRAL.has(word.toLowerCase());
export const isNegator = (word: string): boolean => NEGATOR.test(word.toLowerCase());
export const isConjunction = (word: string): boolean => CONJUNCTIONS.has(word.toLowerCase());
export const answerIn = (word: string): boolean | undefined => ANSWERS.get(word.toLowerCase());
export const spellsOut = (word: string, number: number): boolean =>
  ROMAN[number - 1] === word || (NUMBER_WORDS[number]?.has(word.toLowerCase()) ?? false);

/** Gives one stem for "pass", "Passed" and "passes". */
export function stem(word: string): string {
  return word
    .toLowerCase()
    .replace(/(?<=.{3})(?:ing|ed|['’]s)$|(?<=.{4})ly$/, "")
    .replace(/(?<=.{3})[se]{1,4}$/, "")
    .replace(/(?<=.{2})ie?$/, "y");
}

/** Strips a negating prefix: "unsafe" is "safe" with `isDenied`. */
export function withoutPrefix(word: string): { base: string; isDenied: boolean } {
  const base = word.toLowerCase().replace(NEGATING_PREFIX, "");
  return { base, isDenied: base.length < word.length };
}

export function labelOf(word: string): string {
  const group = SAME_LABELS.findIndex((labels) => labels.has(word.toLowerCase()));
  return group === -1 ? stem(word) : String(group);
}

/** Whether the text rejects an input, as in "Invalid choice". */
export function refuses(text: string): boolean {
  return REFUSAL.test(text);
}

/** Whether the text is about an amount that is taken off, which a bill may show with a minus. */
export function deducts(text: string): boolean {
  return DEDUCTION.test(text);
}

/** Allows one wrong letter or two swapped ones, but not in short words, where that often makes another word. */
export function isTypoOf(typo: string, word: string): boolean {
  const [theirs, ours] = [typo.toLowerCase(), word.toLowerCase()];
  const sorted = (text: string): string => [...text].sort().join("");
  const apart = distance(theirs, ours);
  return (
    (apart === 1 && ours.length >= 7) || (apart === 2 && ours.length >= 5 && sorted(theirs) === sorted(ours))
  );
}
