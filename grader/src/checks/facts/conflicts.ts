// Finds replies that have every right value but are still wrong: swapped labels, wrong rows, or an extra result.
import { grouped, stretchesOf } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import { quote } from "../excerpt.ts";
import { explainedIn } from "./doubts.ts";
import { isNeutral, refuses } from "./english.ts";
import { type Objection, sampleLine } from "./exchange.ts";
import { labelsAround, labelsInLine } from "./labels.ts";
import type { Shown } from "./shown.ts";
import { isByLine, isByPosition } from "./slots.ts";
import { isValue, spanOf, type Token } from "./tokens.ts";
import { type Instance, isList, listed, type Role, valuesOf } from "./values.ts";

const MAX_ANSWERS = 4;

/**
 * Finds two right values with swapped labels ("min 9, max 3"), or in the wrong order with no labels to tell
 * which is which.
 */
export function mislabelled(roles: Role[]): Objection[] {
  const right = roles.map(
    (role) => new Map(role.instances.flatMap((one) => (one.isRight && one.found ? [[one.shown, one]] : []))),
  );
  return right.flatMap((own, index) => [
    ...right.slice(0, index).flatMap((others) => {
      const pairs = [...own.values()].flatMap((one): [Instance, Instance][] => {
        const other = others.get(one.shown);
        // A name cannot be mistaken for a number.
        const areAlike = other?.wanted[0]?.kind === one.wanted[0]?.kind;
        return other && areAlike && valuesOf(other.wanted) !== valuesOf(one.wanted) ? [[other, one]] : [];
      });
      const confusions = pairs.flatMap((pair) => confusionOf(...pair) ?? []);
      return confusions.length > pairs.length / 2 ? confusions : [];
    }),
    ...contradictions([...own.values()]),
  ]);
}

function labelsOf(
  { shown, wanted, found = [] }: Instance,
  labels: typeof labelsAround = labelsAround,
): { ours: Set<string>; theirs: Set<string> } {
  return {
    ours: labels(shown.exchange.sampleTokens, wanted[0] as Token),
    theirs: labels(shown.tokens, found[0] as Token),
  };
}

function confusionOf(first: Instance, second: Instance): Objection | undefined {
  const [one, other] = [labelsOf(first), labelsOf(second)];
  const has = (theirs: Set<string>, ours: Set<string>, but: Set<string>): boolean =>
    [...ours].some((label) => !but.has(label) && theirs.has(label));
  const named = [has(one.theirs, one.ours, other.ours), has(other.theirs, other.ours, one.ours)].filter(
    Boolean,
  ).length;
  // In "Milk 2 L @ $1.45 $2.90", the name is at the other end of the line.
  const [line, otherLine] = [labelsOf(first, labelsInLine), labelsOf(second, labelsInLine)];
  const hasOwnLine = (own: typeof line, rival: typeof line): boolean =>
    has(own.theirs, own.ours, rival.ours) && !has(own.theirs, rival.ours, own.ours);
  if (hasOwnLine(line, otherLine) && hasOwnLine(otherLine, line)) return undefined;
  // In "Mean: 0 F (32 C)", one value still has a label of its own.
  const isSwapped =
    named < 2 && has(one.theirs, other.ours, one.ours) && has(other.theirs, one.ours, other.ours);
  const order = (side: "wanted" | "found"): number =>
    Math.sign((first[side]?.[0]?.index ?? 0) - (second[side]?.[0]?.index ?? 0));
  if (!isSwapped && (named > 0 || order("wanted") === order("found"))) return undefined;

  const { exchange } = first.shown;
  const both = `${listed(first.wanted)} and ${listed(second.wanted)}`;
  const areAlike = (a: Set<string>, b: Set<string>): boolean =>
    a.size === b.size && [...a].every((label) => b.has(label));
  const isUnlabelled =
    areAlike(one.theirs, other.theirs) && (areAlike(one.ours, other.ours) || one.theirs.size === 0);
  const lines = [
    ...new Set([first, second].map(({ wanted }) => quote(sampleLine(exchange, wanted[0] as Token)))),
  ];
  const cause = isSwapped ? "each under the other's label" : "but the other way round";
  return {
    exchange,
    message: `Your program shows ${both}, ${cause}. The sample has ${lines.join(" and ")}.`,
    at: first.found?.[0],
    note: `expected ${listed(second.wanted)}`,
    unsure: isSwapped ? named > 0 : !isUnlabelled,
  };
}

/** Ignores a conflicting number that is the same in every reply, like the 12 in "3 of 12 seats are free". */
function contradictions(instances: Instance[]): Objection[] {
  const objections = instances.flatMap((one) => contradicted(one) ?? []);
  const rivals = new Set(objections.map(({ at }) => (at as Token).text));
  return rivals.size > 1 || instances.length === 1 ? objections : [];
}

/** Finds the right number under another label, near a wrong number under the sample's own label. */
function contradicted(instance: Instance): Objection | undefined {
  const { shown, wanted, found: [found] = [] } = instance;
  const near = labelsOf(instance);
  // In "2 of 3 students passed", no word stands next to the 2.
  const { ours, theirs } = near.ours.size > 0 ? near : labelsOf(instance, labelsInLine);
  if (!found || wanted.length > 1 || ours.size === 0 || [...ours].some((label) => theirs.has(label)))
    return undefined;
  const explained = explainedIn(shown);
  const later = shown.tokens.filter(({ kind, index }) => kind === "number" && index > found.index);
  // A "Total" on the line above is often a step on the way.
  const above = shown.tokens.filter(({ line }) => line === found.line - 1);
  const earlier = above.some(({ text }) => isNeutral(text))
    ? []
    : above.filter(({ kind }) => kind === "number");
  const rival = [...later.slice(-3), ...earlier.slice(-3)].find((token) => {
    const labels = labelsAround(shown.tokens, token);
    const isOurs = labels.size > 0 && [...labels].every((label) => ours.has(label));
    return !explained(token) && isOurs && (labels.size === ours.size || near.ours.size === 0);
  });
  if (!rival) return undefined;
  const message = `Your program shows ${listed(wanted)}, which is right, but it seems to give ${listed([rival])} as its answer.`;
  return { exchange: shown.exchange, message, at: rival, note: `expected ${listed(wanted)}`, unsure: true };
}

/** Finds a result that is printed where the sample has none, such as a total after "Invalid input". */
export function extraResults(role: Role, all: Shown[]): Objection[] {
  const { name, instances } = role;
  const slot = instances.find(({ isRight, slot }) => isRight && slot && !isByPosition(slot))?.slot;
  const { question, isLast } = (instances[0] as Instance).shown.exchange;
  if (!slot || !isLast) return [];
  const isMany = isList(role);
  const held = new Set(instances.map(({ shown }) => valuesOf(shown.slots.get(slot) ?? [])));
  const alike = all.filter(({ exchange }) => exchange.question === question && !exchange.values.has(name));
  const isRefusal = ({ exchange }: Shown): boolean => exchange.values.size === 0 && refuses(exchange.sample);
  // A program may show a running result while it is still reading input.
  const keepsCount = alike.some(
    (shown) => !shown.exchange.isLast && !isRefusal(shown) && shown.slots.has(slot),
  );
  return alike.flatMap((shown) => {
    const { exchange } = shown;
    const found = shown.slots.get(slot);
    if (!found || held.size < 2 || (!exchange.isLast && (keepsCount || !isRefusal(shown)))) return [];
    const isOtherFact = [...exchange.values.values()].some((wanted) => valuesOf(wanted) === valuesOf(found));
    if (
      isMany
        ? isOtherFact || (exchange.values.size > 0 && found.every(explainedIn(shown)))
        : found.every(explainedIn(shown))
    )
      return [];
    const message = `Your program shows ${listed(found)}, but for this input there is no such result.`;
    return {
      exchange,
      message,
      at: spanOf(found.slice(0, 1)),
      note: "expected nothing here",
      unsure: !isMany && !(isRefusal(shown) && isByLine(slot)),
    };
  });
}

/** Finds an answer line that is printed twice, once with a wrong value, as when an `if` lacks its `else`. */
export function secondAnswers({ instances, agrees }: Role): Objection[] {
  const alike = instances.map(({ shown, found: [token] = [] }) =>
    token ? wordedLike(token, shown.tokens) : [],
  );
  // Running results and loop steps repeat a line too, so look for a repeat count that the input's size does not explain.
  const counts = grouped([...instances.keys()], (nth) => typedPieces(instances[nth] as Instance)).map(
    (group) => new Set(group.map((nth) => alike[nth]?.length).filter(Boolean)).size,
  );
  if (counts.every((count) => count < 2) || alike.some(({ length }) => length > MAX_ANSWERS)) return [];
  return instances.flatMap(({ shown: { exchange }, wanted, found = [], isRight }, nth) => {
    const facts = [...exchange.values.values()].flat();
    const rival = alike[nth]?.findLast((token) => !facts.some((fact) => agrees(fact, token)));
    if (!isRight || !rival) return [];
    const message = `Expected ${listed(wanted)} alone, but your program also gives ${listed([rival])} as its answer.`;
    return {
      exchange,
      message,
      at: rival,
      note: "a second answer",
      unsure: rival.index < (found[0]?.index ?? 0),
    };
  });
}

function typedPieces({ shown: { exchange } }: Instance): string {
  return `${exchange.typed.length} ${exchange.typed.join(" ").split(/\s+/).length}`;
}

/** Checks row lengths only if they depend on the input, as in a triangle or a calendar. A fixed ten per line is just layout. */
export function misshapen({ instances }: Role): Objection[] {
  const rowsOf = (tokens: Token[]): number[] =>
    stretchesOf(tokens, ({ line }) => line).map(({ length }) => length);
  const widths = instances
    .map(({ wanted }) => rowsOf(wanted))
    .flatMap((rows) => (rows.length > 1 ? `${rows[0]} ${rows.reduce((a, b) => Math.max(a, b))}` : []));
  if (new Set(widths).size < 2) return [];
  return instances.flatMap(({ shown: { exchange }, wanted, found = [], isRight }) => {
    const [ours, theirs] = [rowsOf(wanted), rowsOf(found)];
    if (!isRight || found.length !== wanted.length || ours.join() === theirs.join()) return [];
    const row = ours.findIndex((length, at) => length !== theirs[at]);
    const message = `The values are right, but row ${row + 1} should have ${ours[row]} of them, not ${theirs[row]}.`;
    return {
      exchange,
      message,
      at: spanOf(stretchesOf(found, ({ line }) => line)[row] ?? []),
      note: `expected ${plural(ours[row] ?? 0, "value")}`,
    };
  });
}

/** The values on nearby lines that are worded like this token's line, ignoring a prompt at its start. */
function wordedLike(token: Token, tokens: Token[]): Token[] {
  const near = tokens.filter(
    ({ kind, line }) => kind !== "sign" && Math.abs(line - token.line) <= MAX_ANSWERS,
  );
  const lines = stretchesOf(near, ({ line }) => line);
  const wordsOf = (line: Token[]): string =>
    line.map((one) => (isValue(one) ? " #" : ` ${one.text}`)).join("");
  const own = lines.find((line) => line.includes(token)) ?? [];
  const [ours, fromEnd] = [wordsOf(own), own.indexOf(token) - own.length];
  return lines.flatMap((line) => {
    const theirs = wordsOf(line);
    const isAlike =
      /\p{L}/u.test(theirs) &&
      (theirs === ours || (own[0]?.line === 0 && theirs.startsWith(" #") && ours.endsWith(theirs)));
    return isAlike && line.at(fromEnd)?.kind === token.kind ? (line.at(fromEnd) as Token) : [];
  });
}
