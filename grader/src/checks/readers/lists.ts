import { numbersIn, wording } from "./numbers.ts";
import { linesIn } from "./words.ts";

export interface FoundList {
  values: number[];
  /** The wording that leads up to it, such as "result:". */
  label: string;
  index: number;
  length: number;
}

const SEPARATOR = /^[\s,;|]*$|^\s*(?:->|→|-|\/)\s+$|^\]\s?\[$/;
const ROW_NUMBER =
  /^[ \t]*(?:[\p{L}#]+ ?)?[[(#]?\d+(?:[\])]?[ \t]*(?:[:=]|->)|[.)\]][ \t])(?=[ \t]*-?\d+(?: \(.*\))?[ \t]*$)/gmu;
const EMPTY_BRACKETS = /\(\s*\)|\[\s*\]|\{\s*\}/g;

/** The lists of numbers in a text: in brackets or not, on one line or a numbered line each, and empty ones too. */
export function listsIn(original: string): FoundList[] {
  const text = original.replace(ROW_NUMBER, (label) => " ".repeat(label.length));
  const lists: Omit<FoundList, "label">[] = [];
  for (const { value, index, length } of numbersIn(text, { thousands: false })) {
    const open = lists.at(-1);
    if (open && continuesList(text, open.index + open.length, index)) {
      open.values.push(value);
      open.length = index + length - open.index;
    } else {
      lists.push({ values: [value], index, length });
    }
  }
  for (const { index } of text.matchAll(EMPTY_BRACKETS))
    lists.push({ values: [], index: index + 1, length: 0 });

  let end = 0;
  return lists
    .sort((a, b) => a.index - b.index)
    .map((list) => {
      const lead = linesIn(text.slice(end, list.index)).findLast((line) => /[^\s([{]/.test(line.text));
      end = list.index + list.length;
      return { ...list, label: wording(lead?.text ?? "").replace(/s\b|[\s()[\]{}]/g, "") };
    });
}

/** A list goes on to the next line only after a comma, or if neither line has words: "3 elements" is not part of it. */
function continuesList(text: string, end: number, next: number): boolean {
  const gap = text.slice(end, next);
  if (!SEPARATOR.test(gap.replace(/^ \([^\d()]+\)(?=\s*\n)/, ""))) return false;
  if (!gap.includes("\n") || gap.includes(",")) return true;
  const lineEnd = text.indexOf("\n", next);
  const bothLines = text.slice(text.lastIndexOf("\n", end - 1) + 1, lineEnd === -1 ? undefined : lineEnd);
  return !/\p{L}/u.test(bothLines.replace(/\([^\d()]+\)/g, ""));
}
