import { errorAt, UsageError } from "../../base/errors.ts";
import { totalOf } from "../../grading/report.ts";
import type { ClassRecord } from "../state/formats.ts";
import { readTable } from "../table/read.ts";
import { canvasRoster, isCanvasHeader } from "./canvas.ts";
import { isMoodleHeader, moodleRoster } from "./moodle.ts";
import type { Roster } from "./roster.ts";

export function readRoster(file: string, column: string | undefined, { names }: ClassRecord): Roster {
  const table = readTable(
    file,
    (row, next) => isCanvasHeader(row) || isMoodleHeader(row, next),
    'a Canvas gradebook, with the columns "Student" and "ID", or a Moodle worksheet, with "Identifier"',
  );
  const roster = isCanvasHeader(table.header)
    ? canvasRoster(table, column, names)
    : moodleRoster(table, column);
  const lines = new Map<string, number>();
  for (const { id, line } of roster.members) {
    if (lines.has(id))
      throw errorAt(file, line, `the id ${id} is on line ${lines.get(id)} too. Keep one row.`);
    lines.set(id, line);
  }
  if (lines.size === 0) throw errorAt(file, table.header.line, "there are no students below this header.");
  return roster;
}

/** What a point of the rubric is worth on the roster. `outOf` is the value of --out-of. */
export function scaleOf(roster: Roster, { labs }: ClassRecord, outOf: number | undefined): number {
  const { file, column, max } = roster;
  const points = totalOf(labs, (lab) => lab.max);
  if (outOf === undefined) {
    if (max === points) return 1;
    const asTheyAre = `--out-of ${points} to upload the points as they are`;
    throw new UsageError(
      max
        ? `"${column}" in ${file} is out of ${max}, but the rubric is out of ${points}. Add --out-of ${max} to scale the grades, or ${asTheyAre}.`
        : `${file} gives no maximum for "${column}", and the rubric is out of ${points}. Add ${asTheyAre}, or another number to scale them.`,
    );
  }
  if (roster.platform === "moodle" && max !== undefined && outOf > max)
    throw new UsageError(`Moodle would silently skip the grades above ${max}. Give --out-of ${max} or less.`);
  return points > 0 ? outOf / points : 1;
}
