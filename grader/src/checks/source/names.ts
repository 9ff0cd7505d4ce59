import { distance } from "fastest-levenshtein";
import { bareName, wordsOfName } from "../../base/text.ts";

const SAYS_NOTHING = ["get", "set", "my", "the", "is", "do"];

/** Required names match in any letter case, with or without underscores. */
export function sameName(a: string, b: string): boolean {
  return bareName(a) === bareName(b);
}

/** Whether a name looks like the required one misspelt, cut short or added to: getAnwser, Rect, moveBy. */
export function resembles(name: string, required: string): boolean {
  const [theirs, ours] = [bareName(name), bareName(required)];
  const telling = wordsOfName(required).filter((word) => !SAYS_NOTHING.includes(word));
  return (
    distance(theirs, ours) <= ours.length / 4 ||
    (theirs.length >= 4 && ours.startsWith(theirs)) ||
    (ours.length >= 6 && theirs.startsWith(ours.slice(0, -1))) ||
    wordsOfName(name).some((word) => telling.some((one) => one.replace(/s$/, "") === word.replace(/s$/, "")))
  );
}
