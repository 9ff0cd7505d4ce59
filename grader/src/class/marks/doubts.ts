// doubts.csv: one row for each reason why the grader is unsure, however many students have it.
import { errorAt } from "../../base/errors.ts";
import { type CheckReport, type LabReport, roundPoints, totalOf } from "../../grading/report.ts";
import type { OutputFolder } from "../state/folder.ts";
import { cellAt, columnOf, type Row, readTable } from "../table/read.ts";
import { forSpreadsheet } from "../table/write.ts";

/** The students whose lab is unsure for one reason. */
export interface DoubtGroup {
  id: string;
  lab: string;
  cause: string;
  students: string[];
}

const DOUBTS_FILE = /^doubts(?:-\d+)?\.csv$/i;
const HEADER = ["lab", "cause", "students", "example", "decision", "doubt"];

export class Decisions {
  /** For each row, the share of the doubtful points that it gives back; undefined while it is empty. */
  private readonly shares = new Map<string, number | undefined>();

  constructor(private readonly out: OutputFolder) {
    for (const name of out.list().filter((one) => DOUBTS_FILE.test(one))) this.read(out.pathOf(name));
  }

  /** The lab's report, with the doubts settled that a person has decided. */
  applyTo(lab: LabReport): LabReport {
    const checks = lab.checks.map((check) =>
      decided(check, this.shares.get(keyOf(lab.id, check.doubt?.id ?? ""))),
    );
    return { ...lab, checks, score: totalOf(checks, ({ score }) => score) };
  }

  /** Gives new doubts their rows in a new file, since the others may be open in a spreadsheet. Returns its name. */
  addBlankRows(groups: DoubtGroup[]): string | undefined {
    const rows = groups
      .filter(({ lab, id }) => !this.shares.has(keyOf(lab, id)))
      .map(({ id, lab, cause, students }) => [lab, cause, students.length, students[0], "", id]);
    return rows.length > 0 ? this.out.publishBeside("doubts", forSpreadsheet([HEADER, ...rows])) : undefined;
  }

  private read(file: string): void {
    const isHeader = (row: Row): boolean =>
      ["lab", "decision", "doubt"].every((title) => columnOf(row, title) >= 0);
    const { header, rows } = readTable(
      file,
      isHeader,
      'a header with the columns "lab", "decision" and "doubt"',
    );
    for (const row of rows.filter((one) => !isHeader(one))) {
      const cell = (title: string): string => cellAt(row, columnOf(header, title));
      const [key, share] = [keyOf(cell("lab"), cell("doubt")), shareIn(cell("decision"))];
      const earlier = this.shares.get(key);
      if (Number.isNaN(share))
        throw errorAt(
          file,
          row.line,
          `"decision" takes right, wrong or a share such as 50%, not "${cell("decision")}".`,
        );
      if (share !== undefined && !/^d[\da-f]{9}$/i.test(cell("doubt")))
        throw errorAt(
          file,
          row.line,
          'the "doubt" cell has been changed, so this decision is about nobody. Restore it, or delete the row.',
        );
      if (share !== undefined && (earlier ?? share) !== share)
        throw errorAt(file, row.line, "another row decides this doubt differently. Keep one.");
      this.shares.set(key, share ?? earlier);
    }
  }
}

const keyOf = (lab: string, id: string): string => `${lab} ${id}`.toLowerCase();

function shareIn(decision: string): number | undefined {
  if (decision === "") return undefined;
  if (/^(?:right|wrong)$/i.test(decision)) return Number(/^r/i.test(decision));
  const percent = Number(/^(\d+(?:[.,]\d+)?)\s?%$/.exec(decision)?.[1]?.replace(",", "."));
  return percent <= 100 ? percent / 100 : Number.NaN;
}

function decided(check: CheckReport, share: number | undefined): CheckReport {
  const { unsure, doubt, ...rest } = check;
  if (!doubt || share === undefined) return check;
  const score = roundPoints(check.score + share * (doubt.scoreIfRight - check.score));
  if (score < check.max || share < 1)
    return { ...rest, score, hint: doubt.cause === check.message ? check.hint : doubt.cause };
  const { findings, cases, hint, blockedBy, ...passed } = rest;
  return { ...passed, status: "passed", score, message: "", notes: ["Your instructor has accepted this."] };
}
