import { errorAt, UsageError } from "../../base/errors.ts";
import { asText, idKey } from "../table/cells.ts";
import { cellAt, columnOf, isSameTitle, type Row, type Table } from "../table/read.ts";
import { type Member, maximumIn, type Roster } from "./roster.ts";

const ASSIGNMENT = /^(.*?)\s*[(（](\d+)[)）]$/s;
const TOTAL = /(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade|Status)/i;
const ALIASES = ["SIS User ID", "SIS Login ID", "Integration ID"];
const BARRED: Record<string, string> = { EX: "Excused.", "N/A": "Not assigned, or graded anonymously." };

export function isCanvasHeader(row: Row): boolean {
  return columnOf(row, "Student", "LastName") >= 0 && columnOf(row, "ID") >= 0;
}

/** `wanted` is the value of --column, and `names` are what the graded work is called. */
export function canvasRoster(table: Table, wanted: string | undefined, names: string[]): Roster {
  const { file, header, rows } = table;
  const column = assignmentColumn(table, wanted, names);
  const cell = (row: Row, title: string): string => cellAt(row, columnOf(header, title));
  const maxima = rows.find((row) => columnOf(row, "Points Possible") >= 0);
  const people = rows.filter((row) => row !== maxima && cell(row, "ID") !== "" && !isCanvasHeader(row));

  const members = people.map((row): Member => {
    const id = idKey(cell(row, "ID"));
    if (!/^\d+$/.test(id)) {
      const cause = `the ID "${cell(row, "ID")}" is not a whole number. Export the gradebook again.`;
      throw errorAt(file, row.line, cause);
    }
    const written = cell(row, "Student") || `${cell(row, "LastName")}, ${cell(row, "FirstName")}`;
    const name = written.replace(/^="(.*)"$/s, "$1");
    const grade = cellAt(row, column);
    const hasMadeUpLogin = row === people.at(-1) && /^[0-9a-f]{40}$/.test(cell(row, "SIS Login ID"));
    return {
      id,
      name,
      line: row.line,
      aliases: ALIASES.map((title) => cell(row, title)),
      grade,
      barred: BARRED[grade.toUpperCase()],
      isTestStudent: hasMadeUpLogin || isSameTitle(name, "Student, Test"),
      rowWith: (points) => [asText(name), id, asText(cell(row, "Section")), points],
    };
  });
  const title = cellAt(header, column).replace(ASSIGNMENT, "$1 ($2)");
  const max = maximumIn(file, maxima, column);
  // One assignment only: an empty cell under any other would clear its grade.
  return {
    platform: "canvas",
    file,
    column: title,
    max,
    members,
    header: ["Student", "ID", "Section", title],
  };
}

function assignmentColumn({ file, header }: Table, wanted: string | undefined, names: string[]): number {
  const assignments = header.cells.flatMap((cell, column) => {
    const [, title = "", id] = ASSIGNMENT.exec(cell) ?? [];
    return id && !TOTAL.test(title) ? [{ cell, column, title, id }] : [];
  });
  const [example] = assignments.slice(-1);
  if (!example) throw errorAt(file, header.line, 'no column is an assignment, such as "Lab 3 (5203)".');

  const fitting = assignments.filter(({ cell, title, id }) =>
    wanted === undefined
      ? assignments.length === 1 || names.some((name) => isSameTitle(name, title))
      : [cell, title, id].some((name) => isSameTitle(name, wanted)),
  );
  const [only] = fitting;
  if (only && fitting.length === 1) return only.column;
  const trouble =
    wanted !== undefined && !only
      ? `has no assignment "${wanted}"`
      : "has several assignments that could be this one";
  const choices = (only ? fitting : assignments).map(({ cell }) => `  ${cell}`);
  throw new UsageError(
    [
      `${file} ${trouble}. Choose one by its number, as in --column ${(only ?? example).id}:`,
      ...choices,
    ].join("\n"),
  );
}
