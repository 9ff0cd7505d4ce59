// Decides which of the reference's numbers and texts are facts: those that change with the input but do not just echo it.
import { range, remember } from "../../base/collections.ts";
import { isNegator } from "../../checks/facts/english.ts";
import { typedNumbers, typedWords } from "../../checks/facts/exchange.ts";
import { rolesIn } from "../../checks/facts/roles.ts";
import { decimalsIn } from "../../checks/facts/shown.ts";
import { endOf, isValue, type Token } from "../../checks/facts/tokens.ts";
import type { Reply } from "./reply.ts";

interface Instance {
  reply: Reply;
  tokens: Token[];
}

const MAX_STRIDE = 4;
const MAX_OFFSET = 12;
/** Text around a number that is a limit and not a result, as in "must be from 1 to 10". */
const LIMIT_BEFORE =
  /\b(?:than|least|most|between|and|to|over|under|above|below|by|from|exceeds?|limit|max\w*|min\w*|or)\W*$|[<>]=?\W*$|\d\s*[-–]\s*$/i;
const LIMIT_AFTER = /^\s*(?:%|[-–]\s*\d|(?:to|and|or)\b|\+)/i;
const COMPLAINT = /\b(?:invalid|must|error|only|enter|sorry|usage)\b/i;
const LABEL_BEFORE = /(?:[:=]|\p{Sc}|\bis)\s*$/u;

/** Sets `fact` on the values that are facts and clears it on the rest. Returns each role's count in each reply. */
export function markValues(
  replies: Reply[],
  isWording: (reply: Reply, token: Token) => boolean,
): Map<Reply, number>[] {
  const byRole = new Map<string, Instance[]>();
  for (const [index, roles] of rolesIn(replies).entries())
    for (const [role, tokens] of roles)
      remember(byRole, role, () => []).push({ reply: replies[index] as Reply, tokens });
  const turns = new Map<Reply, number>();
  const asked = new Map<string, number>();
  for (const reply of replies) {
    const key = `${reply.run} ${reply.question}`;
    turns.set(reply, asked.set(key, (asked.get(key) ?? 0) + 1).get(key) as number);
  }

  const facts: Instance[][] = [];
  const echoes: Instance[][] = [];
  for (const instances of byRole.values()) {
    const {
      reply,
      tokens: [first],
    } = instances[0] as { reply: Reply; tokens: [Token] };
    const isConstant = new Set(instances.flatMap(({ tokens }) => tokens.map(({ text }) => text))).size === 1;
    if (isConstant && (isWording(reply, first) || isOnlyMentioned(reply, first))) continue;
    if (isEcho(instances)) echoes.push(instances);
    else if (!isCounter(instances, turns) && !facts.some((other) => repeats(instances, other)))
      facts.push(instances);
  }
  // An echo can still be a result: "Total: 50" repeats the price, but other runs print "Total with discount: 45" there.
  const answered = new Set(facts.flat().map(({ reply }) => reply));
  const questions = new Set([...answered].map(({ question, isLast }) => `${question} ${isLast}`));
  const standsIn = ({ reply, tokens: [token] }: Instance): boolean =>
    !answered.has(reply) &&
    questions.has(`${reply.question} ${reply.isLast}`) &&
    token === reply.tokens.findLast(({ kind }) => kind !== "sign") &&
    LABEL_BEFORE.test(reply.text.slice(0, token?.index)) &&
    !isOnlyMentioned(reply, token as Token);
  facts.push(...echoes.filter((instances) => instances.every(standsIn)));

  const kept = new Set(facts.flat().flatMap(({ tokens }) => tokens));
  for (const token of replies.flatMap(({ tokens }) => tokens.filter(isValue)))
    token.fact = kept.has(token) ? (token.fact ?? { text: token.text, others: [] }) : undefined;
  return facts.map((instances) => new Map(instances.map(({ reply, tokens }) => [reply, tokens.length])));
}

function isOnlyMentioned({ text, tokens }: Reply, token: Token): boolean {
  const clause = tokens.filter((one) => one.clause === token.clause).map((one) => one.text);
  const before = text.slice(text.lastIndexOf("\n", token.index) + 1, token.index);
  const isLimit =
    (LIMIT_BEFORE.test(before) && !/:\W*$/.test(before)) ||
    LIMIT_AFTER.test(text.slice(endOf(token), endOf(token) + 10));
  return isLimit || clause.some(isNegator) || COMPLAINT.test(before);
}

/** Whether it repeats the same input in every case: the second one, the latest, or each in turn. */
function isEcho(instances: Instance[]): boolean {
  const isText = instances[0]?.tokens[0]?.kind === "text";
  const readers: ((typed: string[]) => (string | number)[])[] = isText
    ? [typedWords, (typed) => typed.map((line) => line.trim())]
    : [1, 100, 0.01].map((scale) => (typed) => typedNumbers(typed).map((value) => value * scale));
  const isSame = (token: Token, input: string | number | undefined): boolean =>
    typeof input === "string"
      ? token.text === input || (!token.fact?.isExact && token.text.toLowerCase() === input.toLowerCase())
      : Math.abs((token.value as number) - (input as number)) <=
        (decimalsIn(token) > 0 ? 0.501 * 10 ** -decimalsIn(token) : 1e-9);

  return readers.some((read) => {
    const inputs = instances.map(({ reply }) => read(reply.typed));
    const holds = (indexOf: (nth: number, count: number, all: number) => number): boolean =>
      instances.every(({ tokens }, at) => {
        const own = inputs[at] ?? [];
        return tokens.every((token, nth) => isSame(token, own[indexOf(nth, tokens.length, own.length)]));
      });
    return range(0, MAX_OFFSET).some((offset) =>
      range(0, MAX_STRIDE).some(
        (stride) =>
          holds((nth) => offset + nth * stride) ||
          holds((nth, count, all) => all - 1 - offset - (count - 1 - nth) * stride),
      ),
    );
  });
}

/** Whether the values just number a table's rows, or count the turns. */
function isCounter(instances: Instance[], turns: Map<Reply, number>): boolean {
  const isRow = ({ reply, tokens }: Instance, from: number): boolean =>
    new Set(tokens.map(({ line }) => line)).size === tokens.length &&
    tokens.every(({ value }, nth) => value === from + nth) &&
    reply.tokens.some(
      (other) => other !== tokens[0] && other.line === tokens[0]?.line && (isValue(other) || other.fact),
    );
  const isTurn = ({ reply, tokens }: Instance, from: number): boolean =>
    !reply.isLast && tokens.length === 1 && tokens[0]?.value === (turns.get(reply) as number) + from;
  const hasRows = instances.some(({ tokens }) => tokens.length > 1);
  return [0, 1].some((from) => instances.every((one) => (hasRows ? isRow(one, from) : isTurn(one, from))));
}

/** A result that the reference prints twice is one fact. */
function repeats(instances: Instance[], others: Instance[]): boolean {
  const textOf = (tokens: Token[] = []): string => tokens.map(({ value, text }) => value ?? text).join();
  const earlier = new Map(others.map(({ reply, tokens }) => [reply, tokens]));
  const varies = new Set(instances.map(({ tokens }) => textOf(tokens))).size > 1;
  return varies && instances.every(({ reply, tokens }) => textOf(earlier.get(reply)) === textOf(tokens));
}
