import pMap from "p-map";
import { UsageError } from "../../base/errors.ts";
import { zipOf } from "../../base/zip.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { Pool } from "../../dialogue/pool.ts";
import { openSandbox } from "../../dialogue/sandbox/open.ts";
import type { SandboxLevel } from "../../dialogue/sandbox/sandbox.ts";
import { rulesOf } from "../../grading/rules.ts";
import { showProgress } from "../../report/progress.ts";
import type { Decided } from "../marks/entries.ts";
import { type OutputFolder, workFile } from "../state/folder.ts";
import type { ClassRecord } from "../state/formats.ts";
import { fingerprintOfWork } from "./fingerprints.ts";
import { gradeStudent } from "./grade-student.ts";
import type { Job } from "./plan.ts";

export interface ClassRun extends Decided {
  course: Course;
  labs: Lab[];
  record: ClassRecord;
  out: OutputFolder;
  sandbox: SandboxLevel;
  /** The paths that submitted code must not read. */
  secrets: string[];
}

/** Each result goes to disk as soon as it is known, and none stays in memory. */
export async function gradeClass(jobs: Job[], run: ClassRun): Promise<void> {
  const { labs, out } = run;
  const sandbox = await openSandbox(run.sandbox, run.secrets);
  // Broken rules are the course's fault, and stop the run before anyone is graded by them.
  await Promise.all(labs.map(rulesOf));
  const pool = new Pool();
  const progress = showProgress(jobs.length, { unit: "submissions", isLong: true });

  const gradeOne = async ({ student, handIn }: Job): Promise<void> => {
    const submission = await handIn.read();
    if (fingerprintOfWork(submission) !== student.work)
      throw new UsageError(`The work of ${student.id} has changed during the run. Run the command again.`);
    const result = await gradeStudent(student, submission, out.readResult(student.id), {
      ...run,
      sandbox,
      pool,
    });
    const sources = submission.files.map(({ path, text, bytes }) => ({ path, bytes: bytes ?? text }));
    const handedIn = new Map(
      [...sources, ...submission.data, ...(submission.documents ?? [])].map(({ path, bytes }) => [
        path,
        Buffer.from(bytes),
      ]),
    );
    out.write(workFile(student.id), await zipOf(handedIn));
    out.writeResult(student.id, result);
    progress.advance();
  };
  // One more than the pool has room for, so that no core waits while a student's last run ends.
  await pMap(jobs, gradeOne, { concurrency: pool.size + 1 }).finally(progress.finish);
}
