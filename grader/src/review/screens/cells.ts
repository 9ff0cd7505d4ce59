import type { Gradebook } from "../../class/gradebook.ts";
import { blankRow } from "../../class/marks/blank-rows.ts";
import type { Person } from "../../class/people.ts";
import type { Address } from "../../class/sheets/layout.ts";
import type { ClassLab } from "../../class/state/formats.ts";
import type { Cell } from "../views.ts";

/** `others` are the other cells of its row, in case the row has to be created. */
export function cellAt({ sheets }: Gradebook, address: Address, others?: Cell["others"]): Cell {
  return { ...address, value: sheets.valueAt(address), others };
}

export function markCell(book: Gradebook, person: Person, lab: ClassLab, column: string): Cell {
  const { name = "", ...key } = blankRow(person, lab);
  return cellAt(book, { sheet: "marks", key, column }, { name });
}
