import { errorAt } from "../../base/errors.ts";
import type { Student } from "../state/formats.ts";
import { numberIn } from "../table/cells.ts";
import { cellAt, type Row } from "../table/read.ts";
import type { Cell } from "../table/write.ts";

/** A row of a gradebook or worksheet. */
export interface Member {
  /** The number that the platform puts in file names. */
  id: string;
  /** Empty under anonymous marking. */
  name: string;
  line: number;
  /** Logins and other ids, by which a folder may be named. */
  aliases: string[];
  /** The grade that the platform has now, as it is written there. */
  grade: string;
  /** Why no grade may be uploaded, whatever the options. */
  barred?: string;
  group?: string;
  isLate?: boolean;
  isDraft?: boolean;
  isTestStudent?: boolean;
  /** This member's row of upload.csv. */
  rowWith(grade: number): Cell[];
}

export interface Roster {
  platform: NonNullable<Student["platform"]>;
  file: string;
  /** The title of the column that the grades go to. */
  column: string;
  /** That column's maximum, if the file states it. */
  max?: number;
  members: Member[];
  /** The first row of upload.csv. */
  header: string[];
}

export const PLATFORM_NAMES: Record<Roster["platform"], string> = { canvas: "Canvas", moodle: "Moodle" };

export function maximumIn(file: string, row: Row | undefined, column: number): number | undefined {
  const cell = row && cellAt(row, column);
  if (!row || !cell) return undefined;
  const max = numberIn(cell);
  if (max === undefined) throw errorAt(file, row.line, `the maximum "${cell}" is not a number.`);
  return max;
}
