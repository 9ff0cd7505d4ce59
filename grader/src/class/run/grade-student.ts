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
import type { Mark } from "../marks/marks.ts";

export interface Task {
  course: Course;
  labs: Lab[];
  submission: Submission;
  /** The student's rows of marks.csv, which may choose entry files. */
  marks: Mark[];
  /** The last report, with only the labs that still stand. */
  earlier?: Report;
}

/** Grades the labs that the earlier report lacks. Whatever goes wrong costs this student alone, and no points. */
export async function gradeStudent(task: Task, options: GradeOptions): Promise<Report> {
  const { course, labs, submission, marks, earlier } = task;
  const entries = Object.fromEntries(
    marks.flatMap(({ lab, entry }) => (entry ? [[lab, parseEntry(entry)]] : [])),
  );
  try {
    return await grade(course, labs, submission, { ...options, entries }, earlier?.labs);
  } catch (error) {
    const mark = error instanceof WrongEntry && marks.find(({ lab, entry }) => entry && lab === error.labId);
    const message = printable(messageOf(mark ? errorAt(mark.file, mark.line, messageOf(error)) : error));
    const reports = labs.map(
      (lab) =>
        earlier?.labs.find(({ id }) => id === lab.id) ??
        ungradedLab(lab, undefined, { status: "error", message }),
    );
    return { ...earlier, version: 1, seed: options.seed, labs: reports };
  }
}
