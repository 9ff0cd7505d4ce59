import { stringify } from "csv-stringify/sync";
import { errorAt } from "../../base/errors.ts";
import { asText, withoutGuards } from "../table/cells.ts";
import { columnOf, essenceOf, type Row, readTable, type Table } from "../table/read.ts";
import { LAYOUTS, type SheetName } from "./layout.ts";

/** One CSV file. Saving it keeps a person's own columns, their title rows and their delimiter. */
export class SheetFile {
  readonly rows: SheetRow[];
  isChanged = false;
  private columns = new Map<string, number>();

  private constructor(
    readonly name: string,
    private readonly table: Table,
  ) {
    const titles = table.header.cells.map(essenceOf).join();
    // Files that were pasted together repeat the header.
    const isRepeat = ({ cells }: Row): boolean =>
      cells[0] === table.header.cells[0] && cells.map(essenceOf).join() === titles;
    this.rows = table.rows.filter((row) => !isRepeat(row)).map((row) => new SheetRow(this, row));
  }

  static read(sheet: SheetName, name: string, path: string): SheetFile {
    const { required, key } = LAYOUTS[sheet];
    const telling = key.filter((title) => required.includes(title)).slice(0, 2);
    const isHeader = (row: Row): boolean => telling.every((title) => columnOf(row, title) >= 0);
    const table = readTable(
      path,
      isHeader,
      `a header with the column${telling.length > 1 ? "s" : ""} "${telling.join('" and "')}"`,
    );
    const absent = required.find((title) => columnOf(table.header, title) < 0);
    if (absent) throw errorAt(path, table.header.line, `the column "${absent}" is missing.`);
    return new SheetFile(name, table);
  }

  static empty(sheet: SheetName, name: string, path: string): SheetFile {
    const header = { line: 1, cells: [...LAYOUTS[sheet].header] };
    return new SheetFile(name, { file: path, delimiter: ",", above: [], header, rows: [] });
  }

  get path(): string {
    return this.table.file;
  }

  get titles(): string[] {
    return this.table.header.cells;
  }

  /** -1 if there is none. */
  columnOf(title: string): number {
    if (!this.columns.has(title)) this.columns.set(title, columnOf(this.table.header, title));
    return this.columns.get(title) as number;
  }

  /** A new column goes before the last. */
  requireColumn(title: string): number {
    if (this.columnOf(title) >= 0) return this.columnOf(title);
    const at = this.titles.length - 1;
    this.titles.splice(at, 0, title);
    for (const { cells } of this.rows) if (cells.length > at) cells.splice(at, 0, "");
    this.columns.clear();
    return at;
  }

  addRow(cells: Record<string, string>): SheetRow {
    const row = new SheetRow(this, { line: (this.rows.at(-1) ?? this.table.header).line + 1, cells: [] });
    this.rows.push(row);
    for (const [title, text] of Object.entries(cells)) row.set(title, text);
    return row;
  }

  /** Excel reads UTF-8 only after a byte-order mark. */
  toText(): string {
    const { above, header, delimiter } = this.table;
    const filled = this.rows.map(({ cells }) => this.titles.map((_, column) => cells[column] ?? ""));
    return stringify([...above.map(({ cells }) => cells), header.cells, ...filled], {
      bom: true,
      delimiter,
      quoted_match: /[;,]/,
    });
  }
}

export class SheetRow {
  readonly line: number;
  readonly cells: string[];

  constructor(
    readonly file: SheetFile,
    { line, cells }: Row,
  ) {
    [this.line, this.cells] = [line, cells];
  }

  get(title: string): string {
    return withoutGuards(this.cells[this.file.columnOf(title)] ?? "");
  }

  set(title: string, text: string): void {
    const column = this.file.requireColumn(title);
    while (this.cells.length < column) this.cells.push("");
    this.cells[column] = asText(text);
    this.file.isChanged = true;
  }
}
