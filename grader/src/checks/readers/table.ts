import { best } from "../../base/collections.ts";
import { type FoundNumber, numbersIn } from "./numbers.ts";

const MAX_COLUMNS = 12;

/**
 * Finds a table whose rows are numbered from 1 (or from 0), however it is drawn: in columns, as sentences,
 * or with several lines to a row. Each row starts with its own number. Of several tables, takes the last
 * that comes closest to `rowCount` rows.
 */
export function numberedRows(numbers: FoundNumber[], rowCount: number): FoundNumber[][] {
  const tables: FoundNumber[][][] = [];
  for (const [start, { value: first }] of numbers.entries()) {
    if (first !== 0 && first !== 1) continue;
    for (let width = 2; width <= MAX_COLUMNS; width++) {
      const rows: FoundNumber[][] = [];
      for (let at = start; numbers[at]?.value === first + rows.length; at += width)
        rows.push(numbers.slice(at, at + width));
      if (rows.length > rowCount / 2) tables.push(rows);
    }
  }
  const closest = best(tables, (rows) => -Math.abs(rows.length - rowCount));
  return closest.at(-1) ?? [];
}

export interface Column {
  cells: FoundNumber[];
  values: number[];
  /** Where its last cell stands in the text. */
  end: number;
}

export interface Table {
  /** The column of the rows' own numbers. */
  labels: FoundNumber[];
  /** The other columns, from the left. */
  columns: Column[];
  /** The text's numbers before the first label, and after the last. Only a rule can tell where that row ends. */
  above: FoundNumber[];
  below: FoundNumber[];
}

/** The table that `numberedRows` finds in a text, by columns. Without one, all the numbers are `above`. */
export function tableIn(text: string, rowCount: number): Table {
  const rows = numberedRows(numbersIn(text, { glued: true, thousands: false }), rowCount);
  const first = rows[0] ?? [];
  const [labels = [], ...others] = first.map((_, column) => rows.flatMap((row) => row[column] ?? []));
  // Numbers that stand between the rows, but not after the last, make no column.
  const columns = others
    .filter((cells) => cells.length === rows.length)
    .map((cells) => ({ cells, values: cells.map(({ value }) => value), end: cells.at(-1)?.index ?? 0 }));
  const numbers = numbersIn(text, { thousands: true });
  const [start, end] = [first[0]?.index ?? Infinity, labels.at(-1)?.index ?? Infinity];
  return {
    labels,
    columns,
    above: numbers.filter(({ index }) => index < start),
    below: numbers.filter(({ index }) => index > end),
  };
}
