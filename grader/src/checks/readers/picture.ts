import { expandTabs } from "../../base/text.ts";
import { type Line, linesIn } from "./words.ts";

export interface PictureRow extends Line {
  /** The row's symbols, without the spaces, borders and labels around them. */
  cells: string;
  /** Where each stands, with tabs as spaces. */
  columns: number[];
  /** Something stands before the symbols, and ends as a label does. */
  isLabelled: boolean;
  hasWords: boolean;
}

/** The lines that are drawn with `symbols`. A letter counts only outside words, and a line with words between its symbols is no row. */
export function pictureIn(text: string, symbols: string): PictureRow[] {
  return linesIn(text).flatMap((line) => {
    const expanded = expandTabs(line.text);
    const isWord = (letters: string): boolean => [...letters].some((letter) => !symbols.includes(letter));
    const characters = [
      ...expanded.replace(/\p{L}+/gu, (letters) => (isWord(letters) ? "\0".repeat(letters.length) : letters)),
    ];
    const columns = characters.flatMap((character, column) => (symbols.includes(character) ? [column] : []));
    const [first, last = 0] = [columns[0], columns.at(-1)];
    const words = [...expanded.matchAll(/\p{L}{2,}/gu)].filter(([letters]) => isWord(letters));
    if (first === undefined || words.some(({ index }) => index > first && index < last)) return [];
    const cells = columns.map((column) => characters[column]).join("");
    const isLabelled = /[\d:|)\]]\s*$/.test(expanded.slice(Math.max(0, first - 40), first));
    return [{ ...line, cells, columns, isLabelled, hasWords: words.length > 0 }];
  });
}
