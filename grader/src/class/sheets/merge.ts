// Brings in the decisions made in another copy of the folder.
import { remember } from "../../base/collections.ts";
import { idKey } from "../table/cells.ts";
import { type Address, conflictBetween, type Edit, LAYOUTS, SHEET_NAMES, sidesOf } from "./layout.ts";
import { decisionColumns, isSame, keyOf, type Sheets } from "./sheets.ts";

/** A cell that only one side has changed takes that side's value. One that both have changed becomes a conflict. */
export function editsFrom(theirs: Sheets, ours: Sheets): Edit[] {
  const [theirPast, ourPast] = [new Past(theirs), new Past(ours)];
  return SHEET_NAMES.flatMap((sheet) =>
    theirs.rowsOf(sheet).flatMap((row) => {
      const { header, decisions } = LAYOUTS[sheet];
      const cellsOf = (some: string[]): Record<string, string> =>
        Object.fromEntries(some.map((title) => [title, row.get(title)]));
      const key = keyOf(sheet, row);
      if (theirs.rowAt({ sheet, key }) !== row) return [];
      return decisionColumns(sheet, row).flatMap((column): Edit[] => {
        const address = { sheet, key, column };
        const [before, offered] = [ours.valueAt(address), row.get(column)];
        const origin = theirPast.originOf(address, offered);
        const isOld = ourPast.hasHeld(address, offered, origin);
        const isNewer = theirPast.hasHeld(address, before, ourPast.originOf(address, before));
        const after = merged(before, offered, isOld, isNewer);
        if (isSame(before, after)) return [];
        const others = cellsOf(header.filter((title) => !decisions.test(title)));
        return [{ ...address, before, after, others, origin }];
      });
    }),
  );
}

/** `isOld`: we once had their value and changed it. `isNewer`: they once had ours and changed it. */
function merged(ours: string, theirs: string, isOld: boolean, isNewer: boolean): string {
  if (isOld !== isNewer) return isNewer ? theirs : ours;
  if ([ours, ...(sidesOf(ours) ?? [])].some((side) => isSame(side, theirs))) return ours;
  // A mark that was given and then cleared does not conflict with the other side's.
  if (!isOld && !(ours && theirs)) return ours || theirs;
  return conflictBetween(ours, theirs);
}

/** Each cell's history, from the journal. */
class Past {
  private readonly byCell = new Map<string, Edit[]>();

  constructor({ journal }: Sheets) {
    for (const { id, edits } of journal)
      for (const edit of edits) remember(this.byCell, nameOf(edit), () => []).push({ origin: id, ...edit });
  }

  /** The change that gave the cell its present value. One that was typed in a spreadsheet has none. */
  originOf(address: Address, value: string): string | undefined {
    const last = this.byCell.get(nameOf(address))?.at(-1);
    return last && isSame(last.after, value) && !sidesOf(value) ? last.origin : undefined;
  }

  /**
   * Whether the cell has held that very decision, and been changed since. Every cell starts empty.
   * The same number from another change is another person's opinion.
   */
  hasHeld(address: Address, value: string, origin: string | undefined): boolean {
    const edits = this.byCell.get(nameOf(address)) ?? [];
    if (origin) return edits.some((edit) => edit.origin === origin);
    const replaced = edits.flatMap(({ before }) => [before, ...(sidesOf(before) ?? [])]);
    return value === "" || replaced.some((one) => isSame(one, value));
  }
}

function nameOf({ sheet, key, column }: Address): string {
  const cells = LAYOUTS[sheet].key.map((title) => idKey(key[title] ?? "").replace(",", "."));
  return [sheet, column, ...cells].join("\n");
}
