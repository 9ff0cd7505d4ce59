import { errorAt, messageOf } from "../../base/errors.ts";
import { printable } from "../../base/text.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { grade } from "../../grading/grade.ts";
import { type GradeOptions, ungradedLab } from "../../grading/grade-lab.ts";
import type { Report } from "../../grading/report.ts";
import { type Located, locatePrograms } from "../../submission/locate.ts";
import { programStartingIn, programsIn } from "../../submission/programs.ts";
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
  const { course, labs, submission, earlier } = task;
  const stale = labs.filter((lab) => !earlier?.labs.some(({ id }) => id === lab.id));
  try {
    const entries = entriesOf(task);
    if (!earlier?.labs.length || !canGradeApart(stale, task, entries))
      return await grade(course, labs, submission, { ...options, entries });
    const fresh = await grade(course, stale, submission, { ...options, entries });
    const { unclaimed } = locatePrograms(course, labs, submission, { entries });
    return joined(labs, earlier, { ...fresh, unclaimed: unclaimed.length > 0 ? unclaimed : undefined });
  } catch (error) {
    const details = { status: "error", message: printable(messageOf(error)) } as const;
    const failed = stale.map((lab) => ungradedLab(lab, undefined, details));
    return joined(labs, earlier, { ...earlier, version: 1, seed: options.seed, labs: failed });
  }
}

function entriesOf({ course, submission, marks }: Task): Record<string, string> {
  const chosen = marks.flatMap(({ lab, entry, file, line }) => {
    if (!entry) return [];
    try {
      programStartingIn(entry, programsIn(submission.files, course));
      return [[lab, entry]];
    } catch (error) {
      throw errorAt(file, line, messageOf(error));
    }
  });
  return Object.fromEntries(chosen);
}

/** A lab that is graded alone may be given another program than it gets among the rest. */
function canGradeApart(
  some: Lab[],
  { course, labs, submission }: Task,
  entries: Record<string, string>,
): boolean {
  const together = locatePrograms(course, labs, submission, { entries }).byLab;
  const apart = locatePrograms(course, some, submission, { entries }).byLab;
  const choice = (located: Located | undefined): string =>
    located?.status === "found"
      ? JSON.stringify([located.sources.entry.path, located.doubt, located.notStarted])
      : `${located?.status}`;
  return (
    [...together.values()].every(({ worthTrying }) => !worthTrying?.length) &&
    some.every((lab) => choice(apart.get(lab)) === choice(together.get(lab)))
  );
}

function joined(labs: Lab[], earlier: Report | undefined, fresh: Report): Report {
  const all = [...(earlier?.labs ?? []), ...fresh.labs];
  return { ...fresh, labs: labs.flatMap((lab) => all.filter(({ id }) => id === lab.id)) };
}
