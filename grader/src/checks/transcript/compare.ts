import { once } from "../../base/collections.ts";
import { composed, plural, printable } from "../../base/text.ts";
import { type ExpectedLine, type Step, shownLine } from "../../course/transcript.ts";
import { quote } from "../excerpt.ts";
import type { Failure } from "../finding.ts";
import { linesIn } from "../readers/words.ts";
import { Reply } from "../rules/reply.ts";
import { align, likeness, SOMEWHAT_ALIKE, takesAnyLines } from "./align.ts";
import { type Difference, firstDifference, type PromptEnds } from "./match.ts";
import { promptsIn } from "./printed-prompts.ts";
import { type Comparison, foldCase, type Token, tokensOf } from "./tokens.ts";

/** A stretch of the compared text, and the place in the output that it comes from. */
interface Stretch {
  text: string;
  index: number;
}

/** A stretch whose index counts within its reply. */
interface Piece extends Stretch {
  reply: Reply;
}

/** How a message speaks of the text's making. */
interface Voice {
  who: string;
  verb: string;
  verbed: string;
}

const PROGRAM_PRINTS: Voice = { who: "your program", verb: "print", verbed: "printed" };
const EXPECTED_LINES_AROUND = 6;
const SIGNS: Record<string, string> = { " ": "·", "\t": "→", "\n": "↵" };
const UNSEEN = /[\s\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** Compares some steps of a transcript with the replies that they stand for, as a terminal shows them. */
export function compare(
  steps: Step[],
  replies: Reply[],
  comparison: Comparison,
  voice: Voice = PROGRAM_PRINTS,
): Failure | undefined {
  const byTurn = replies.map((reply) =>
    piecesOf(reply.text, comparison).map((piece) => ({ ...piece, reply })),
  );
  const pieces = byTurn.flat();
  const text = joined(pieces, comparison);
  const starts = startsOf(replies);
  const inOutput = (): Stretch[] =>
    byTurn.flatMap((own, turn) =>
      own.map(({ text, index }) => ({ text, index: (starts[turn] ?? 0) + index })),
    );
  const difference = differenceFrom(steps, text, comparison, promptsOf(text, inOutput, replies));
  if (!difference) return undefined;
  const lastReply = replies.at(-1) as Reply;
  if (difference.token || !steps.at(-1)?.lines.at(-1)?.isFree)
    return explain(onItsOwnLine(difference, steps, text, comparison), text, steps, pieces, lastReply, voice);

  // The real prompt is left over too, and is not to blame.
  const stray = pieceAt(pieces, difference.position) as Piece;
  const [line = ""] = stray.reply.text.slice(stray.index).split("\n", 1);
  const evidence = { at: { index: stray.index, length: line.length }, note: "expected only the prompt" };
  return stray.reply.failure(`Your program printed more than it should: ${quote(line)}`, evidence);
}

/** Compares the whole of a text, such as a file's, with the lines that it should have. */
export function compareText(
  lines: ExpectedLine[],
  text: string,
  comparison: Comparison,
  voice: Voice,
): Failure | undefined {
  return compare([{ lines, next: { kind: "finish" } }], [Reply.ofText(text)], comparison, voice);
}

export function matchesLine(line: ExpectedLine, printed: string, comparison: Comparison): boolean {
  return !differenceInLine(line, joined(piecesOf(printed, comparison), comparison), comparison);
}

function differenceInLine(line: ExpectedLine, text: string, comparison: Comparison): Difference | undefined {
  return differenceFrom([{ lines: [line], next: { kind: "finish" } }], text, comparison, () => []);
}

/** After {{lines}}, a line that is wrong could have been anywhere. It is the one between the lines that match. */
function onItsOwnLine(
  difference: Difference,
  steps: Step[],
  text: string,
  comparison: Comparison,
): Difference {
  const lines = steps.flatMap((step) => step.lines);
  const wrong = difference.token ? lines.indexOf(difference.token.line) : -1;
  if (!lines.slice(0, Math.max(0, wrong)).some(takesAnyLines)) return difference;
  const { missed, matched } = align(
    lines,
    linesIn(text),
    (line, one) => !differenceInLine(line, `${one}\n`, comparison),
  );
  const [{ line, instead } = { line: undefined }] = missed;
  const own = line && instead && differenceInLine(line, `${instead.text}\n`, comparison);
  const isPlaced = matched.some((one) => lines.indexOf(one) > wrong);
  if (!own || !(isPlaced || likeness(shownLine(line), instead.text) > SOMEWHAT_ALIKE)) return difference;
  return { position: instead.index + own.position, token: own.token ?? { kind: "line end", line } };
}

/** In a pipe nothing is echoed, so a prompt shares its line with what is printed next. */
export function matchesAsPiped(steps: Step[], replies: Reply[], comparison: Comparison): boolean {
  const stretches = piecesOf(replies.map(({ text }) => text).join(""), comparison);
  const text = joined(stretches, comparison);
  return !differenceFrom(
    steps,
    text,
    comparison,
    promptsOf(text, () => stretches, replies),
  );
}

function joined(pieces: Stretch[], comparison: Comparison): string {
  return foldCase(pieces.map(({ text }) => text).join(""), comparison);
}

/** Where each reply starts in the whole output. */
function startsOf(replies: Reply[]): number[] {
  const starts = [0];
  for (const { text } of replies) starts.push((starts.at(-1) ?? 0) + text.length);
  return starts;
}

/** The stretches make up the compared text, and their indexes count through the whole output. */
function promptsOf(text: string, stretchesOf: () => Stretch[], replies: Reply[]): PromptEnds {
  const prompts = once(() => {
    const [stretches, starts] = [stretchesOf(), startsOf(replies)];
    let [next, position] = [0, 0];
    return promptsIn(text, replies, (turn, index) => {
      const place = (starts[turn] ?? 0) + index;
      for (let one = stretches[next]; one; one = stretches[++next]) {
        // A stretch ends in a space of our own, so the next reply may start right there.
        if (place < one.index + one.text.length - (index === 0 ? 1 : 0))
          return position + Math.max(0, place - one.index);
        position += one.text.length;
      }
      return position;
    });
  });
  return (token, start) => prompts()(token, start);
}

function differenceFrom(
  steps: Step[],
  text: string,
  comparison: Comparison,
  prompts: PromptEnds,
): Difference | undefined {
  const tokens = tokensOf(steps, comparison);
  const ending = steps.at(-1)?.next.kind;
  const difference = firstDifference(tokens, text, ending === "stop", prompts);
  if (!difference || ending !== "finish" || comparison.strictness !== "exact") return difference;
  // Editors add or drop a file's last line end as they please.
  const spellings = [`${text}\n`, text.replace(/\n$/, "")];
  return spellings.every((spelling) => firstDifference(tokens, spelling, false)) ? difference : undefined;
}

function piecesOf(text: string, { strictness }: Comparison): Stretch[] {
  if (strictness === "exact") return [{ text, index: 0 }];
  if (strictness === "layout")
    return [...text.matchAll(/[^\n]+\n?|\n/g)].map(({ 0: line, index }) => ({
      text: `${line.trimEnd()}\n`,
      index,
    }));
  return linesIn(text).flatMap((line) => {
    const words = [...line.text.matchAll(/\S+/g)];
    return words.map(({ 0: word, index }, position) => ({
      text: word + (position === words.length - 1 ? "\n" : " "),
      index: line.index + index,
    }));
  });
}

/** The piece that holds a position of the compared text, with its index moved on to that position. */
function pieceAt(pieces: Piece[], position: number): Piece | undefined {
  let offset = position;
  for (const piece of pieces) {
    if (offset < piece.text.length) return { ...piece, index: piece.index + offset };
    offset -= piece.text.length;
  }
  return undefined;
}

function explain(
  { position, token }: Difference,
  text: string,
  steps: Step[],
  pieces: Piece[],
  lastReply: Reply,
  { who, verb, verbed }: Voice,
): Failure {
  const Who = who.replace(/^your/, "Your");
  const piece = pieceAt(pieces, position);
  const reply = piece?.reply ?? lastReply;
  const index = piece?.index ?? reply.text.length;
  const found = /^\S+|^[^\S\n]+|^\n/.exec(reply.text.slice(index))?.[0] ?? "";
  const length = Math.max(1, found.length);
  const actual = linesIn(reply.text).find((line) => line.index <= index && index <= line.index + line.length);

  const lines = steps.flatMap((step) => step.lines);
  const focus = token ? lines.indexOf(token.line) : lines.length - 1;
  const expected = lines
    .slice(Math.max(0, focus - EXPECTED_LINES_AROUND), focus + EXPECTED_LINES_AROUND)
    .map(shownLine);
  const evidence = { at: { index, length }, note: `expected ${describe(token)}`, expected };

  if (!token) {
    const rest = reply.text.slice(index);
    const extra = rest.trim() ? quote(rest) : quote(visible(rest));
    return reply.failure(`${Who} ${verbed} more than it should: ${extra}`, evidence);
  }
  const wanted = quote(composed(shownLine(token.line)));
  if (piece && actual && !looksAlike(wanted, quote(actual.text))) {
    const message = `Expected ${wanted}, but ${who} ${verbed} ${quote(actual.text)}.`;
    return reply.failure(message + unusualCharacter(token, text.slice(position)), evidence);
  }
  if (
    piece &&
    actual &&
    indentOf(actual.text) !== indentOf(token.line.source) &&
    piece.index <= actual.index + indentOf(actual.text)
  ) {
    const [theirs, ours] = [plural(indentOf(actual.text), "space"), indentOf(token.line.source)];
    return reply.failure(
      `The line ${wanted} starts with ${theirs}, but should start with ${ours}.`,
      evidence,
    );
  }
  if (piece && found === "\n" && !actual && token.line.source.trim())
    return reply.failure(`${Who} ${verbed} an empty line where it should ${verb} ${wanted}.`, evidence);
  // The two lines would look the same, so only the difference is named.
  if (piece) {
    const message = `In the line ${wanted}, expected ${describe(token)}, but ${who} ${verbed} ${quote(visible(found))}.`;
    return reply.failure(message, evidence);
  }
  return reply.failure(
    `${Who} ${reply.waits ? "is waiting for input" : "ended"} where it should ${verb} ${wanted}.`,
    evidence,
  );
}

function indentOf(line: string): number {
  return line.search(/[^ ]|$/);
}

function looksAlike(first: string, second: string): boolean {
  return first.replace(UNSEEN, "") === second.replace(UNSEEN, "");
}

/** Names the first characters that differ if one is not ASCII, since a Cyrillic "а" looks just like an "a". */
function unusualCharacter(token: Token, printed: string): string {
  const wanted = [...(token.kind === "texts" && token.options.length === 1 ? (token.options[0] ?? "") : "")];
  const found = [...printed.slice(0, 2 * wanted.length + 2)];
  const at = found.findIndex((character, index) => character !== wanted[index]);
  const [theirs = "", ours] = [found[at], wanted[at]];
  if (!/\P{ASCII}/u.test(theirs + (ours ?? ""))) return "";
  const named = (character: string): string =>
    `"${printable(character).replace(UNSEEN, "")}" (${codeOf(character)})`;
  return ours ? ` It has ${named(theirs)} in place of ${named(ours)}.` : ` It has an extra ${named(theirs)}.`;
}

function codeOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

function visible(text: string): string {
  return printable(text.replace(UNSEEN, (character) => SIGNS[character] ?? `<${codeOf(character)}>`));
}

function describe(token: Token | undefined): string {
  if (!token) return "nothing more";
  if (token.kind === "line end" || token.kind === "empty lines") return "the end of the line";
  if (token.kind === "spacing") return `"${visible(token.text)}"`;
  if (token.kind === "rule") return `a line of "${token.text}"`;
  if (token.kind === "integer") return "a whole number";
  if (token.kind === "any prompt") return "a prompt";
  if (token.kind === "text") return "some text";
  if (token.kind !== "texts") return `a ${token.kind}`;
  const shown = token.options
    .filter(Boolean)
    .map((option) => `"${/^\s+$/.test(option) ? visible(option) : option.replace(/\S+/g, visible)}"`);
  return shown.length > 4 ? `one of ${shown.length} texts, such as ${shown[0]}` : shown.join(" or ");
}
