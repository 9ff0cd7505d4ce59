import type { LabDoubt } from "./doubts.ts";

/** Reasons for the instructor to look at a student, most urgent first, each with its heading in index.html. */
export const CONCERNS = {
  conflict: "Two markers disagree",
  error: "Could not be graded",
  unreadable: "Unreadable",
  ambiguous: "Unclear which program to grade",
  regrade: "To be graded again",
  unsure: "The grader is unsure",
  unidentified: "No program found",
  outdated: "Marked before the work or the rubric changed",
  unmatched: "Not on the roster",
  kept: "Grade not uploaded",
  pending: "To be marked by hand",
  absent: "Sent nothing",
  missing: "Missing a lab",
  check: "Graded, but worth a look",
  late: "Late",
} as const;

export interface Concern {
  kind: keyof typeof CONCERNS;
  text: string;
  /** What the grader is unsure of. Other students may have the same doubts. */
  doubts?: LabDoubt[];
  /** The id of the lab that it is about. */
  lab?: string;
}

/** These leave work without a score, and decide the exit status. */
export const UNGRADED: Concern["kind"][] = [
  "conflict",
  "error",
  "regrade",
  "unreadable",
  "ambiguous",
  "unsure",
  "unidentified",
  "outdated",
];
