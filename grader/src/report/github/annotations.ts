import type { LabReport, Report } from "../../grading/report.ts";
import { hasScore } from "../points.ts";
import { failureText, whyUngraded } from "../results.ts";
import { failedChecks, inBrief, titleOf } from "../wording.ts";
import { annotation } from "./commands.ts";

/** Of each level, the runner keeps this many for a step. */
const MAX_KEPT = 10;

/** An error for each loss of points, and a warning for each lab that has no score. */
export function annotations({ labs }: Report): string[] {
  const errors = labs.filter((lab) => hasScore(lab) && !lab.notStarted).flatMap(errorsOf);
  const warnings = labs.filter((lab) => !hasScore(lab)).map((lab) => aboutTheLab("warning", lab));
  const rest = `The first ${MAX_KEPT} of ${errors.length} are annotated. The log has them all.`;
  return [
    ...errors.slice(0, MAX_KEPT),
    ...warnings.slice(0, MAX_KEPT),
    ...(errors.length > MAX_KEPT ? [annotation("notice", { title: "More failures" }, rest)] : []),
  ];
}

function errorsOf(lab: LabReport): string[] {
  if (lab.status === "missing") return [aboutTheLab("error", lab)];
  return failedChecks(lab).map((check) => {
    const code = check.findings?.[0]?.code;
    const title = `${lab.id}: ${check.unsure ? "UNSURE, " : ""}${titleOf(check, lab)}`;
    return annotation(
      "error",
      { title, file: code?.file ?? lab.entry, line: code?.line },
      failureText(check),
    );
  });
}

function aboutTheLab(level: "error" | "warning", lab: LabReport): string {
  return annotation(level, { title: `${lab.id}: ${inBrief(lab).words}` }, whyUngraded(lab));
}
