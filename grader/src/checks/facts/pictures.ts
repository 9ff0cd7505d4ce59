// A picture is right if it has the sample's symbols in the sample's places, at any cell width and with any labels.
import { best, grouped, sum } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import { quote } from "../excerpt.ts";
import { type PictureRow, pictureIn } from "../readers/picture.ts";
import { linesIn } from "../readers/words.ts";
import type { Exchange, Objection } from "./exchange.ts";

/** A line this long that is the same in every reply is a banner, and not one row too many. */
export const BANNER_CELLS = 8;

export function objectionsToPictures(exchanges: Exchange[]): Objection[] {
  const drawn = exchanges.filter(({ picture }) => picture.length > 0);
  return grouped(drawn, ({ question }) => question).flatMap((alike) => {
    const linesOfEach = alike.map(({ text }) => new Set(linesIn(text).map((line) => line.text)));
    const isBanner = ({ text, cells }: PictureRow): boolean =>
      cells.length >= BANNER_CELLS && alike.length > 1 && linesOfEach.every((lines) => lines.has(text));
    return alike.flatMap((exchange) => objectionTo(exchange, isBanner) ?? []);
  });
}

function objectionTo(exchange: Exchange, isBanner: (row: PictureRow) => boolean): Objection | undefined {
  const { picture, sample, text, opening } = exchange;
  const symbols = [...new Set(picture.flatMap((row) => [...row.text.replace(/\s/g, "")]))].join("");
  const lines = new Set(picture.map(({ index }) => sample.lastIndexOf("\n", index) + 1));
  const wanted = pictureIn(sample, symbols).filter(({ index }) => lines.has(index));
  const menu = new Set(linesIn(opening).map((line) => line.text));
  const all = pictureIn(text, symbols).filter(
    (row) => !isBanner(row) && !(row.hasWords && menu.has(row.text)),
  );
  // A line with words may be a row with a label, or a sentence that names the symbol.
  const readings = [
    all.filter(({ hasWords }) => !hasWords),
    all.filter((row) => !row.hasWords || row.isLabelled),
    all,
  ];
  if (readings.some((rows) => rows.length === wanted.length && firstWrongRow(wanted, rows) === -1))
    return undefined;

  const [rows = []] = best(readings, ({ length }) => -Math.abs(length - wanted.length));
  if (rows.length === 0) {
    const usesOthers =
      linesIn(text).filter((line) => !menu.has(line.text) && /^[^\p{L}\d]+$/u.test(line.text)).length ===
      wanted.length;
    const message = `Expected ${plural(wanted.length, "row")} drawn with ${quote(symbols)}, but your program has none.`;
    return { exchange, message, unsure: usesOthers && wanted.length > 1 };
  }
  const at = firstWrongRow(wanted, rows);
  const count = `Your picture has ${plural(rows.length, "row")}, but should have ${wanted.length}.`;
  const message = rows.length === wanted.length ? `Row ${at + 1} of your picture is wrong.` : count;
  const note = wanted[at] ? `expected ${wanted[at].text.trim()}` : "expected no more rows";
  const place = { exchange, at: rows[at] ?? rows.at(-1), note };
  if (!isSwapped(wanted, rows, [...symbols])) return { ...place, message, credit: creditFor(wanted, rows) };
  return {
    ...place,
    message: `Your picture has the right shape, but its two symbols are swapped.`,
    credit: 0.5,
  };
}

/** Credit is 0.5 for a mostly right picture and 0.25 for a half right one. Filling it with one symbol earns nothing. */
function creditFor(wanted: PictureRow[], rows: PictureRow[]): number {
  const kindsIn = (some: PictureRow[]): number => new Set(some.flatMap(({ cells }) => [...cells])).size;
  if (
    kindsIn(rows) < kindsIn(wanted) ||
    new Set(rows.map(({ cells }) => cells)).size < Math.min(2, new Set(wanted.map(({ cells }) => cells)).size)
  )
    return 0;
  const cellsIn = (some: PictureRow[]): number => sum(some.map(({ cells }) => cells.length));
  const right = sum(
    wanted.map(({ cells }, row) => [...cells].filter((cell, at) => rows[row]?.cells[at] === cell).length),
  );
  const share = right / Math.max(cellsIn(wanted), cellsIn(rows));
  return share >= 0.6 ? 0.5 : share >= 0.4 ? 0.25 : 0;
}

function isSwapped(wanted: PictureRow[], rows: PictureRow[], [first, second, third]: string[]): boolean {
  if (!first || !second || third) return false;
  const swapped = (cells: string): string =>
    [...cells].map((cell) => (cell === first ? second : first)).join("");
  return (
    firstWrongRow(
      wanted,
      rows.map((row) => ({ ...row, cells: swapped(row.cells) })),
    ) === -1
  );
}

/** Cells may be any width, if it is the same in every row. Left-aligned bars may have labels of any width. */
function firstWrongRow(wanted: PictureRow[], rows: PictureRow[]): number {
  const areBars =
    wanted.every(({ columns }) => columns[0] === wanted[0]?.columns[0]) &&
    rows.some(({ isLabelled }) => isLabelled);
  let origin: [number, number] | undefined;
  let stretch: number | undefined;
  return [...wanted, undefined].findIndex((ours, nth) => {
    const theirs = rows[nth];
    if (!ours || !theirs) return ours !== theirs;
    if (ours.cells !== theirs.cells) return true;
    if (areBars) origin = undefined;
    return ours.columns.some((column, cell) => {
      origin ??= [column, theirs.columns[cell] as number];
      const [across, actual] = [column - origin[0], (theirs.columns[cell] as number) - origin[1]];
      if (across !== 0) stretch ??= actual / across;
      return Math.abs(across * (stretch ?? 0) - actual) > 1e-9 || (stretch ?? 1) <= 0;
    });
  });
}
