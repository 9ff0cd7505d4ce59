import { isTestStudent } from "../../class/standing.ts";
import { roundPoints, totalOf } from "../../grading/report.ts";
import type { Desk } from "../desk.ts";
import type { Finish } from "../views.ts";

export function finishScreen(desk: Desk): Finish {
  const { roster, record, scale } = desk.book;
  const standings = desk.standings.filter(({ person }) => !isTestStudent(person));
  const max = totalOf(record.labs, (lab) => lab.max);
  const count = standings.flatMap(({ upload }) => upload?.members ?? []).length;
  const leftOut = standings.filter(({ upload, total, person }) =>
    roster ? upload?.members.length !== person.members.length || !upload : total === undefined,
  );
  return {
    upload: roster && { column: roster.column, count, max, outOf: roundPoints(max * scale) },
    final: standings.filter(({ total }) => total !== undefined).length,
    leftOut: leftOut.map(({ person, concerns }) => ({
      student: person.id,
      reasons: concerns.flatMap(({ kind, text }) => (kind === "late" ? [] : text)),
    })),
    files: desk.currentOutcomes(),
  };
}
