import { remember, sum } from "../../base/collections.ts";
import { suggest } from "../../base/errors.ts";
import { roundPoints } from "../../grading/report.ts";
import type { SheetRow } from "../sheets/file.ts";
import { isDecided, type Sheets } from "../sheets/sheets.ts";
import type { ClassLab, Student } from "../state/formats.ts";
import { numberIn } from "../table/cells.ts";
import { type CellReader, hasConflict } from "./cells.ts";

/** A row of marks.csv: what the instructor has decided about one student's lab. */
export interface Mark {
  row: SheetRow;
  student: string;
  lab: string;
  /** The fingerprint of the submission that the row applies to. Empty matches any. */
  work: string;
  /** The rubric has changed since the row was written, so its points would mean something else now. */
  hasOldMaximum: boolean;
  hasConflict: boolean;
  /** For all the manual checks together. */
  manual?: number;
  /** For each that has a column of its own. */
  byCheck: Map<string, number>;
  override?: number;
  entry?: string;
  comment?: string;
}

export type Marked = Pick<Student, "id" | "work">;

export class Marks {
  private readonly byStudent = new Map<string, Mark[]>();

  constructor(sheets: Sheets, people: Marked[], reader: CellReader) {
    for (const mark of sheets.rowsOf("marks").flatMap((row) => markIn(row, reader) ?? []))
      remember(this.byStudent, mark.student, () => []).push(mark);
    for (const person of people) refuseTwins(this.currentOf(person), reader);
  }

  /** The filled rows about the work that the student has now: at most one for a lab. */
  currentOf(person: Marked): Mark[] {
    return this.rowsOf(person).filter((mark) => (decides(mark) || mark.comment) && isAbout(mark, person));
  }

  of(person: Marked, labId: string): Mark | undefined {
    return this.currentOf(person).find(({ lab }) => lab === labId);
  }

  /** A row filled in for an earlier submission or rubric, if there is none for the current one. */
  outdated(person: Marked, labId: string): Mark | undefined {
    return this.of(person, labId)
      ? undefined
      : this.rowsOf(person).findLast((mark) => mark.lab === labId && decides(mark));
  }

  /** The row to fill in, whether it is filled or not. */
  rowFor(person: Marked, labId: string): SheetRow | undefined {
    return (
      this.of(person, labId) ??
      this.rowsOf(person).findLast((mark) => mark.lab === labId && isAbout(mark, person))
    )?.row;
  }

  private rowsOf({ id }: Marked): Mark[] {
    return this.byStudent.get(id) ?? [];
  }
}

/** A lab with one manual check has its mark in the column "manual". */
export function columnOfCheck({ manualChecks = [] }: ClassLab, checkId: string): string {
  return manualChecks.length > 1 ? `manual: ${checkId}` : "manual";
}

export function placeOf({ file, line }: SheetRow): string {
  return `${file.name}:${line}`;
}

const decides = ({ manual, byCheck, override, entry, hasConflict }: Mark): boolean =>
  (manual ?? override ?? entry) !== undefined || byCheck.size > 0 || hasConflict;
const isAbout = (mark: Mark, { work }: Marked): boolean =>
  !mark.hasOldMaximum && (mark.work === "" || mark.work === work);

function refuseTwins(marks: Mark[], reader: CellReader): void {
  for (const mark of marks) {
    const first = marks.find(({ lab }) => lab === mark.lab) as Mark;
    if (first !== mark)
      reader.refuse(
        mark.row,
        `${first.row.file.path}:${first.row.line} marks ${mark.lab} for ${mark.student} too. Keep one row.`,
      );
  }
}

function markIn(row: SheetRow, reader: CellReader): Mark | undefined {
  const [student, lab] = [reader.studentIn(row), reader.labIn(row)];
  if (!student || !lab) {
    if (!isDecided("marks")(row)) return undefined;
    const labIds = reader.labs.map(({ id }) => id);
    return reader.refuse(
      row,
      lab
        ? `no single student in the download or on the roster has the id "${row.get("student")}". Correct it, or empty its marks.`
        : `the lab "${row.get("lab")}" is not being graded. ${suggest(row.get("lab"), labIds)}`,
    );
  }

  const [manualMax, labMax] = [
    numberIn(row.get("manual max")) ?? lab.manual,
    numberIn(row.get("lab max")) ?? lab.max,
  ];
  const points = (title: string, max: number): number | undefined =>
    reader.points(row, title, max, ` for ${lab.id}`);
  const hasOldMaximum = row.get("override") === "" ? manualMax !== lab.manual : labMax !== lab.max;
  const byCheck = new Map(
    (lab.manualChecks ?? []).flatMap(({ id, max }): [string, number][] => {
      const value = points(`manual: ${id}`, hasOldMaximum ? manualMax : max);
      return value === undefined ? [] : [[id, value]];
    }),
  );
  const manual = points("manual", manualMax);
  if (manual !== undefined && byCheck.size > 0 && manual !== roundPoints(sum([...byCheck.values()])))
    reader.refuse(
      row,
      `"manual" is not the sum of the marks for each check. Clear either "manual" or those marks.`,
    );
  return {
    row,
    student,
    lab: lab.id,
    work: row.get("work").toLowerCase(),
    hasOldMaximum,
    hasConflict: hasConflict(row),
    manual,
    byCheck,
    override: points("override", labMax),
    entry: reader.entry(row),
    comment: reader.text(row, "comment"),
  };
}
