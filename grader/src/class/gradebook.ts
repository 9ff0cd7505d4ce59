import { Decisions } from "./marks/doubts.ts";
import { Marks } from "./marks/marks.ts";
import { type Person, peopleOf } from "./people.ts";
import { readRoster, scaleOf } from "./roster/read.ts";
import type { Roster } from "./roster/roster.ts";
import type { OutputFolder } from "./state/folder.ts";
import type { ClassRecord } from "./state/formats.ts";

/** The options that `class` and `merge` share. */
export interface GradebookOptions {
  roster?: string;
  column?: string;
  outOf?: number;
  manual?: "full";
  overwrite?: boolean;
  drafts?: boolean;
}

/** All that turns results into grades. */
export interface Gradebook {
  record: ClassRecord;
  out: OutputFolder;
  options: GradebookOptions;
  roster?: Roster;
  /** What a point of the rubric is worth on the roster. */
  scale: number;
  people: Person[];
  marks: Marks;
  decisions: Decisions;
}

/** Whatever is wrong with the roster or the marks comes out here, before anyone waits for the grading. */
export function openGradebook(record: ClassRecord, out: OutputFolder, options: GradebookOptions): Gradebook {
  const roster =
    options.roster === undefined ? undefined : readRoster(options.roster, options.column, record);
  const people = peopleOf(record.students, roster);
  const scale = roster ? scaleOf(roster, record, options.outOf) : 1;
  return {
    record,
    out,
    options,
    roster,
    scale,
    people,
    marks: new Marks(out, people, record.labs),
    decisions: new Decisions(out),
  };
}
