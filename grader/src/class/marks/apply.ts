import { printable } from "../../base/text.ts";
import { type CheckReport, hasNoWork, type LabReport, totalOf } from "../../grading/report.ts";
import type { Mark } from "./marks.ts";

/** The lab's report once the instructor has had their say. */
export function withMark(lab: LabReport, mark: Mark | undefined, isManualFull: boolean): LabReport {
  const marked =
    mark?.override === undefined
      ? withManualPoints(lab, mark?.manual ?? defaultManualPoints(lab, isManualFull))
      : withOverride(lab, mark.override);
  if (!mark?.comment) return marked;
  const comment = `Your instructor writes: ${printable(mark.comment)}`;
  return { ...marked, message: [marked.message, comment].filter(Boolean).join("\n") };
}

function defaultManualPoints(lab: LabReport, isManualFull: boolean): number | undefined {
  if (hasNoWork(lab)) return 0;
  return isManualFull ? lab.pending : undefined;
}

/** The points are given for all of a lab's manual checks together, so these become one. */
function withManualPoints(lab: LabReport, score: number | undefined): LabReport {
  const pending = lab.checks.filter(({ status }) => status === "pending");
  const [first] = pending;
  if (score === undefined || !first || pending.some(({ ungraded }) => ungraded)) return lab;
  const isFull = score === lab.pending;
  const together: CheckReport = {
    ...first,
    title: pending.map(({ title }) => title).join("; "),
    status: hasNoWork(lab) && score === 0 ? "skipped" : isFull ? "passed" : "failed",
    score,
    max: lab.pending,
    message: isFull ? "" : hasNoWork(lab) ? "There is no program to mark." : "Marked by hand.",
  };
  const checks = [...lab.checks.filter(({ status }) => status !== "pending"), together];
  return { ...lab, checks, score: totalOf(checks, (check) => check.score), pending: 0 };
}

function withOverride(lab: LabReport, score: number): LabReport {
  const checks = lab.checks.map(
    (check): CheckReport =>
      check.status === "pending"
        ? { ...check, status: "skipped", ungraded: undefined, message: "Part of the lab's score." }
        : check,
  );
  const { candidates, notStarted, ...rest } = lab;
  const message = "Your instructor has set this lab's score.";
  return { ...rest, status: "graded", message, score, pending: 0, checks };
}
