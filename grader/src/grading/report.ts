import { sum } from "../base/collections.ts";
import type { CodeExcerpt } from "../base/source-file.ts";
import type { Finding } from "../checks/finding.ts";
import type { CheckKind } from "../course/schema.ts";
import type { Route } from "../dialogue/route.ts";

export type { Bar, DialogueLine, Finding } from "../checks/finding.ts";

export interface Doubt {
  /** The same for all students whose check is unsure for the same reason. */
  id: string;
  cause: string;
  /** The check's score if a person finds that the doubtful part is right. */
  scoreIfRight: number;
}

export interface CheckReport {
  id: string;
  title: string;
  kind: CheckKind;
  status: "passed" | "failed" | "skipped" | "pending";
  score: number;
  max: number;
  /** Empty for a check that passed. */
  message: string;
  /** It has failed, but a person should look: the program could not be read, or the check could not be reached. */
  unsure?: boolean;
  doubt?: Doubt;
  /** The title of the failed check that stood in the way. */
  blockedBy?: string;
  hint?: string;
  findings?: Finding[];
  /** Of a failed check with calls. `findings` has only some of its failures. */
  cases?: { passed: number; of: number };
  /** Extra remarks, such as the smallest bias that an odds check detects. */
  notes?: string[];
  /** Points out a likely mistake that costs no points. */
  warning?: string;
  /** Its input and expected output are not for students. */
  hidden?: boolean;
  /** A hidden check that this copy of the course lacks. It leaves the exit status alone. */
  withheld?: boolean;
  /** An automatic check that could not be judged. It is pending, and the lab's score is not final. */
  ungraded?: boolean;
}

/** An instructor's comment on a line of the student's code. */
export interface LineComment {
  file: string;
  line: number;
  text: string;
  /** Points already taken off the lab's score. */
  deduction: number;
  code?: CodeExcerpt;
}

export interface LabReport {
  id: string;
  title: string;
  language: string | null;
  /** The file where the graded program starts. */
  entry?: string;
  /** What was given to the program, beyond each check's own input, to get to the lab. */
  route?: Route;
  status: "graded" | "missing" | "ambiguous" | "error";
  /** Why the lab is not graded. */
  message?: string;
  /** For an ambiguous lab, the files that might be its program. */
  candidates?: string[];
  /** One check has the compiler's message, and the others are skipped. */
  doesNotCompile?: boolean;
  /** Why it does not compile: it imports this, which the course does not provide. */
  missingPackage?: string;
  /** The program is still the starter, so it was not run, and scores 0. */
  notStarted?: boolean;
  /** In a class's report: a person has set the score, whatever the checks say. */
  isOverridden?: boolean;
  /** In a class's report: there is no score until a person has looked. */
  isWaiting?: boolean;
  comments?: LineComment[];
  /** False if the program uses randomness that the grader cannot seed. Only tested when points were lost. */
  replayable?: boolean;
  score: number;
  /** The points of the pending checks; `max` includes them. */
  pending: number;
  max: number;
  checks: CheckReport[];
}

/** The result of grading one person's work. Plain data, and the same for the same work and seed. */
export interface Report {
  version: 1;
  seed: number;
  labs: LabReport[];
  /** Why the submission could not be read at all. */
  unreadable?: string;
  /** Files that could not be used, each with the reason. */
  skipped?: { path: string; reason: string }[];
  /** Files that may hold work, but belong to no lab. */
  unclaimed?: string[];
}

/** Sums of shares such as 0.1 would otherwise show as 0.30000000000000004. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}

export function totalOf<Item>(items: Item[], points: (item: Item) => number): number {
  return roundPoints(sum(items.map(points)));
}

/** Whether the student has handed in nothing of their own for the lab. */
export function hasNoWork({ status, notStarted = false }: LabReport): boolean {
  return status === "missing" || notStarted;
}

export function lostPoints(lab: LabReport): boolean {
  return lab.status !== "graded" || hasNoWork(lab) || lab.checks.some(({ status }) => status === "failed");
}

/** Whether the grader has failed to judge the lab, or a part of it. */
export function hasFault({ status, checks }: LabReport): boolean {
  return status === "error" || checks.some(({ ungraded }) => ungraded);
}

export function exitStatus({ labs }: Report): 0 | 1 | 2 {
  if (labs.some(hasFault)) return 2;
  return labs.some(lostPoints) ? 1 : 0;
}
