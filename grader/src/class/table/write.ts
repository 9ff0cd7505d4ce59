import { stringify } from "csv-stringify/sync";
import { asText } from "./cells.ts";

export type Cell = string | number | undefined;

/** For a person to open. Excel reads UTF-8 only after a byte-order mark. */
export function forSpreadsheet(rows: Cell[][]): string {
  return stringify(rows, { bom: true, cast: { string: asText }, quoted_match: /;/ });
}

/** For a platform to import, so cells are not escaped: the escape would become part of an id or a grade. */
export function forImport(rows: Cell[][]): string {
  return stringify(rows, { quoted_match: /;/ });
}
