import { remember, tally } from "../../base/collections.ts";
import { wording } from "./numbers.ts";
import { sentencesIn } from "./words.ts";

/** An event that a program must mention when it happens, and at no other time. */
export interface Announcement {
  /** What says it beyond doubt, and so must not come in a reply that does not call for it. */
  clear: RegExp;
  /** What else will do in a reply that calls for it. */
  vague?: RegExp;
}

/** How much more often a sentence must come when the event is due than when it is not. */
const TELLING = 2.5;

/**
 * The first case whose reply lacks an announcement that is due, or has one that is not. Legends, tallies and
 * commentary use the same words, but they come whether or not it is due, and so count for nothing.
 */
export function misannounced<Case extends { reply: { text: string } }>(
  cases: Case[],
  isDue: (one: Case) => boolean,
  { clear, vague = clear }: Announcement,
): Case | undefined {
  const [words, claim] = [new RegExp(`${clear.source}|${vague.source}`, "i"), new RegExp(clear, "i")];
  const known = new Map<string, string[]>();
  const mentionsIn = (text: string): string[] => {
    const sentences = sentencesIn(text).filter((sentence) => words.test(sentence));
    return [...new Set(sentences.map(wording))];
  };
  const all = cases.map((one) => {
    const { text } = one.reply;
    return {
      due: isDue(one),
      mentions: words.test(text) ? remember(known, text, () => mentionsIn(text)) : [],
    };
  });
  const rates = (whenDue: boolean): ((sentence: string) => number) => {
    const some = all.filter(({ due }) => due === whenDue);
    const counts = tally(some.flatMap(({ mentions }) => mentions));
    return (sentence) => (counts.get(sentence) ?? 0) / Math.max(1, some.length);
  };
  const [whenDue, otherwise] = [rates(true), rates(false)];
  const announces = (sentence: string): boolean => whenDue(sentence) > TELLING * otherwise(sentence);
  // A sentence that is never due, such as "You escape the fine", only announces if it opens with the word.
  const opensWithIt = (sentence: string): boolean =>
    whenDue(sentence) === 0 && sentence.replace(/^\W+/, "").search(claim) === 0 && !/[?=#]/.test(sentence);
  const claims = (sentence: string): boolean =>
    claim.test(sentence) && (announces(sentence) || opensWithIt(sentence));

  return cases[
    all.findIndex(({ due, mentions }) => (due ? !mentions.some(announces) : mentions.some(claims)))
  ];
}
