import { expandTabs } from "../../base/text.ts";
import { type Line, linesIn } from "./words.ts";

export interface GridRow extends Line {
  /** The row's symbols, without the spaces, borders and labels around them. */
  cells: string;
  /** From the first symbol to the last, with tabs as spaces. */
  drawn: string;
}

/** The lines of a picture that is drawn with `symbols`, whatever its cell width. Sentences about them are left out. */
export function gridIn(text: string, symbols: string): GridRow[] {
  return linesIn(text).flatMap((line) => {
    const characters = [...expandTabs(line.text).replace(/^\s*(?:row|line)?\s*\d+\s*[:.)|]/i, "")];
    const isSymbol = (character: string): boolean => symbols.includes(character);
    const cells = characters.filter(isSymbol).join("");
    const drawn = characters
      .slice(characters.findIndex(isSymbol), characters.findLastIndex(isSymbol) + 1)
      .join("");
    const hasWords = (part: string): boolean =>
      /\p{L}{2}/u.test([...part].map((one) => (isSymbol(one) ? " " : one)).join(""));
    const isSentence = hasWords(drawn) || (cells.length < 3 && hasWords(characters.join("")));
    return cells.length < 2 || isSentence ? [] : [{ ...line, cells, drawn }];
  });
}

/** Whether a line shows these numbers and no others, a row number aside. Narrow cells may run long numbers together. */
export function showsNumbers(line: string, numbers: number[]): boolean {
  const cells = numbers.map((number, index) => {
    const touches = Math.max(number, numbers[index - 1] ?? 0) >= 100;
    return `${index === 0 ? "" : touches ? "\\D*" : "\\D+"}0*${number}`;
  });
  return new RegExp(`^\\D*(?:\\d+\\s*[:.)|]\\D*)?${cells.join("")}\\D*$`).test(line);
}
