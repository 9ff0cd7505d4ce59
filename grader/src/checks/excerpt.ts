import { expandTabs, printable } from "../base/text.ts";
import type { Turn } from "../dialogue/turn.ts";
import type { DialogueLine } from "./finding.ts";

/** A stretch of the last turn's text. */
export interface Mark {
  index: number;
  length: number;
  note: string;
}

const WHOLE_RUN = 24;
const BEFORE_THE_TURN = 8;
const OF_THE_TURN = 26;
const AFTER_THE_MARK = 6;
const MAX_COLUMNS = 160;

/** The end of a dialogue as the terminal showed it. Nothing near the mark is cut. */
export function excerpt(turns: Turn[], mark?: Mark): DialogueLine[] {
  const lines: DialogueLine[] = [];
  let start = 0;
  for (const turn of turns) {
    const prompt = lines.at(-1);
    if (prompt && turn.input !== undefined) prompt.typed = turn.input;
    start = lines.length;
    for (const printed of turn.text.split("\n")) lines.push({ number: lines.length + 1, printed });
  }
  let focus = Math.min(lines.length - 1, start + OF_THE_TURN - AFTER_THE_MARK);
  if (mark) {
    const before = (turns.at(-1)?.text ?? "").slice(0, mark.index).split("\n");
    focus = start + before.length - 1;
    (lines[focus] as DialogueLine).mark = {
      column: before.at(-1)?.length ?? 0,
      length: mark.length,
      note: mark.note,
    };
  }
  const last = lines.at(-1);
  if (last && last.printed === "" && !last.mark) lines.pop();

  const isShown = (index: number): boolean =>
    lines.length <= WHOLE_RUN ||
    (index < start
      ? index >= start - BEFORE_THE_TURN
      : index > focus - OF_THE_TURN && index <= focus + AFTER_THE_MARK);
  return lines.filter((_, index) => isShown(index)).map(fitted);
}

function fitted({ number, printed, typed, mark }: DialogueLine): DialogueLine {
  const from = Math.max(0, (mark?.column ?? 0) - (MAX_COLUMNS * 3) / 4);
  const shown = (end: number): string =>
    expandTabs(printable((from > 0 ? "…" : "") + printed.slice(from, end)));
  const isCut = printed.length > from + MAX_COLUMNS;
  const line: DialogueLine = { number, printed: shown(from + MAX_COLUMNS) + (isCut ? "…" : "") };
  if (typed !== undefined) line.typed = typed === null ? null : printable(typed);
  if (mark) {
    const column = shown(mark.column).length;
    const end = shown(Math.min(mark.column + mark.length, from + MAX_COLUMNS)).length;
    line.mark = { column, length: Math.max(1, end - column), note: printable(mark.note) };
  }
  return line;
}

/** What an excerpt shows after the last input. */
export function lastReplyIn(dialogue: DialogueLine[]): string {
  const reply = dialogue.slice(dialogue.findLastIndex(({ typed }) => typed !== undefined) + 1);
  return reply.map(({ printed }) => printed).join("\n");
}

/** Text from a program or a user, short and safe enough to stand inside a message. */
export function quote(text: string): string {
  const flat = printable(text.slice(0, 400)).replace(/\s+/g, " ").trim();
  return `"${flat.length > 80 ? `${flat.slice(0, 79)}…` : flat}"`;
}
