import { hasFault, type Report } from "../../grading/report.ts";
import type { HandIn } from "../download/download.ts";
import type { Marks } from "../marks/marks.ts";
import type { OutputFolder } from "../state/folder.ts";
import type { ClassRecord, Student } from "../state/formats.ts";
import { covers, shareOf } from "../state/freshness.ts";
import { fingerprintOfData, fingerprintOfWork } from "./fingerprints.ts";

export interface Job {
  student: Student;
  handIn: HandIn;
}

interface Known {
  record: ClassRecord;
  marks: Marks;
  out: OutputFolder;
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

/** The jobs of this shard in which some lab has no result that still stands. */
export function outstanding(jobs: Job[], known: Known): Job[] {
  const { students, shard, labs } = known.record;
  const share = new Set(shareOf(students, shard));
  return jobs.filter(
    ({ student }) => share.has(student) && reusablePart(student, known)?.labs.length !== labs.length,
  );
}

/** The student's last report, without the labs that must be graded again. */
export function reusablePart(student: Student, { record, marks, out }: Known): Report | undefined {
  const result = out.readResult(student.id);
  if (result?.work !== student.work) return undefined;
  const own = marks.currentOf(student);
  const labs = result.report.labs.filter((report) => {
    const { id } = report;
    const lab = record.labs.find((one) => one.id === id);
    const isSameEntry = result.gradedWith[id]?.entry === own.find((mark) => mark.lab === id)?.entry;
    return lab && covers(result, lab, student, record) && isSameEntry && !hasFault(report);
  });
  return { ...result.report, labs };
}
