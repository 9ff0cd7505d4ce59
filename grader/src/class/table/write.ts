import { stringify } from "csv-stringify/sync";
import { asText } from "./cells.ts";

export type Cell = string | number | undefined;

/** For a person to open. Excel reads UTF-8 only after a byte-order mark. */
export function forSpreadsheet(rows: Cell[][]): string {
  return stringify(rows, { bom: true, cast: { string: asText }, quoted_match: /;/ });
}

/** For a platform to import, which would take a guard on an id or a grade for part of it. */
export function forImport(rows: Cell[][]): string {
  return stringify(rows, { quoted_match: /;/ });
}
