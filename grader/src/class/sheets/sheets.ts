import { randomBytes } from "node:crypto";
import { remember } from "../../base/collections.ts";
import { fromALaterRelease, UsageError } from "../../base/errors.ts";
import type { OutputFolder } from "../state/folder.ts";
import { idKey, numberIn, oneLine } from "../table/cells.ts";
import { SheetFile, type SheetRow } from "./file.ts";
import { addToJournal, type Change, MARKS_VERSION, readJournal } from "./journal.ts";
import {
  type Address,
  conflictBetween,
  type Edit,
  isFileOf,
  LAYOUTS,
  SHEET_NAMES,
  type SheetName,
} from "./layout.ts";

/** Names the last change that a row has had, as in "v2-3fa9c1d07b". A row from an old copy of the file names an earlier one. */
const STAMP = "saved";

/** The cell no longer holds what the person saw when they decided. */
export class Outdated extends UsageError {}

/** marks.csv with marks-2.csv and so on, and the same for the other sheets. */
export class Sheets {
  readonly journal: Change[];
  private readonly files = new Map<SheetName, SheetFile[]>();
  private readonly index = new Map<string, SheetRow>();

  constructor(private readonly out: OutputFolder) {
    const names = out.list().sort((a, b) => numberOf(a) - numberOf(b));
    for (const sheet of SHEET_NAMES) {
      const own = names.filter((name) => isFileOf(sheet, name));
      this.files.set(
        sheet,
        own.map((name) => SheetFile.read(sheet, name, out.pathOf(name))),
      );
      for (const row of this.rowsOf(sheet)) {
        if (Number(/^v(\d+)-/i.exec(row.get(STAMP))?.[1]) > MARKS_VERSION)
          throw fromALaterRelease(row.file.path);
        this.enter(sheet, row);
      }
    }
    this.journal = readJournal(out);
    this.restore();
  }

  rowsOf(sheet: SheetName): SheetRow[] {
    return (this.files.get(sheet) ?? []).flatMap(({ rows }) => rows);
  }

  /** An empty `work` or maximum matches any. Ids are compared loosely, since spreadsheets turn 007 into 7. */
  rowAt({ sheet, key }: Omit<Address, "column">): SheetRow | undefined {
    const keys =
      sheet === "marks"
        ? [key, { ...key, work: "" }].flatMap((one) => [one, { ...one, "manual max": "", "lab max": "" }])
        : [key];
    const names = [String, idKey].flatMap((spell) =>
      keys.map((one) => indexName(sheet, (title) => one[title] ?? "", spell)),
    );
    const rows = names.flatMap((name) => this.index.get(name) ?? []);
    return rows.find(isDecided(sheet)) ?? rows[0];
  }

  valueAt(address: Address): string {
    return this.rowAt(address)?.get(address.column) ?? "";
  }

  /** Puts rows into a new file, since the others may be open in a spreadsheet. Returns its name. */
  addFile(sheet: SheetName, rows: Record<string, string>[]): string | undefined {
    if (rows.length === 0) return undefined;
    const file = this.newFile(sheet);
    for (const cells of rows) this.enter(sheet, file.addRow(cells));
    this.write(file);
    return file.name;
  }

  /** Makes all of the edits or none. `check` may refuse what they lead to, and these sheets must then be read again. */
  change(given: Edit[], check: () => void): void {
    const edits = given.map((edit) => ({ ...edit, after: oneLine(edit.after).trim() }));
    for (const edit of edits) {
      if (!LAYOUTS[edit.sheet].decisions.test(edit.column))
        throw new UsageError(`"${edit.column}" cannot be changed.`);
      const now = this.valueAt(edit);
      if (!isSame(now, edit.before))
        throw new Outdated(
          `This was not saved, because it has been changed elsewhere: "${edit.column}" is now ${now ? `"${now}"` : "empty"}.`,
        );
    }
    const change: Change = {
      version: MARKS_VERSION,
      id: `v${MARKS_VERSION}-${randomBytes(5).toString("hex")}`,
      edits,
    };
    for (const edit of edits) {
      const row = this.rowAt(edit) ?? this.newRow(edit);
      row.set(edit.column, edit.after);
      row.set(STAMP, change.id);
    }
    check();
    addToJournal(this.out, change);
    this.journal.push(change);
    this.save();
  }

  /** A file that a spreadsheet has locked is left for the next time. The journal has its changes until then. */
  save(): void {
    for (const file of [...this.files.values()].flat().filter(({ isChanged }) => isChanged)) {
      try {
        this.write(file);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
      }
    }
  }

  /** Replays the journal's changes that are newer than a row's stamp. Only a cell's last value can be in conflict. */
  private restore(): void {
    const positions = new Map(this.journal.map(({ id }, position) => [id, position]));
    const missed = new Map<SheetRow, { stamp: string; byColumn: Map<string, Edit> }>();
    for (const [position, { id, edits }] of this.journal.entries()) {
      for (const edit of edits) {
        const row = this.rowAt(edit) ?? this.newRow(edit);
        if ((positions.get(row.get(STAMP).toLowerCase()) ?? -1) >= position) continue;
        const own = remember(missed, row, () => ({ stamp: id, byColumn: new Map() }));
        own.stamp = id;
        own.byColumn.set(edit.column, { ...(own.byColumn.get(edit.column) ?? edit), after: edit.after });
      }
    }
    for (const [row, { stamp, byColumn }] of missed) {
      for (const { column, before, after } of byColumn.values()) {
        const now = row.get(column);
        if ([before, after, ""].some((value) => isSame(now, value))) row.set(column, after);
        else if (!isSame(before, after)) row.set(column, conflictBetween(now, after));
      }
      row.set(STAMP, stamp);
    }
  }

  private newRow({ sheet, key, others }: Edit): SheetRow {
    const file = this.files.get(sheet)?.at(-1) ?? this.newFile(sheet);
    return this.enter(sheet, file.addRow({ ...others, ...key }));
  }

  private enter(sheet: SheetName, row: SheetRow): SheetRow {
    for (const spell of [String, idKey]) {
      const name = indexName(sheet, (title) => row.get(title), spell);
      const earlier = this.index.get(name);
      if (!earlier || !isDecided(sheet)(earlier)) this.index.set(name, row);
    }
    return row;
  }

  private newFile(sheet: SheetName): SheetFile {
    const own = this.files.get(sheet) as SheetFile[];
    const last = Math.max(0, ...own.map(({ name }) => numberOf(name)));
    const name = last === 0 ? `${sheet}.csv` : `${sheet}-${last + 1}.csv`;
    own.push(SheetFile.empty(sheet, name, this.out.pathOf(name)));
    return own.at(-1) as SheetFile;
  }

  private write(file: SheetFile): void {
    this.out.publish(file.name, file.toText());
    file.isChanged = false;
  }
}

/** "1,50" is 1.5 as a spreadsheet has saved it. */
export function isSame(a: string, b: string): boolean {
  return a === b || (numberIn(a) !== undefined && numberIn(a) === numberIn(b));
}

export function keyOf(sheet: SheetName, row: SheetRow): Record<string, string> {
  return Object.fromEntries(LAYOUTS[sheet].key.map((title) => [title, row.get(title)]));
}

export function isDecided(sheet: SheetName): (row: SheetRow) => boolean {
  return (row) => decisionColumns(sheet, row).some((title) => row.get(title) !== "");
}

export function decisionColumns(sheet: SheetName, { file }: SheetRow): string[] {
  return file.titles
    .filter((title) => LAYOUTS[sheet].decisions.test(title))
    .map((title) => title.toLowerCase());
}

function indexName(
  sheet: SheetName,
  cell: (title: string) => string,
  spell: (text: string) => string,
): string {
  return [
    sheet,
    spell.name,
    ...LAYOUTS[sheet].key.map((title) =>
      title.endsWith(" max") ? numberIn(cell(title)) : spell(cell(title)),
    ),
  ].join("\n");
}

function numberOf(name: string): number {
  return Number(/-(\d+)\.csv$/i.exec(name)?.[1] ?? 1);
}
