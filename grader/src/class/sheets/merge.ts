// Brings in the decisions made in another copy of the folder.
import { remember } from "../../base/collections.ts";
import { idKey } from "../table/cells.ts";
import { type Address, conflictBetween, type Edit, LAYOUTS, SHEET_NAMES, sidesOf } from "./layout.ts";
import { decisionColumns, isSame, keyOf, type Sheets } from "./sheets.ts";

/** A cell that only one side has changed takes that side's value. One that both have changed becomes a conflict. */
export function editsFrom(theirs: Sheets, ours: Sheets): Edit[] {
  const [theirPast, ourPast] = [pastOf(theirs), pastOf(ours)];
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
        const isOld =
          ourPast(address, offered) || (sidesOf(before) ?? []).some((side) => isSame(side, offered));
        const isNewer = theirPast(address, before);
        if (isSame(before, offered) || (isOld && !isNewer)) return [];
        const after = isNewer && !isOld ? offered : conflictBetween(before, offered);
        return [
          { ...address, before, after, others: cellsOf(header.filter((title) => !decisions.test(title))) },
        ];
      });
    }),
  );
}

/** Returns the test of whether a cell has held a value, and been changed since. Every cell starts empty. */
function pastOf({ journal }: Sheets): (address: Address, value: string) => boolean {
  const nameOf = ({ sheet, key, column }: Address): string =>
    [sheet, column, ...LAYOUTS[sheet].key.map((title) => idKey(key[title] ?? "").replace(",", "."))].join(
      "\n",
    );
  const past = new Map<string, string[]>();
  for (const edit of journal.flatMap(({ edits }) => edits))
    remember(past, nameOf(edit), () => []).push(edit.before, ...(sidesOf(edit.before) ?? []));
  return (address, value) =>
    value === "" || (past.get(nameOf(address)) ?? []).some((one) => isSame(one, value));
}
