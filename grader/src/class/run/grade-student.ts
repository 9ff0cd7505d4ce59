import { errorAt, messageOf } from "../../base/errors.ts";
import { printable } from "../../base/text.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { grade } from "../../grading/grade.ts";
import { type GradeOptions, ungradedLab } from "../../grading/grade-lab.ts";
import type { Report } from "../../grading/report.ts";
import { parseEntry } from "../../submission/entry.ts";
import { WrongEntry } from "../../submission/locate.ts";
import type { Submission } from "../../submission/submission.ts";
import { type ChosenEntry, type Decided, entryFor, hasItsEntry } from "../marks/entries.ts";
import { type ClassRecord, type Result, STATE_VERSION, type Student } from "../state/formats.ts";
import { seedOf } from "../state/seeds.ts";
import { reusablePart } from "./plan.ts";

export interface Grader extends Decided, Pick<GradeOptions, "sandbox" | "pool"> {
  course: Course;
  labs: Lab[];
  record: ClassRecord;
}

/** Grades the labs whose `earlier` result is out of date. */
export async function gradeStudent(
  student: Student,
  submission: Submission,
  earlier: Result | undefined,
  grader: Grader,
): Promise<Result> {
  const first = await gradeOnce(student, submission, earlier, grader);
  // Only its result shows that late work has a doubt for which an entry has been chosen.
  const isDone = grader.labs.every(({ id }) => hasItsEntry(student, id, first, grader));
  return isDone ? first : gradeOnce(student, submission, first, grader);
}

async function gradeOnce(
  student: Student,
  submission: Submission,
  earlier: Result | undefined,
  grader: Grader,
): Promise<Result> {
  const { record } = grader;
  const sameWork = earlier?.work === student.work ? earlier : undefined;
  const chosen = new Map(record.labs.map(({ id }) => [id, entryFor(student, id, sameWork, grader)]));
  const gradedWith = record.labs.map(({ id, fingerprint }) => [
    id,
    { fingerprint, entry: chosen.get(id)?.entry, doubt: chosen.get(id)?.doubt },
  ]);
  const reusable = reusablePart(student, earlier, grader);
  const report = await reportOn(submission, chosen, reusable, seedOf(student, record), grader);
  const labs = report.labs.map((lab) =>
    grader.decisions.keptIn(
      lab,
      sameWork?.report.labs.find(({ id }) => id === lab.id),
    ),
  );
  return {
    version: STATE_VERSION,
    work: student.work,
    data: student.data,
    gradedWith: Object.fromEntries(gradedWith),
    report: { ...report, labs },
  };
}

/** An error affects only this student, and leaves the work ungraded instead of scoring 0. */
async function reportOn(
  submission: Submission,
  chosen: Map<string, ChosenEntry | undefined>,
  earlier: Report | undefined,
  seed: number,
  { course, labs, sandbox, pool }: Grader,
): Promise<Report> {
  const entries = Object.fromEntries(
    [...chosen].flatMap(([lab, one]) => (one ? [[lab, parseEntry(one.entry)]] : [])),
  );
  try {
    return await grade(course, labs, submission, { seed, sandbox, pool, entries }, earlier?.labs);
  } catch (error) {
    const row = error instanceof WrongEntry && chosen.get(error.labId)?.row;
    const message = printable(messageOf(row ? errorAt(row.file.name, row.line, messageOf(error)) : error));
    const reports = labs.map(
      (lab) =>
        earlier?.labs.find(({ id }) => id === lab.id) ??
        ungradedLab(lab, undefined, { status: "error", message }),
    );
    return { ...earlier, version: 1, seed, labs: reports };
  }
}
