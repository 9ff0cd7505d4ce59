import { remember } from "../../base/collections.ts";
import { errorAt, messageOf, suggest } from "../../base/errors.ts";
import { roundPoints } from "../../grading/report.ts";
import { parseEntry } from "../../submission/entry.ts";
import type { OutputFolder } from "../state/folder.ts";
import type { ClassLab, Student } from "../state/formats.ts";
import { idKey, numberIn } from "../table/cells.ts";
import { cellAt, columnOf, type Row, readTable, type Table } from "../table/read.ts";

/** A row of marks.csv: what the instructor has decided about one student's lab. */
export interface Mark {
  file: string;
  line: number;
  student: string;
  lab: string;
  /** The fingerprint of the work that the row is about; empty for any. */
  work: string;
  /** The rubric has changed since the row was written, so its points would mean something else now. */
  hasOldMaximum: boolean;
  manual?: number;
  override?: number;
  entry?: string;
  comment?: string;
}

export type Marked = Pick<Student, "id" | "work">;

const MARKS_FILE = /^marks(?:-\d+)?\.csv$/i;
const DECISIONS = ["manual", "override", "entry", "comment"] as const;

/** marks.csv, and the marks-2.csv and so on that hold the rows for later work. */
export class Marks {
  private readonly byStudent = new Map<string, Mark[]>();

  constructor(out: OutputFolder, people: Marked[], labs: ClassLab[]) {
    const ids = people.map(({ id }) => id);
    const names = out.list().filter((name) => MARKS_FILE.test(name));
    for (const mark of names.flatMap((name) => readMarks(out.pathOf(name), ids, labs)))
      remember(this.byStudent, mark.student, () => []).push(mark);
    for (const person of people) refuseTwins(this.currentOf(person));
  }

  /** The filled rows about the work that the student has now: at most one for a lab. */
  currentOf(person: Marked): Mark[] {
    return this.rowsOf(person).filter((mark) => isFilled(mark) && isAbout(mark, person));
  }

  /** A row that decides the lab for earlier work or an earlier rubric, if none does for the present ones. */
  outdated(person: Marked, labId: string): Mark | undefined {
    if (this.currentOf(person).some(({ lab }) => lab === labId)) return undefined;
    return this.rowsOf(person).find(
      (mark) => mark.lab === labId && isFilled({ ...mark, comment: undefined }),
    );
  }

  hasRow(person: Marked, labId: string): boolean {
    return this.rowsOf(person).some((mark) => mark.lab === labId && isAbout(mark, person));
  }

  private rowsOf({ id }: Marked): Mark[] {
    return this.byStudent.get(id) ?? [];
  }
}

const isFilled = (mark: Mark): boolean => DECISIONS.some((column) => mark[column] !== undefined);
const isAbout = (mark: Mark, { work }: Marked): boolean =>
  !mark.hasOldMaximum && (mark.work === "" || mark.work === work);

function refuseTwins(marks: Mark[]): void {
  for (const mark of marks) {
    const first = marks.find(({ lab }) => lab === mark.lab);
    if (!first || first === mark) continue;
    const cause = `${first.file}:${first.line} marks ${mark.lab} for ${mark.student} too. Keep one row.`;
    throw errorAt(mark.file, mark.line, cause);
  }
}

function readMarks(file: string, ids: string[], labs: ClassLab[]): Mark[] {
  const isHeader = (row: Row): boolean => columnOf(row, "student") >= 0 && columnOf(row, "lab") >= 0;
  const table = readTable(file, isHeader, 'a header with the columns "student" and "lab"');
  // A column that was renamed would otherwise lose its marks without a word.
  const absent = DECISIONS.find((title) => columnOf(table.header, title) < 0);
  if (absent) throw errorAt(file, table.header.line, `the column "${absent}" is missing.`);

  const [exact, byKey] = [new Set(ids), new Map<string, string[]>()];
  for (const id of ids) remember(byKey, idKey(id), () => []).push(id);
  const idsLike = (id: string): string[] => (exact.has(id) ? [id] : (byKey.get(idKey(id)) ?? []));
  return table.rows.filter((row) => !isHeader(row)).flatMap((row) => markIn(row, table, idsLike, labs) ?? []);
}

function markIn(
  row: Row,
  { file, header }: Table,
  idsLike: (id: string) => string[],
  labs: ClassLab[],
): Mark | undefined {
  const cell = (title: string): string => cellAt(row, columnOf(header, title));
  const refuse = (cause: string): never => {
    throw errorAt(file, row.line, cause);
  };
  const [student, ...alike] = idsLike(cell("student"));
  const lab = labs.find(({ id }) => id.toLowerCase() === cell("lab").toLowerCase());
  if (!student || alike.length > 0 || !lab) {
    if (DECISIONS.every((title) => cell(title) === "")) return undefined;
    const labIds = labs.map(({ id }) => id);
    return refuse(
      lab
        ? `no single student in the download or on the roster has the id "${cell("student")}". Correct it, or delete the row.`
        : `the lab "${cell("lab")}" is not being graded. ${suggest(cell("lab"), labIds)}`,
    );
  }

  const [manualMax, labMax] = [
    numberIn(cell("manual max")) ?? lab.manual,
    numberIn(cell("lab max")) ?? lab.max,
  ];
  const points = (title: string, max: number): number | undefined => {
    if (cell(title) === "") return undefined;
    const value = numberIn(cell(title));
    if (value !== undefined && value >= 0 && value <= max) return roundPoints(value);
    return refuse(`"${title}" takes a number from 0 to ${max} for ${lab.id}, not "${cell(title)}".`);
  };
  try {
    parseEntry(cell("entry"));
  } catch (error) {
    refuse(messageOf(error));
  }
  return {
    file,
    line: row.line,
    student,
    lab: lab.id,
    work: cell("work").toLowerCase(),
    hasOldMaximum: cell("override") === "" ? manualMax !== lab.manual : labMax !== lab.max,
    manual: points("manual", manualMax),
    override: points("override", labMax),
    entry: cell("entry") || undefined,
    comment: cell("comment") || undefined,
  };
}
