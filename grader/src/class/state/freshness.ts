import type { ClassLab, ClassRecord, Result, Shard, Student } from "./formats.ts";
import { seedOf } from "./seeds.ts";

/** Whether the result is of this work, this seed and this version of the lab. */
export function covers(result: Result, lab: ClassLab, student: Student, record: ClassRecord): boolean {
  return (
    result.work === student.work &&
    result.data === student.data &&
    result.report.seed === seedOf(student, record) &&
    result.gradedWith[lab.id]?.fingerprint === lab.fingerprint
  );
}

/** Deals the students out in turn, so that shards are the same size. */
export function shareOf(students: Student[], shard: Shard | undefined): Student[] {
  return shard ? students.filter((_, position) => position % shard.count === shard.index - 1) : students;
}
