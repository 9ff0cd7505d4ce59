// An outcome in words is there if its own words are there, undenied, and no rival's.
import { isNegator } from "../facts/english.ts";
import { wording } from "./numbers.ts";
import { chatterFilter, type FoundKeyword, keywordsIn, sentencesIn } from "./words.ts";

/** The words for each outcome. */
export type Vocabulary<Meaning extends string = string> = Partial<Record<Meaning, RegExp>>;

/** As much of a reply as these readers need. */
interface Said {
  typed: string;
  text: string;
  answer: string;
}

/** How far to look on each side of a word. */
const NEAR = 20;
const WORD_BEFORE = /([\w'’]+) (?:(?:an?|the|yet) )?$/i;
/** The word starts a phrase, as in "no peeking", and not a new clause, as in "no you won't". */
const GOES_ON = /^ +(?!(?:you|it|i|my|and|but|sir|indeed|definitely|of course)\b)\p{L}/iu;
const ALTERNATIVE = /^['"]?(?: ?[/|] ?|-|\W+or\W+)['"]?$/i;
const ENUMERATION = /^[\s,'"]+$/;
const COUNT_AFTER = /^\w*\W*\d/;
const COUNT_BEFORE = /\d\W*$/;
const BETWEEN_COUNTS = /^\w*\W*(?:and )?\d+\W*$/;

const before = (text: string, { index }: FoundKeyword<string>): string =>
  text.slice(Math.max(0, index - NEAR), index);
const after = (text: string, { index, length }: FoundKeyword<string>): string =>
  text.slice(index + length, index + length + NEAR);

/**
 * The outcomes that a text states, in order. Unlike `keywordsIn`, it leaves out a word that is denied, and rivals
 * that are only listed ("heads or tails") or counted ("3 heads, 2 tails").
 */
function outcomesIn<Meaning extends string>(
  text: string,
  vocabulary: Vocabulary<Meaning>,
): FoundKeyword<Meaning>[] {
  const found = keywordsIn(text, vocabulary as Record<Meaning, RegExp>);
  const areListed = (first?: FoundKeyword<Meaning>, second?: FoundKeyword<Meaning>): boolean => {
    if (!first || !second || first.meaning === second.meaning) return false;
    const gap = text.slice(first.index + first.length, second.index);
    if (gap.length > NEAR || gap.includes("\n")) return false;
    if (ALTERNATIVE.test(gap) || (ENUMERATION.test(gap) && !GOES_ON.test(after(text, second)))) return true;
    const hasOuterCount = COUNT_BEFORE.test(before(text, first)) || COUNT_AFTER.test(after(text, second));
    return BETWEEN_COUNTS.test(gap) && hasOuterCount;
  };
  return found.filter(
    (word, nth) =>
      !isNegator(WORD_BEFORE.exec(before(text, word))?.[1] ?? "") &&
      !areListed(found[nth - 1], word) &&
      !areListed(word, found[nth + 1]),
  );
}

interface Statement<Meaning> {
  meaning: Meaning;
  sentence: string;
}

/**
 * Gives the outcomes that each reply states: one, unless it has none or contradicts itself. It learns the
 * program's chatter from all the replies. The vocabularies go from the surest to the least sure, and the first
 * that a reply uses decides.
 */
export function readOutcomes<Meaning extends string>(
  replies: Said[],
  vocabularies: Vocabulary<Meaning>[],
): Meaning[][] {
  const withoutEcho = ({ typed }: Said, text: string): string =>
    typed.length > 1 ? text.replaceAll(typed, "") : text;
  const news = chatterFilter(replies.map((reply) => withoutEcho(reply, reply.text)));
  const inNews = replies.map((reply) => statementsIn(news(withoutEcho(reply, reply.text)), vocabularies));
  const inAnswer = (reply: Said): Statement<Meaning>[] =>
    statementsIn(sentencesIn(withoutEcho(reply, reply.answer)), vocabularies);
  // An outcome that nearly always comes looks like chatter. If some replies have no other, it counts in all.
  const usual = new Set(
    replies.flatMap((reply, n) =>
      inNews[n]?.length ? [] : inAnswer(reply).map(({ sentence }) => wording(sentence)),
    ),
  );
  const statements = replies.map((reply, n) => [
    ...(usual.size > 0 ? inAnswer(reply).filter(({ sentence }) => usual.has(wording(sentence))) : []),
    ...(inNews[n] ?? []),
  ]);

  // Where two sentences disagree, the one that is meant comes alone elsewhere, or else it is the brief one.
  const alone = statements.filter((found) => found.length === 1).flat();
  const loners = new Set(alone.map(({ sentence }) => wording(sentence)));
  return statements.map((found) => {
    const all = meaningsOf(found);
    if (all.length < 2) return all;
    const known = meaningsOf(found.filter(({ sentence }) => loners.has(wording(sentence))));
    const brief = meaningsOf(found.filter(({ sentence }) => sentence.split(" ").length <= 3));
    return [known, brief].find(({ length }) => length === 1) ?? all;
  });
}

function meaningsOf<Meaning>(statements: Statement<Meaning>[]): Meaning[] {
  return [...new Set(statements.map(({ meaning }) => meaning))];
}

/** A sentence states its first outcome. A word that stands alone is surer than one that starts a phrase. */
function statementsIn<Meaning extends string>(
  sentences: string[],
  vocabularies: Vocabulary<Meaning>[],
): Statement<Meaning>[] {
  for (const vocabulary of vocabularies) {
    const all = sentences.map((sentence) => ({ sentence, words: outcomesIn(sentence, vocabulary) }));
    for (const mustStandAlone of [true, false]) {
      const found = all.flatMap(({ sentence, words }) => {
        const word = words.find((one) => !mustStandAlone || !GOES_ON.test(after(sentence, one)));
        return word ? [{ meaning: word.meaning, sentence }] : [];
      });
      if (found.length > 0) return found;
    }
  }
  return [];
}
