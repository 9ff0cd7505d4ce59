// doubts.csv: one row for each cause of doubt, however many students have it.
import { isDeepStrictEqual } from "node:util";
import { type CheckReport, type LabReport, roundPoints, totalOf } from "../../grading/report.ts";
import { isAutomatic } from "../../report/points.ts";
import { doubtAboutTheLab } from "../doubts.ts";
import type { SheetRow } from "../sheets/file.ts";
import { isDecided, type Sheets } from "../sheets/sheets.ts";
import type { CellReader } from "./cells.ts";

export interface Decision {
  row: SheetRow;
  /** The share of the doubtful points to award, from 0 to 1. */
  share?: number;
  entry?: string;
}

export class Decisions {
  private readonly all = new Map<string, Decision>();

  constructor(sheets: Sheets, reader: CellReader) {
    for (const row of sheets.rowsOf("doubts")) {
      const key = keyOf(row.get("lab"), row.get("doubt"));
      const [own, earlier] = [
        { row, share: shareIn(row, reader), entry: reader.entry(row) },
        this.all.get(key),
      ];
      const isFilled = isDecided("doubts");
      if (isFilled(row) && !/^d[\da-f]{9}$/i.test(row.get("doubt")))
        reader.refuse(
          row,
          'the "doubt" cell has been changed, so this decision applies to no student. Restore it, or delete the row.',
        );
      else if (
        earlier &&
        isFilled(row) &&
        isFilled(earlier.row) &&
        (earlier.share !== own.share || earlier.entry !== own.entry)
      )
        reader.refuse(row, "another row decides this doubt differently. Keep one.");
      else if (!earlier || isFilled(row)) this.all.set(key, own);
    }
  }

  on(labId: string, doubtId: string | undefined): Decision | undefined {
    return this.all.get(keyOf(labId, doubtId ?? ""));
  }

  /**
   * A doubt's id comes from its message, which a new version of the grader may word differently. A decided doubt keeps
   * its old id if the same work still shows the same output.
   */
  keptIn(lab: LabReport, earlier: LabReport | undefined): LabReport {
    const checks = lab.checks.map((check) => {
      const was = earlier?.checks.find(({ id }) => id === check.id);
      if (!check.doubt || !was?.doubt || this.on(lab.id, was.doubt.id)?.share === undefined) return check;
      const isSame = check.findings !== undefined && isDeepStrictEqual(evidenceIn(check), evidenceIn(was));
      return isSame ? { ...check, doubt: { ...check.doubt, id: was.doubt.id } } : check;
    });
    return { ...lab, checks };
  }

  /** The lab's report, with the doubts settled that a person has decided. */
  applyTo(lab: LabReport): LabReport {
    const whole = doubtAboutTheLab(lab);
    if (whole) return withShare(lab, this.on(lab.id, whole.id)?.share);
    const checks = lab.checks.map((check) => decided(check, this.on(lab.id, check.doubt?.id)?.share));
    return { ...lab, checks, score: totalOf(checks, ({ score }) => score) };
  }
}

const keyOf = (lab: string, id: string): string => `${lab} ${id}`.toLowerCase();

/** What a person saw when deciding, apart from the grader's own words. */
function evidenceIn({ score, doubt, findings = [] }: CheckReport): unknown {
  const runs = findings.map(({ expected, dialogue = [] }) => [
    expected,
    dialogue.map(({ printed, typed }) => [printed, typed]),
  ]);
  return [score, doubt?.scoreIfRight, runs];
}

function shareIn(row: SheetRow, reader: CellReader): number | undefined {
  const decision = reader.text(row, "decision");
  if (decision === undefined) return undefined;
  if (/^(?:right|wrong)$/i.test(decision)) return Number(/^r/i.test(decision));
  const percent = Number(/^(\d+(?:[.,]\d+)?)\s?%$/.exec(decision)?.[1]?.replace(",", "."));
  return percent <= 100
    ? percent / 100
    : reader.refuse(row, `"decision" takes right, wrong or a share such as 50%, not "${decision}".`);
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

/** For a lab that could not be run: gives that share of the automatic points that it has not earned. */
function withShare(lab: LabReport, share: number | undefined): LabReport {
  if (share === undefined) return lab;
  const checks = lab.checks.map(
    ({ unsure, doubt, ungraded, ...check }): CheckReport =>
      ungraded ? { ...check, status: "skipped", message: "Not run." } : check,
  );
  const given = roundPoints(share * totalOf(checks.filter(isAutomatic), ({ score, max }) => max - score));
  const { candidates, ...rest } = lab;
  return {
    ...rest,
    status: "graded",
    message: given > 0 ? `Your instructor has added ${given} to the grader's score.` : undefined,
    score: roundPoints(lab.score + given),
    pending: totalOf(checks, ({ status, max }) => (status === "pending" ? max : 0)),
    checks,
  };
}
