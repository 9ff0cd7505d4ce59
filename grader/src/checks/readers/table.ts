import { best } from "../../base/collections.ts";
import type { FoundNumber } from "./numbers.ts";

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
