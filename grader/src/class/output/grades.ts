import { totalOf } from "../../grading/report.ts";
import type { Gradebook } from "../gradebook.ts";
import type { Roster } from "../roster/roster.ts";
import type { Standing } from "../standing.ts";
import { forImport, forSpreadsheet } from "../table/write.ts";

export function gradesCsv(standings: Standing[], { record: { labs } }: Gradebook): string {
  const max = totalOf(labs, (lab) => lab.max);
  const rows = standings.map(({ person, scores, total, upload, isLate, concerns, seed }) => [
    person.id,
    person.name,
    ...scores,
    total,
    max,
    upload?.grade,
    isLate ? "late" : "",
    concerns.flatMap(({ kind, text }) => (kind === "late" ? [] : text)).join(" "),
    seed,
  ]);
  const header = [
    "student",
    "name",
    ...labs.map(({ id }) => id),
    "total",
    "max",
    "upload",
    "late",
    "notes",
    "seed",
  ];
  return forSpreadsheet([header, ...rows]);
}

/** Only graded students get a row, since an empty cell makes Canvas clear the existing grade. */
export function uploadCsv(standings: Standing[], roster: Roster): string {
  const grades = new Map(
    standings.flatMap(({ upload }) => upload?.members.map((one) => [one, upload.grade] as const) ?? []),
  );
  const rows = roster.members.flatMap((member) => {
    const grade = grades.get(member);
    return grade === undefined ? [] : [member.rowWith(grade)];
  });
  return forImport([roster.header, ...rows]);
}
