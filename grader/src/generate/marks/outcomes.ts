// Decides which of the reference's words are facts: those that change with the input and add something to the values shown.
import { best, grouped, remember, stretchesOf, tally } from "../../base/collections.ts";
import { answerIn, isFiller, isNegator, isNeutral, stem } from "../../checks/facts/english.ts";
import { typedWords } from "../../checks/facts/exchange.ts";
import { statementsIn } from "../../checks/facts/outcomes/statements.ts";
import {
  endOf,
  isHalfOfDay,
  isValue,
  type Span,
  spanOf,
  type Token,
  type Whole,
} from "../../checks/facts/tokens.ts";
import { clausesOf, type Reply, wordingOf } from "./reply.ts";

/** Some words of one clause that may be an outcome. */
interface Saying {
  reply: Reply;
  words: Token[];
  name: string;
}

interface Clause {
  reply: Reply;
  tokens: Token[];
}

/** Input with at most this many different values is treated as a menu choice. */
const MAX_CHOICES = 10;
const MAX_KINDS = 30;
const MAX_STATUS_WORDS = 3;
const LINKING = /^(?:is|are|was|were|means)$/i;

/** `alike` are the replies to one question. `valueRoles` has, for each value that is a fact, how often each reply shows it. */
export function outcomesIn(
  alike: Reply[],
  isWording: (reply: Reply, token: Token) => boolean,
  valueRoles: Map<Reply, number>[],
): Map<Reply, Whole[]> {
  const clauses = alike.flatMap((reply) =>
    clausesOf(reply).flatMap((tokens) => (isWording(reply, tokens[0] as Token) ? [] : { reply, tokens })),
  );
  // A label is printed alone when its list or text is empty. That is not an outcome.
  const labels = new Set(
    clauses.flatMap(({ tokens }) =>
      tokens.some(isFact) ? wordingOf(tokens.filter((one) => !isValue(one))) : [],
    ),
  );
  const sayings = withoutFrames(
    clauses.flatMap(({ reply, tokens }) =>
      labels.has(wordingOf(tokens)) ? [] : (sayingOf(reply, candidatesIn(tokens)) ?? []),
    ),
  );
  const groups = grouped(sayings, ({ name }) => name).filter((group) =>
    tellsSomething(group, alike, valueRoles),
  );
  // Phrases that always appear together are one outcome, and a student may print any of them.
  const together = grouped(groups, (group) => group.map(({ reply }) => alike.indexOf(reply)).join());

  const marks = new Map<Reply, Whole[]>();
  const add = ({ reply, words }: Saying, others: string[]): void => {
    const span = spanOf(words);
    remember(marks, reply, () => []).push({
      ...span,
      kind: "word",
      fact: { text: textOf(reply, span), others },
    });
  };
  for (const parts of together.filter((one) => !onlyAccompanies(one, together, alike))) {
    const [main = [], ...others] = parts.toSorted(
      (a, b) => Number(isBare(a[0] as Saying)) - Number(isBare(b[0] as Saying)),
    );
    for (const saying of main)
      add(
        saying,
        others.map(([one]) => textOf((one as Saying).reply, spanOf((one as Saying).words))),
      );
  }
  const withFacts = clauses.filter(({ tokens }) => tokens.some(isFact));
  const isNew = ({ reply, words }: Saying): boolean =>
    words.length > 0 &&
    !marks.get(reply)?.some((mark) => words.some(({ index }) => mark.index <= index && index < endOf(mark)));
  const halves = withFacts.flatMap(({ reply, tokens }) =>
    tokens.filter(isHalfOfDay).map((token) => ({ reply, words: [token], name: token.text })),
  );
  if (new Set(halves.map(({ name }) => name)).size > 1)
    for (const half of halves.filter(isNew)) add(half, []);
  for (const label of varyingLabels(withFacts).filter(isNew))
    add({ ...label, words: label.words.slice(0, 1) }, [...label.words.slice(1).map(({ text }) => text), ""]);
  for (const status of statusesIn(withFacts).filter(isNew)) add(status, []);
  return marks;
}

const isFact = (token: Token): boolean => isValue(token) && token.fact !== undefined;
const isTelling = ({ kind, text }: Token): boolean => kind === "word" && (!isFiller(text) || text === "A");
const isBare = ({ words }: Saying): boolean =>
  words.every(({ text }) => answerIn(text) !== undefined || /^(?:error|oops|warning)$/i.test(text));
const textOf = ({ text }: Reply, span: Span): string => text.slice(span.index, endOf(span));

/** The words of a clause that could be an outcome. Labels are skipped: in "Category: gale", only "gale" is. */
function candidatesIn(clause: Token[]): Token[] {
  const afterFact = clause.slice(clause.findLastIndex(isFact) + 1);
  const link = afterFact.findIndex(({ text }) => LINKING.test(text) || /^[:=>]$/.test(text));
  const rest = clause.some(isFact) ? afterFact.slice(link === -1 ? Infinity : link) : clause;
  const colon = rest.findLastIndex(({ text }, at) => /^[:=>]$/.test(text) && rest.slice(at).some(isTelling));
  const own = rest.slice(colon + 1);
  const last = own.findLast(({ kind }) => kind === "word");
  if (last && answerIn(last.text) !== undefined) return [last];
  const pieces = stretchesOf(own, (token) => isValue(token) || token.fact !== undefined).filter((piece) =>
    piece.some(isTelling),
  );
  // Prefer the piece with a negation: in "Sorry, pie is not sold", that is "is not sold".
  const weightOf = (piece: Token[]): number => {
    const [words, denials] = [
      piece.filter(isTelling).length,
      piece.filter(({ text }) => isNegator(text)).length,
    ];
    return words > denials ? words + 10 * denials : 0;
  };
  return best(pieces, weightOf).at(-1) ?? [];
}

function sayingOf(reply: Reply, tokens: Token[]): Saying | undefined {
  const words = tokens.slice(Math.max(0, tokens.findIndex(isTelling)), tokens.findLastIndex(isTelling) + 1);
  const claims = statementsIn(words).flatMap((statement) => statement.claims);
  const name = claims.flatMap(({ word, isFiller }) => (isFiller ? [] : word)).join(" ");
  return name ? { reply, words, name } : undefined;
}

/** Trims the words that most outcomes share, as "grade" in "Your grade is B". */
function withoutFrames(sayings: Saying[]): Saying[] {
  const names = [...new Set(sayings.map(({ name }) => name))].map((name) => name.split(" "));
  const isFrame = ({ text }: Token): boolean => {
    const having = names.filter((words) => words.some((word) => word === stem(text)));
    const rests = new Set(having.map((words) => words.filter((word) => word !== stem(text)).join()));
    return having.length > 1 && having.length >= names.length / 2 && rests.size > 1 && !rests.has("");
  };
  const known = new Map<string, boolean>();
  const isKept = (token: Token): boolean =>
    isTelling(token) && !remember(known, token.text, () => isFrame(token));
  return sayings.map((saying) => {
    const { reply, words } = saying;
    const trimmed = sayingOf(
      reply,
      words.slice(Math.max(0, words.findIndex(isKept)), words.findLastIndex(isKept) + 1),
    );
    return trimmed ?? saying;
  });
}

function tellsSomething(group: Saying[], alike: Reply[], valueRoles: Map<Reply, number>[]): boolean {
  const counts = tally(group.map(({ reply }) => reply));
  const isOnce = [...counts.values()].every((count) => count === 1);
  const isJustIn = (replies: Reply[]): boolean =>
    replies.length === counts.size && replies.every((reply) => counts.has(reply));
  const withValues = alike.filter(({ tokens }) => tokens.some(({ fact }) => fact));
  const goesWith = (role: Map<Reply, number>): boolean =>
    role.size === counts.size && [...role].every(([reply, count]) => counts.get(reply) === count);
  if (
    (isOnce && [alike, withValues, ...valueRoles.map((role) => [...role.keys()])].some(isJustIn)) ||
    valueRoles.some(goesWith)
  )
    return false;
  const perInput = new Set(alike.map((reply) => (counts.get(reply) ?? 0) - reply.typed.length));
  if (!isOnce && perInput.size === 1) return false;
  return !acknowledges(group, alike);
}

/** Whether the words only confirm a command, like "Bike rented" in "Bike rented. 3 left". */
function acknowledges(group: Saying[], alike: Reply[]): boolean {
  const [{ name, words }] = group as [Saying];
  const having = new Set(group.map(({ reply }) => reply));
  const repeatsCommand = ({ typed }: Reply): boolean =>
    typedWords(typed.slice(-2)).some((word) => name.split(" ").includes(stem(word)));
  if (!words.some(({ text }) => isNegator(text)) && [...having].every(repeatsCommand)) return true;
  const isLoop = new Set(alike.map(({ run }) => run)).size < alike.length;
  const withValues = alike.filter(({ tokens }) => tokens.some(isFact));
  if (!isLoop || ![...having].every((reply) => withValues.includes(reply))) return false;
  return [1, 2, 3].some((back) => {
    const choiceOf = ({ typed }: Reply): string => typed.at(-back) ?? "";
    const choices = new Set([...having].map(choiceOf));
    const rivals = withValues.filter((reply) => choices.has(choiceOf(reply)));
    const isMenu = new Set(alike.map(choiceOf)).size <= MAX_CHOICES && choices.size === 1;
    return isMenu && having.size >= rivals.length * 0.99;
  });
}

/** Whether a phrase only accompanies other outcomes, like a "Thank you" after everything but an error. */
function onlyAccompanies(parts: Saying[][], all: Saying[][][], alike: Reply[]): boolean {
  const repliesOf = ([group = []]: Saying[][]): Set<Reply> => new Set(group.map(({ reply }) => reply));
  const [own, others] = [repliesOf(parts), all.filter((one) => one !== parts).map(repliesOf)];
  const isInside = (other: Set<Reply>): boolean => [...other].every((reply) => own.has(reply));
  const outside = others.filter((other) => !isInside(other));
  return (
    outside.length <= 1 &&
    alike.every((reply) => others.some((other) => other.has(reply) && isInside(other) === own.has(reply))) &&
    outside.every((other) => [...other].every((reply) => !own.has(reply)))
  );
}

/**
 * "Your change is 5" and "You still owe 5" never come together. Their own words may be left out, but the rival's are wrong.
 * Those that a menu's choice decides are only labels.
 */
function varyingLabels(clauses: Clause[]): Saying[] {
  const kinds = grouped(clauses, ({ tokens }) => wordingOf(tokens)).slice(0, MAX_KINDS);
  const stemsOf = ([first]: Clause[]): string[] =>
    first?.tokens.filter(isTelling).map(({ text }) => stem(text)) ?? [];
  const sharing = tally(kinds.flatMap((kind) => [...new Set(stemsOf(kind))]));
  const isOwn = (token: Token): boolean =>
    isTelling(token) &&
    !isNegator(token.text) &&
    !isNeutral(token.text) &&
    sharing.get(stem(token.text)) === 1;
  // Of several lines that always come together, as the coins below "Change: 7" do, the first names the branch.
  const replies = [...new Set(clauses.map(({ reply }) => reply))];
  const labelled = kinds.filter(([first]) => first?.tokens.some(isOwn));
  const together = grouped(labelled, (kind) => kind.map(({ reply }) => replies.indexOf(reply)).join());
  const branches = together.flatMap((some) => some.slice(0, 1));

  const areRivals = (one: Clause[], other: Clause[]): boolean => {
    const both = [...one, ...other].map(({ reply }) => reply);
    const areApart = new Set(both).size === both.length;
    return areApart && !isChosen([one, other]) && new Set(both.map(({ isLast }) => isLast)).size === 1;
  };
  return branches
    .filter((one) => branches.some((other) => areRivals(one, other)))
    .flatMap((kind) => kind.map(({ reply, tokens }) => ({ reply, words: tokens.filter(isOwn), name: "" })));
}

/** Whether a recent input, such as a menu's choice of unit, decides which of these kinds of clause is printed. */
function isChosen(kinds: { reply: Reply }[][]): boolean {
  const all = kinds.flatMap((kind, nth) => kind.map(({ reply }) => ({ reply, nth })));
  return [1, 2, 3, 4].some((back) => {
    const byChoice = grouped(all, ({ reply }) => reply.typed.at(-back) ?? "");
    return (
      byChoice.length <= Math.min(MAX_CHOICES, all.length / 2) &&
      byChoice.every((own) => own.every(({ nth }) => nth === own[0]?.nth))
    );
  });
}

/** The last words of lines that are otherwise alike: "Ann 72 pass" and "Bo 31 fail". */
function statusesIn(clauses: Clause[]): Saying[] {
  const split = clauses.map(({ reply, tokens }) => {
    const end = tokens.findLastIndex(isValue) + 1;
    const words = tokens.slice(end).filter(isTelling);
    return {
      reply,
      words,
      name: wordingOf(words),
      head: wordingOf(tokens.slice(0, end)),
      value: tokens[end - 1]?.value,
    };
  });
  return grouped(split, ({ head }) => head).flatMap((alike) => {
    const kinds = grouped(alike, ({ name }) => name);
    const repeats = (some: typeof alike): boolean =>
      new Set(some.map(({ reply }) => reply)).size < some.length;
    // "2 dimes" and "3 cents" come together, but once each, so they are labels.
    const areLabels = repeats(alike) && !kinds.some(repeats);
    const hasSingular = kinds.some((kind) => kind.every(({ value }) => value === 1));
    const areShort = alike.every(({ words }) => words.length > 0 && words.length <= MAX_STATUS_WORDS);
    return kinds.length > 1 && areShort && !areLabels && !hasSingular && !isChosen(kinds) ? alike : [];
  });
}
