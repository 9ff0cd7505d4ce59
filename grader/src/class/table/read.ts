import { readFileSync } from "node:fs";
import { type CsvError, type InfoRecord, parse } from "csv-parse/sync";
import { errorAt, messageOf, UsageError } from "../../base/errors.ts";
import { decode } from "../../base/text.ts";

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  file: string;
  delimiter: string;
  /** A title, or whatever else stands above the header. */
  above: Row[];
  header: Row;
  /** Those below the header that are not empty. */
  rows: Row[];
}

export type HeaderTest = (row: Row, next: Row | undefined) => boolean;

const DELIMITERS = [",", ";", "\t", "|"];

/** Reads a CSV file as any spreadsheet saves it. The delimiter is the one that brings out the header. */
export function readTable(file: string, isHeader: HeaderTest, expected: string): Table {
  const text = textOf(file);
  for (const delimiter of DELIMITERS) {
    const { rows, fault } = rowsOf(text, delimiter);
    const start = rows.findIndex((row, index) => isHeader(row, rows[index + 1]));
    const header = rows[start];
    if (!header) continue;
    if (fault) throw errorAt(file, fault, "a quotation mark in this row is never closed.");
    return withEvenRows({
      file,
      delimiter,
      above: rows.slice(0, start),
      header,
      rows: rows.slice(start + 1),
    });
  }
  throw errorAt(file, 1, `expected ${expected}.`);
}

/** The position of the column that has one of these names, or -1. */
export function columnOf({ cells }: Row, ...names: string[]): number {
  return cells.findIndex((cell) => names.some((name) => isSameTitle(cell, name)));
}

export function isSameTitle(a: string, b: string): boolean {
  return essenceOf(a) === essenceOf(b);
}

export function essenceOf(title: string): string {
  return title
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

export function cellAt({ cells }: Row, column: number): string {
  return cells[column] ?? "";
}

function textOf(file: string): string {
  if (/\.(?:xlsx?|ods|numbers)$/i.test(file)) throw new UsageError(`${file} is a workbook. Save it as CSV.`);
  try {
    return decode(readFileSync(file)).normalize();
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}`);
  }
}

/** `fault` is the line from which the text cannot be parsed. */
function rowsOf(text: string, delimiter: string): { rows: Row[]; fault?: number } {
  const rows: Row[] = [];
  let line = 1;
  const keep = (record: string[], { lines }: InfoRecord): null => {
    const cells = record.map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ line, cells });
    line = lines + 1;
    return null;
  };
  try {
    parse(text, { delimiter, ltrim: true, relax_column_count: true, relax_quotes: true, on_record: keep });
    return { rows };
  } catch (error) {
    if (!(error as CsvError).code?.startsWith("CSV_")) throw error;
    return { rows, fault: line };
  }
}

/** A decimal comma outside quotes pushes all later cells into the wrong columns. */
function withEvenRows(table: Table): Table {
  const { file, header, rows } = table;
  const long = rows.find(({ cells }) => cells.findLastIndex(Boolean) >= header.cells.length);
  if (!long) return table;
  throw errorAt(
    file,
    long.line,
    "this row has more cells than the header. Put quotes around a cell that holds the delimiter.",
  );
}
