import { printable } from "../../base/text.ts";
import { type CheckReport, hasNoWork, type LabReport, roundPoints, totalOf } from "../../grading/report.ts";
import type { GivenComment } from "./comments.ts";
import type { Mark } from "./marks.ts";

/** The lab's report with the instructor's marks applied. */
export function withMark(
  lab: LabReport,
  mark: Mark | undefined,
  given: GivenComment[],
  isManualFull: boolean,
): LabReport {
  const isOverridden = mark?.override !== undefined;
  const marked = isOverridden
    ? withOverride(lab, mark.override as number)
    : withManualPoints(lab, mark, isManualFull);
  const comments = given
    .map(({ file, line, comment }) => ({
      file,
      line,
      text: printable(comment.text),
      deduction: isOverridden ? 0 : comment.deduction,
    }))
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  const remark = mark?.comment && `Your instructor writes: ${printable(mark.comment)}`;
  return {
    ...marked,
    ...(comments.length > 0 && { comments }),
    ...(remark && { message: [marked.message, remark].filter(Boolean).join("\n") }),
    score: Math.max(0, roundPoints(marked.score - totalOf(comments, ({ deduction }) => deduction))),
  };
}

function withManualPoints(lab: LabReport, mark: Mark | undefined, isManualFull: boolean): LabReport {
  const isOpen = ({ status, kind }: CheckReport): boolean => status === "pending" && kind === "manual";
  const open = lab.checks.filter(isOpen);
  const byDefault = ({ max }: CheckReport): number | undefined =>
    hasNoWork(lab) ? 0 : isManualFull ? max : undefined;
  // The column "manual" is for all of a lab's manual checks together, so these become one.
  const marked =
    open[0] && mark?.manual !== undefined
      ? [
          {
            ...open[0],
            title: open.map(({ title }) => title).join("; "),
            max: totalOf(open, ({ max }) => max),
          },
        ].map((check) => byHand(check, mark.manual, lab))
      : open.map((check) => byHand(check, mark?.byCheck.get(check.id) ?? byDefault(check), lab));
  const checks = [...lab.checks.filter((check) => !isOpen(check)), ...marked];
  return {
    ...lab,
    checks,
    score: roundPoints(lab.score + totalOf(marked, ({ score }) => score)),
    pending: totalOf(checks, ({ status, max }) => (status === "pending" ? max : 0)),
  };
}

/** A mark by hand is no test that could fail, so its status says only that it has been given. */
function byHand(check: CheckReport, score: number | undefined, lab: LabReport): CheckReport {
  if (score === undefined) return check;
  if (hasNoWork(lab) && score === 0)
    return { ...check, status: "skipped", message: "There is no program to mark." };
  return { ...check, status: "passed", score, message: score === check.max ? "" : "Marked by hand." };
}

function withOverride(lab: LabReport, score: number): LabReport {
  const checks = lab.checks.map(
    ({ unsure, doubt, ungraded, ...check }): CheckReport =>
      check.status === "pending"
        ? { ...check, status: "skipped", message: "Part of the lab's score." }
        : check,
  );
  const { candidates, notStarted, ...rest } = lab;
  const message = "Your instructor has set this lab's score.";
  return { ...rest, status: "graded", isOverridden: true, message, score, pending: 0, checks };
}
