import { errorAt } from "../../base/errors.ts";
import { asText } from "../table/cells.ts";
import { cellAt, columnOf, isSameTitle, type Row, type Table } from "../table/read.ts";
import { type Member, maximumIn, type Roster } from "./roster.ts";

/** "Participant 70513" in any language. */
const IDENTIFIER = /^\p{L}\D*(\d+)$/u;
const FEWEST_COLUMNS = 6;
const REQUIRED_TITLES = ["Identifier", "Grade", "Last modified (grade)"];

/** Headers are in the user's language, so a non-English worksheet is recognised by its first student row. */
export function isMoodleHeader(row: Row, next: Row | undefined): boolean {
  if (columnOf(row, "Identifier") >= 0) return row.cells.length > 1;
  const isWords = row.cells.filter(Boolean).length >= FEWEST_COLUMNS && !/\d/.test(cellAt(row, 0));
  return isWords && next !== undefined && IDENTIFIER.test(cellAt(next, 0));
}

/** `wanted` is the value of --column. */
export function moodleRoster(table: Table, wanted: string | undefined): Roster {
  const { file, header } = table;
  const columns = columnsOf(table, wanted);
  const rows = table.rows.filter(
    (row) => cellAt(row, columns.identifier) !== cellAt(header, columns.identifier),
  );
  const uploaded = (row: Row, grade: string | number): (string | number)[] => [
    cellAt(row, columns.identifier),
    ...(columns.name < 0 ? [] : [asText(cellAt(row, columns.name))]),
    grade,
    cellAt(row, columns.modified),
  ];

  const members = rows.flatMap((row): Member[] => {
    const identifier = cellAt(row, columns.identifier);
    // A note or a sum that someone has added below the table.
    if (!/\d$/.test(identifier) && cellAt(row, columns.modified) === "") return [];
    const [, id] = IDENTIFIER.exec(identifier) ?? [];
    if (!id)
      throw errorAt(file, row.line, `expected an identifier like "Participant 70513", not "${identifier}".`);
    const status = cellAt(row, columns.status);
    return [
      {
        id,
        name: cellAt(row, columns.name),
        line: row.line,
        aliases: columns.aliases.map((column) => cellAt(row, column)),
        grade: cellAt(row, columns.grade),
        barred: /^no$/i.test(cellAt(row, columns.changeable)) ? "The grade is locked." : undefined,
        group: cellAt(row, columns.group) || undefined,
        isLate: /\blate\b/i.test(status),
        isDraft: /^Draft\b/i.test(status),
        rowWith: (points) => uploaded(row, points),
      },
    ];
  });
  const stating = rows.find(
    (row) => IDENTIFIER.test(cellAt(row, columns.identifier)) && cellAt(row, columns.max),
  );
  const column = cellAt(header, columns.grade);
  const max = maximumIn(file, stating, columns.max);
  const titles = uploaded(header, column).map(String).map(asMoodleSpellsIt);
  // The column of comments stays out: an empty cell in it would erase a comment.
  return { platform: "moodle", file, column, max, members, header: titles };
}

/** The import takes no other spelling, not even another letter case. */
function asMoodleSpellsIt(title: string): string {
  return REQUIRED_TITLES.find((required) => isSameTitle(required, title)) ?? title;
}

type Single = "identifier" | "name" | "status" | "group" | "grade" | "max" | "changeable" | "modified";

/** By their English titles, or else by the order that Moodle gives them in every language. */
function columnsOf(
  { file, header }: Table,
  wanted: string | undefined,
): Record<Single, number> & { aliases: number[] } {
  const refuse = (cause: string): never => {
    throw errorAt(file, header.line, cause);
  };
  const titled = (...titles: string[]): number => columnOf(header, ...titles);
  const isEnglish = titled("Identifier") >= 0;
  if (titled("Scale") >= 0) refuse("this assignment is graded on a scale. Set its grade type to points.");
  const grade = wanted === undefined ? titled("Grade", "Bewertung") : titled(wanted);
  if (grade < 0)
    refuse(`name the column of grades with --column. The titles are: ${header.cells.join(", ")}.`);
  const modified = isEnglish
    ? titled("Last modified (grade)")
    : header.cells.findLastIndex((cell) => /[(（]/.test(cell));
  if (modified < 0) refuse('Moodle needs the column "Last modified (grade)". Download the worksheet again.');

  return {
    identifier: Math.max(0, titled("Identifier")),
    // Anonymous marking leaves only the status between the identifier and the grade.
    name: isEnglish ? titled("Full name") : grade > 2 && titled("Status") !== 1 ? 1 : -1,
    status: titled("Status"),
    group: titled("Group", "Gruppe"),
    grade,
    max: isEnglish ? titled("Maximum grade") : grade + 1,
    changeable: titled("Grade can be changed"),
    modified,
    aliases: ["Email address", "ID number", "Username"].map((title) => titled(title)),
  };
}
