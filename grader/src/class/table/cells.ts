import { printable } from "../../base/text.ts";

/** A spreadsheet that expects another delimiter starts a new cell after any of them, quotes or not. */
const FORMULA_START = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;

export function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, " ");
}

/** Escapes text so that no spreadsheet runs it as a formula. */
export function asText(text: string): string {
  return oneLine(text).replace(FORMULA_START, "$1'");
}

/** The text of a cell without the guards of `asText`. */
export function withoutGuards(cell: string): string {
  return cell.replace(/(^|[,;])'(?=[\s"]*[=+\-@＝＋－＠])/g, "$1");
}

/** A number in any locale: the last point or comma is the decimal mark. */
export function numberIn(cell: string): number | undefined {
  const digits = cell
    .normalize("NFKC")
    .replace(/[.,'’\s](?=\d{3}[.,])/g, "")
    .replace(",", ".");
  return /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(digits) ? Number(digits) : undefined;
}

/** A key for comparing ids that a spreadsheet may have changed, such as 007 to 7. */
export function idKey(id: string): string {
  return id
    .replaceAll("'", "")
    .trim()
    .replace(/^0*(\d+)(?:[.,]0+)?$/, "$1")
    .replace(/^\d{1,3}(?:[.,\s]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ""))
    .toLowerCase();
}
