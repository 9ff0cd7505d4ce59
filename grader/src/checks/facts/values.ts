// Checks numbers and texts. One is right if the same slot (see slots.ts) holds the expected value in every case.
import { remember, tally } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import { quote } from "../excerpt.ts";
import { promptStart } from "../readers/prompt.ts";
import { extraResults, mislabelled, misshapen, secondAnswers } from "./conflicts.ts";
import { doubtAbout } from "./doubts.ts";
import { deducts } from "./english.ts";
import {
  type Exchange,
  type Objection,
  type Reading,
  sampleLine,
  typedNumbers,
  typedWords,
} from "./exchange.ts";
import { labelsAround } from "./labels.ts";
import { likestTo } from "./likest.ts";
import {
  type Agrees,
  agreement,
  isSpeltOut,
  type Precision,
  precisionOf,
  type Shown,
  shownIn,
} from "./shown.ts";
import { isByLine, isByPosition } from "./slots.ts";
import { spanOf, type Token } from "./tokens.ts";

/** One role (see roles.ts), such as the total, in one reply. */
export interface Instance {
  shown: Shown;
  wanted: Token[];
  /** What the program printed in the role's slot, if the reply has that slot. */
  found?: Token[];
  slot?: string;
  isRight: boolean;
}

export interface Role {
  name: string;
  instances: Instance[];
  precision: Precision;
  agrees: Agrees;
  /** Whether two lists agree. */
  matches(wanted: Token[], found: Token[], agrees?: Agrees): boolean;
}

/** How often a slot held the expected value, over the replies that have it. */
interface Score {
  slot: string;
  hits: number;
  misses: number;
  /** The slot is good evidence: it was right for different values, and does not just echo the input or hold a constant. */
  isTelling: boolean;
}

/** A slot that is right less often than this is right by luck. */
const MIN_HIT_SHARE = 0.25;
const MAX_CREDIT_OF_A_WRONG_LIST = 0.5;
const MAX_SPELT = 12;
const MAX_VALUES_NAMED = 12;

export function objectionsToValues(exchanges: Exchange[], reading: Reading): Objection[] {
  const asked = new Set(exchanges.flatMap(({ values, question }) => (values.size > 0 ? [question] : [])));
  const all = exchanges.filter(({ question }) => asked.has(question)).map(shownIn);
  const byName = new Map<string, Instance[]>();
  for (const shown of all)
    for (const [name, wanted] of shown.exchange.values)
      remember(byName, name, () => []).push({ shown, wanted, isRight: false });
  const roles = [...byName].map(([name, instances]) => roleOf(name, instances, reading));
  // Lists are located first, so that the last item of a sorted list is not also accepted as the maximum.
  const lists = roles.filter(isList);
  for (const role of lists) locate(role, all, new Set());
  const taken = new Set([
    ...lists.flatMap(({ instances }) =>
      instances.flatMap(({ found = [], wanted }) => (found.length === wanted.length ? found : [])),
    ),
    ...rowNumbersIn(all),
  ]);
  for (const role of roles) {
    if (isList(role)) continue;
    locate(role, all, taken);
    if (isDeduction(role)) locateNegated(role, all, taken);
  }
  return [
    ...roles.flatMap((role) => objectionsTo(role, all)),
    ...mislabelled(roles),
    ...roles.flatMap((role) => [
      ...extraResults(role, all),
      ...(isList(role) ? misshapen(role) : secondAnswers(role)),
    ]),
  ];
}

/** The 1, 2, 3 that number a table's rows. The last of them is not the program's answer to "how many?". */
function rowNumbersIn(all: Shown[]): Token[] {
  const columns = new Map<string, Token[][]>();
  for (const { slots } of all)
    for (const [slot, tokens] of slots)
      if (isByLine(slot) && !slot.endsWith("]")) remember(columns, slot, () => []).push(tokens);
  const counts = (tokens: Token[]): boolean =>
    [0, 1].some((from) => tokens.every(({ value }, nth) => value === from + nth));
  return [...columns.values()]
    .filter((column) => column.every(counts) && new Set(column.map(({ length }) => length)).size > 1)
    .flat(2);
}

function roleOf(name: string, instances: Instance[], { anyOrder }: Reading): Role {
  const wanted = instances.flatMap((instance) => instance.wanted);
  const precision = precisionOf(wanted);
  const hasCapitals = (text: string): boolean => text !== text.toLowerCase();
  const minds = ({ wanted: own, shown }: Instance): boolean =>
    own.some(({ text, fact }) => fact?.isExact && [text, ...shown.exchange.typed].some(hasCapitals));
  const agrees = agreement(precision, !instances.some(minds));
  const ordered = (tokens: Token[]): Token[] =>
    anyOrder
      ? tokens.toSorted(
          (a, b) => (a.value ?? 0) - (b.value ?? 0) || (a.kind === "text" ? a.text.localeCompare(b.text) : 0),
        )
      : tokens;
  const withConstants = new Map(instances.flatMap(({ shown }) => [...shown.exchange.withConstants]));
  const matches: Role["matches"] = (facts, theirs, test = agrees) => {
    const ours = facts.length === theirs.length ? facts : withConstants.get(facts);
    if (ours?.length !== theirs.length) return false;
    const sorted = ordered(theirs);
    return ordered(ours).every((token, nth) => test(token, sorted[nth] as Token));
  };
  return { name, instances, precision, agrees, matches };
}

export const isList = ({ instances }: Role): boolean => instances.some(({ wanted }) => wanted.length > 1);

export const valuesOf = (tokens: Token[]): string =>
  tokens.map(({ value, text }) => value ?? text.toLowerCase()).join(" ");

/** Finds the role's slot in each reply. A program may word each branch differently, so a role can have several slots. */
function locate(role: Role, all: Shown[], taken: Set<Token>): void {
  const { instances, matches } = role;
  const varies = new Set(instances.map(({ wanted }) => valuesOf(wanted))).size > 1;
  const isFree = ({ slot }: Score): boolean => {
    const held = instances.flatMap(({ shown }) => shown.slots.get(slot) ?? []);
    return held.filter((token) => taken.has(token)).length <= held.length / 4;
  };
  const scores = scoresOf(role, varies ? undefined : all).filter(isFree);
  const otherLines = linesOfOtherResults(role, all);
  const hasSureSlot = scores.some(({ isTelling, misses }) => isTelling && misses === 0);
  for (const instance of instances) {
    const { shown, wanted } = instance;
    const present = scores.filter(({ slot }) => shown.slots.has(slot));
    const telling = present.filter(({ isTelling }) => isTelling);
    const usual =
      telling.find(({ misses }) => misses === 0) ??
      telling.find((score) => hasItsLabel(instance, score)) ??
      telling[0];
    // A line from a rarely taken branch may never have shown two different values, so accept it if it was never wrong,
    // and is not the line for another result.
    const rare =
      varies &&
      (!usual || (usual.misses > 0 && isByPosition(usual.slot))) &&
      scores.some(({ isTelling }) => isTelling)
        ? present.find(({ slot, misses }) => misses === 0 && isByLine(slot) && !otherLines.has(slot))
        : undefined;
    instance.slot = (rare ?? usual ?? present[0])?.slot;
    instance.found = shown.slots.get(instance.slot ?? "");
    // "Missing: 0" is not "Change: 0", although the last number is sometimes the change.
    const isOtherResult =
      hasSureSlot &&
      !rare &&
      usual?.misses !== 0 &&
      [...otherLines].some((slot) => shown.slots.get(slot)?.[0] === instance.found?.[0]);
    instance.isRight =
      (rare ?? usual) !== undefined && !isOtherResult && matches(wanted, instance.found ?? []);
    const hasOwnSlot = usual && !isByPosition(usual.slot);
    if (!instance.isRight && !hasOwnSlot && (scores.some(({ isTelling }) => isTelling) || !varies))
      instance.isRight = isSpeltOut(shown, wanted);
  }
  const isSmall = instances.every(
    ({ wanted: [token, more] }) => !more && (token?.value ?? Infinity) <= MAX_SPELT,
  );
  if (varies && isSmall && !scores.some(({ isTelling }) => isTelling)) locateSpeltOut(instances);
}

/** The lines that hold an answer in replies which have no value in this role. */
function linesOfOtherResults({ name }: Role, all: Shown[]): Set<string> {
  return new Set(
    all.flatMap(({ exchange: { values }, slots }) => {
      const answers = values.has(name) ? [] : [...values.values()].map(valuesOf);
      const lines = answers.length > 0 ? [...slots].filter(([slot]) => isByLine(slot)) : [];
      return lines.flatMap(([slot, tokens]) => (answers.includes(valuesOf(tokens)) ? slot : []));
    }),
  );
}

/** A wrong total often equals the subtotal, so of two slots that are sometimes right, the label decides. */
function hasItsLabel({ shown, wanted }: Instance, { slot }: Score): boolean {
  const [found] = shown.slots.get(slot) as [Token];
  if (isByPosition(slot) || wanted.length > 1) return false;
  const ours = labelsAround(shown.exchange.sampleTokens, wanted[0] as Token);
  return [...labelsAround(shown.tokens, found)].some((label) => ours.has(label));
}

/** Accepts numbers in words ("Quadrant IV", "the fourth") if they name this value and none of the role's others. */
function locateSpeltOut(instances: Instance[]): void {
  const counts = tally(instances.flatMap(({ shown }) => [...new Set(shown.tokens.map(({ text }) => text))]));
  const values = [...new Map(instances.map(({ wanted }) => [valuesOf(wanted), wanted])).values()];
  for (const instance of instances) {
    const tokens = instance.shown.tokens.filter(({ text }) => counts.get(text) !== instances.length);
    const spelt = values.filter((wanted) => isSpeltOut({ ...instance.shown, tokens }, wanted));
    instance.isRight = spelt.map(valuesOf).join() === valuesOf(instance.wanted);
    if (instance.isRight) instance.found = undefined;
  }
}

function isDeduction({ instances }: Role): boolean {
  const signs = new Set(instances.map(({ wanted: [token] }) => Math.sign(token?.value ?? Number.NaN)));
  const isAboutOne = ({ wanted: [token], shown }: Instance): boolean =>
    token?.kind === "number" && deducts(sampleLine(shown.exchange, token));
  return !(signs.has(1) && signs.has(-1)) && instances.every(isAboutOne);
}

/** A bill may show a deduction with a minus or without. Uses the other sign if it makes more replies right. */
function locateNegated(role: Role, all: Shown[], taken: Set<Token>): void {
  const negated = (tokens: Token[]): Token[] =>
    tokens.map((one) => ({ ...one, value: -(one.value as number) }));
  const instances = role.instances.map((one) => ({ ...one }));
  locate(
    { ...role, instances, matches: (wanted, found) => role.matches(wanted, negated(found)) },
    all,
    taken,
  );
  const count = (some: Instance[]): number => some.filter(({ isRight }) => isRight).length;
  if (count(instances) > count(role.instances)) role.instances = instances;
}

/** The slots that have ever held the role's value, the best first. `all` is given if that value is always the same. */
function scoresOf({ instances, matches }: Role, all?: Shown[]): Score[] {
  const hitsBySlot = new Map<string, Instance[]>();
  for (const instance of instances)
    for (const [slot, found] of instance.shown.slots)
      if (matches(instance.wanted, found)) remember(hitsBySlot, slot, () => []).push(instance);

  const presence = new Map<string, Instance[]>();
  for (const instance of instances)
    for (const slot of instance.shown.slots.keys())
      if (hitsBySlot.has(slot)) remember(presence, slot, () => []).push(instance);

  const scores = [...hitsBySlot].map(([slot, hits]): Score => {
    const present = presence.get(slot) ?? [];
    const misses = present.length - hits.length;
    const isTelling = all
      ? standsOut(slot, hits, all)
      : new Set(hits.map(({ wanted }) => valuesOf(wanted))).size > 1 &&
        hits.length >= MIN_HIT_SHARE * present.length &&
        !(misses > 0 && isEcho(slot, present));
    return { slot, hits: hits.length, misses, isTelling };
  });
  // One extra number shifts every position, so slots found by words are preferred unless they match far less often.
  const merit = ({ slot, hits }: Score): number => (isByPosition(slot) ? hits / 2 : hits);
  return scores.sort((a, b) => merit(b) - merit(a) || a.misses - b.misses);
}

/** Whether the slot repeats one and the same input. */
function isEcho(slot: string, instances: Instance[]): boolean {
  let places: number[] | undefined;
  for (const { shown } of instances) {
    const { typed } = shown.exchange;
    const inputs = [...typedNumbers(typed), ...typedWords(typed)].map((input) => String(input).toLowerCase());
    const held = valuesOf(shown.slots.get(slot) ?? []);
    const own = inputs.flatMap((input, nth) => (input === held ? [nth, nth - inputs.length] : []));
    if (held === inputs.join(" ")) own.push(Infinity);
    places = places?.filter((place) => own.includes(place)) ?? own;
    if (places.length === 0) return false;
  }
  return true;
}

/** A constant answer counts only if it is not in a prompt, not among many other values, and not printed for every input. */
function standsOut(slot: string, hits: Instance[], all: Shown[]): boolean {
  const [{ shown, wanted }] = hits as [Instance];
  const { text, question, isLast, sampleTokens } = shown.exchange;
  const count = (tokens: Token[]): number => tokens.filter(({ kind }) => kind === wanted[0]?.kind).length;
  const isHeap = count(shown.tokens) > 3 * count(sampleTokens) + 10;
  const last = shown.tokens.at(-1) as Token;
  const found = shown.slots.get(slot)?.[0] as Token;
  const isWorkedOut =
    !isByPosition(slot) &&
    all.some(({ slots }) => slots.has(slot) && valuesOf(slots.get(slot) ?? []) !== valuesOf(wanted));
  const isInPrompt =
    !isLast &&
    !isWorkedOut &&
    found.index >= promptStart(text, "") &&
    !/[.!]\s/.test(text.slice(found.index, last.index));
  const others = all.filter(({ exchange }) => exchange.question === question && exchange.isLast === isLast);
  const isAlways =
    wanted[0]?.value !== 0 &&
    others.length > hits.length &&
    others.every(({ slots }) => valuesOf(slots.get(slot) ?? []) === valuesOf(wanted));
  return !isHeap && !isInPrompt && !isAlways;
}

/** A doubt is about the program's output format, so it is kept only if it explains most of the wrong values. */
function objectionsTo(role: Role, all: Shown[]): Objection[] {
  const wrong = role.instances.filter(({ isRight }) => !isRight);
  const doubts = wrong.map((one) => doubtAbout(one, role));
  const explainsMost = doubts.filter(Boolean).length > wrong.length / 2;
  return wrong.map((one, nth) =>
    objectionTo(one, role, likestTo(one, role, all), explainsMost ? doubts[nth] : undefined),
  );
}

function objectionTo(instance: Instance, role: Role, found: Token[], doubt: string | undefined): Objection {
  const { shown, wanted } = instance;
  const { exchange } = shown;

  const line = sampleLine(exchange, wanted[0] as Token);
  const expected = `${listed(wanted)}${line.trim() === listed(wanted) ? "" : `, as in ${quote(line)}`}`;
  const objection = {
    exchange,
    fact: role.name,
    unsure: doubt !== undefined,
    note: `expected ${listed(wanted)}`,
  };
  const say = (sentence: string): string => [sentence, doubt].filter(Boolean).join(" ");
  if (found.length === 0)
    return { ...objection, message: say(`Expected ${expected}, but your program does not show that.`) };
  if (role.matches(wanted, found)) {
    const message = `Your program shows ${listed(found)}, which is right this time. But with other inputs, it prints a wrong value in that place.`;
    return { ...objection, message: say(message), at: spanOf(found), isLucky: true };
  }
  const wrong = firstDifference(wanted, found, role);
  const counts =
    wanted.length === found.length ? "" : ` That is ${plural(found.length, "value")}, not ${wanted.length}.`;
  const from = Math.max(0, wrong - MAX_VALUES_NAMED + 2);
  const wantedPart = from > 0 ? listed(wanted, from) : expected;
  return {
    ...objection,
    message: say(`Expected ${wantedPart}, but your program shows ${listed(found, from)}.${counts}`),
    at: found[wrong] ?? found.at(-1),
    credit: creditForList(wanted, found, role),
    // The right values are there this time, as when a symmetric matrix is not transposed.
    isLucky: wanted.length > 1 && [...shown.slots.values()].some((tokens) => role.matches(wanted, tokens)),
    note: `expected ${wanted[wrong] ? listed([wanted[wrong]]) : "nothing more"}`,
  };
}

/** Partial credit by the share of values in the right place. A list that is off by a constant counts as all in place. */
function creditForList(wanted: Token[], found: Token[], { agrees }: Role): number {
  const inPlace = wanted.filter((token, nth) => found[nth] && agrees(token, found[nth]));
  const errors = new Set(found.map(({ value }, nth) => Number(value) - Number(wanted[nth]?.value)));
  const isShifted =
    found.length > 2 && found.length === wanted.length && errors.size === 1 && !errors.has(Number.NaN);
  // One value may be in its place by chance.
  if (!isShifted && new Set(inPlace.map(({ text }) => text)).size < 2) return 0;
  return Math.min(
    MAX_CREDIT_OF_A_WRONG_LIST,
    isShifted ? 1 : inPlace.length / Math.max(wanted.length, found.length),
  );
}

/** Where two lists first differ, or else where the wanted one ends. */
export function firstDifference(wanted: Token[], found: Token[], { agrees }: Role): number {
  return [...wanted, undefined].findIndex(
    (token, nth) => !token || !found[nth] || !agrees(token, found[nth]),
  );
}

export function listed(tokens: Token[], from: number = 0): string {
  const texts = tokens
    .slice(from, from + MAX_VALUES_NAMED)
    .map(({ kind, text }) => (kind === "text" ? quote(text) : text.slice(0, 40)));
  return [
    ...(from > 0 ? ["…"] : []),
    ...texts,
    ...(tokens.length > from + MAX_VALUES_NAMED ? ["…"] : []),
  ].join(" ");
}
