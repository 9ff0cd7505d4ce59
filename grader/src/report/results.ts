import { printable } from "../base/text.ts";
import { type CheckReport, hasNoWork, type LabReport } from "../grading/report.ts";
import { NO_COLOUR } from "./palette.ts";
import { hasScore, isAutomatic, openPoints, pointsOf } from "./points.ts";
import { explanation } from "./terminal.ts";
import { inBrief, messageOf, NOT_A_ZERO, titleOf } from "./wording.ts";

/** A row for a platform that knows only tests that pass or fail. */
export interface Result {
  name: string;
  passed: boolean;
  /** Absent where the grader has decided nothing. */
  points?: { score: number; max: number };
  output: string;
  /** The output holds a hidden check's evidence. */
  isSecret?: boolean;
}

export function failureText(check: CheckReport): string {
  return explanation(check, NO_COLOUR)
    .map((block) => block.map((line) => line.trimEnd()).join("\n"))
    .join("\n\n");
}

/** Why a lab's checks were not run, or do not count. */
export function whyUngraded(lab: LabReport): string {
  return printable([messageOf(lab) ?? inBrief(lab).words, ...(hasScore(lab) ? [] : [NOT_A_ZERO])].join(" "));
}

export function resultsOf(lab: LabReport): Result[] {
  return [...automaticResults(lab), ...noteOnTheRest(lab)];
}

function automaticResults(lab: LabReport): Result[] {
  const { undecided, lost } = pointsOf([lab]);
  if (lab.status === "graded" && !lab.notStarted)
    return lab.checks
      .filter((check) => isAutomatic(check) || check.ungraded)
      .map((check) => checkResult(check, lab));
  const output = whyUngraded(lab);
  return hasNoWork(lab)
    ? [
        {
          name: `${lab.id}: ${inBrief(lab).words}`,
          passed: false,
          points: { score: 0, max: lost },
          output,
        },
      ]
    : [
        {
          name: `${lab.id}: NOT GRADED, ${undecided} points are waiting for the instructor`,
          passed: false,
          output,
        },
      ];
}

function checkResult(check: CheckReport, lab: LabReport): Result {
  const { status, score, max, message, hidden, findings } = check;
  if (check.ungraded)
    return { name: `${lab.id}: NOT GRADED, ${check.title}`, passed: false, output: message };
  return {
    name: `${lab.id}: ${check.unsure ? "UNSURE, " : ""}${titleOf(check, lab)}`,
    passed: status === "passed",
    points: { score, max },
    output: status === "failed" ? failureText(check) : message,
    isSecret: hidden && findings !== undefined,
  };
}

/** Manual and withheld checks get no rows of their own, since a row must either pass or fail. */
function noteOnTheRest(lab: LabReport): Result[] {
  const rest = lab.checks.filter((check) => !isAutomatic(check) && !check.ungraded);
  const phrases = openPoints({ ...pointsOf([lab]), undecided: 0 });
  if (phrases.length === 0) return [];
  const output = rest.map(({ title, max, message }) => `${title} (${max}): ${message}`).join("\n");
  return [{ name: `${lab.id}: note, points not in this score: ${phrases.join(", ")}`, passed: true, output }];
}
