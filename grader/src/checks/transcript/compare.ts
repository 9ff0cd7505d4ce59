import { printable } from "../../base/text.ts";
import type { Step } from "../../course/transcript.ts";
import { quote } from "../excerpt.ts";
import type { Failure } from "../finding.ts";
import { linesIn } from "../readers/words.ts";
import type { Reply } from "../rules/reply.ts";
import { type Difference, firstDifference } from "./match.ts";
import { type Comparison, foldCase, type Token, tokensOf } from "./tokens.ts";

/** A stretch of the compared text, and the place in a reply that it comes from. */
interface Piece {
  text: string;
  reply: Reply;
  index: number;
}

const EXPECTED_LINES_AROUND = 6;
const UNSEEN = /[\s\p{Cf}]/gu;
const SIGNS: Record<string, string> = { " ": "·", "\t": "→", "\n": "↵" };

/** Compares some steps of a transcript with the replies that they stand for. */
export function compare(steps: Step[], replies: Reply[], comparison: Comparison): Failure | undefined {
  const pieces = replies.flatMap((reply) => piecesOf(reply, comparison));
  const tokens = tokensOf(steps, comparison);
  const text = foldCase(pieces.map((piece) => piece.text).join(""), comparison);
  const ending = steps.at(-1)?.next.kind;
  let difference = firstDifference(tokens, text, ending === "stop");
  // Editors add or drop a file's last line end as they please.
  if (difference && ending === "finish" && comparison.strictness === "exact") {
    const spellings = [`${text}\n`, text.replace(/\n$/, "")];
    if (spellings.some((spelling) => !firstDifference(tokens, spelling, false))) difference = undefined;
  }
  return difference && explain(difference, steps, pieces, replies.at(-1) as Reply);
}

function piecesOf(reply: Reply, { strictness }: Comparison): Piece[] {
  if (strictness === "exact") return [{ text: reply.text, reply, index: 0 }];
  return linesIn(reply.text).flatMap((line) => {
    const words = [...line.text.matchAll(/\S+/g)];
    return words.map(({ 0: word, index }, position) => ({
      text: word + (position === words.length - 1 ? "\n" : " "),
      reply,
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

function explain({ position, token }: Difference, steps: Step[], pieces: Piece[], lastReply: Reply): Failure {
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
    .map(({ source }) => printable(source));
  const evidence = { at: { index, length }, note: `expected ${describe(token)}`, expected };

  if (!token) {
    const rest = reply.text.slice(index);
    const extra = rest.trim() ? quote(rest) : quote(visible(rest));
    return reply.failure(`Your program printed more than it should: ${extra}`, evidence);
  }
  const wanted = quote(token.line.source);
  if (piece && actual && !looksAlike(wanted, quote(actual.text)))
    return reply.failure(`Expected ${wanted}, but your program printed ${quote(actual.text)}.`, evidence);
  // The two lines would look the same, so only the difference is named.
  if (piece) {
    const message = `In the line ${wanted}, expected ${describe(token)}, but your program printed ${quote(visible(found))}.`;
    return reply.failure(message, evidence);
  }
  return reply.failure(
    `Your program ${reply.waits ? "is waiting for input" : "ended"} where it should print ${wanted}.`,
    evidence,
  );
}

function looksAlike(first: string, second: string): boolean {
  return first.replace(UNSEEN, "") === second.replace(UNSEEN, "");
}

function visible(text: string): string {
  const code = (character: string): string =>
    `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
  return printable(text.replace(UNSEEN, (character) => SIGNS[character] ?? code(character)));
}

function describe(token: Token | undefined): string {
  if (!token) return "nothing more";
  if (token.kind === "line end") return "the end of the line";
  if (token.kind === "integer") return "a whole number";
  if (token.kind === "text") return "some text";
  if (token.kind !== "texts") return `a ${token.kind}`;
  const shown = token.options
    .filter(Boolean)
    .map((option) => `"${/^\s+$/.test(option) ? visible(option) : printable(option)}"`);
  return shown.length > 4 ? `one of ${shown.length} texts, such as ${shown[0]}` : shown.join(" or ");
}
