import { plural } from "../base/text.ts";
import { type CheckReport, type LabReport, roundPoints, totalOf } from "../grading/report.ts";

/** A breakdown of the points of some labs. Apart from `unsure`, the parts add up to `max`. */
export interface Points {
  earned: number;
  lost: number;
  /** For a person to mark. */
  pending: number;
  /** In hidden checks that this copy of the course lacks. */
  withheld: number;
  /** The automatic points of labs that have no score, and of checks that could not be judged. */
  undecided: number;
  /** The part of `lost` that a person may give back, since the grader is unsure. */
  unsure: number;
  max: number;
}

/** A lab that is ambiguous or in error has no score, whatever its `score` field says. */
export function hasScore({ status }: LabReport): boolean {
  return status === "graded" || status === "missing";
}

export function pointsOf(labs: LabReport[]): Points {
  const worth = (some: LabReport[], counts: (check: CheckReport) => boolean): number =>
    totalOf(some.flatMap(({ checks }) => checks).filter(counts), ({ max }) => max);
  const earned = totalOf(labs.filter(hasScore), ({ score }) => score);
  const ungraded = worth(labs, (check) => check.ungraded === true);
  const pending = roundPoints(totalOf(labs, (lab) => lab.pending) - ungraded);
  const withheld = worth(labs, (check) => check.withheld === true);
  const unscored = labs.filter((lab) => !hasScore(lab));
  const undecided = roundPoints(ungraded + worth(unscored, isAutomatic));
  const max = totalOf(labs, (lab) => lab.max);
  const lost = Math.max(0, roundPoints(max - earned - pending - withheld - undecided));
  const unsure = totalOf(
    labs.filter(hasScore).flatMap(({ checks }) => checks),
    (check) => (check.unsure ? (check.doubt?.scoreIfRight ?? check.max) - check.score : 0),
  );
  return { earned, lost, pending, withheld, undecided, unsure, max };
}

/** Whether this run of the grader can score the check. */
export function isAutomatic({ status, withheld }: CheckReport): boolean {
  return status !== "pending" && !withheld;
}

/** A phrase for each kind of points that are neither earned nor lost. */
export function openPoints({ pending, withheld, undecided }: Points): string[] {
  return [
    pending > 0 && `${pending} to be marked by hand`,
    withheld > 0 && `${withheld} in hidden checks`,
    undecided > 0 && `${undecided} not graded yet`,
  ].filter((phrase) => phrase !== false);
}

/** The score in a sentence or three, for a platform that shows one number. */
export function scoreSummary(points: Points): string {
  const { earned, lost, undecided, unsure } = points;
  const open = openPoints(points);
  return [
    undecided > 0 && "NOT A FINAL SCORE: some of the work could not be graded.",
    unsure > 0 &&
      `NOT A FINAL SCORE: the grader is unsure of ${plural(unsure, "point")}, so a person should look.`,
    earned + lost > 0 && `Earned ${earned} of the ${roundPoints(earned + lost)} points that were graded.`,
    open.length > 0 && `Points not in this score: ${open.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
