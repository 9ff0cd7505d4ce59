import { hasFault, type Report } from "../../grading/report.ts";
import type { HandIn } from "../download/download.ts";
import { type Decided, hasItsEntry } from "../marks/entries.ts";
import type { OutputFolder } from "../state/folder.ts";
import type { ClassRecord, Result, Student } from "../state/formats.ts";
import { covers, shareOf } from "../state/freshness.ts";
import { fingerprintOfData, fingerprintOfWork } from "./fingerprints.ts";

export interface Job {
  student: Student;
  handIn: HandIn;
}

interface Known extends Decided {
  record: ClassRecord;
}

/** Reads everyone's files, one student at a time, and keeps only their fingerprints. */
export async function survey(handIns: HandIn[]): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const handIn of handIns) {
    const submission = await handIn.read();
    const fingerprints = { work: fingerprintOfWork(submission), data: fingerprintOfData(submission) };
    jobs.push({ handIn, student: { ...handIn.owner, ...fingerprints } });
  }
  return jobs;
}

/** This shard's jobs that have a lab with a missing or outdated result. */
export function outstanding(jobs: Job[], known: Known & { out: OutputFolder }): Job[] {
  const { students, shard, labs } = known.record;
  const share = new Set(shareOf(students, shard));
  return jobs.filter(
    ({ student }) =>
      share.has(student) &&
      reusablePart(student, known.out.readResult(student.id), known)?.labs.length !== labs.length,
  );
}

/** The student's last report, without the labs that must be graded again. */
export function reusablePart(student: Student, result: Result | undefined, known: Known): Report | undefined {
  if (result?.work !== student.work) return undefined;
  const { record } = known;
  const labs = result.report.labs.filter((report) => {
    const lab = record.labs.find(({ id }) => id === report.id);
    return (
      lab &&
      covers(result, lab, student, record) &&
      hasItsEntry(student, lab.id, result, known) &&
      !hasFault(report)
    );
  });
  return { ...result.report, labs };
}
