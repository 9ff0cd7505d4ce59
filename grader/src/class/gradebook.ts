import { CellReader } from "./marks/cells.ts";
import { Comments } from "./marks/comments.ts";
import { Decisions } from "./marks/decisions.ts";
import { Marks } from "./marks/marks.ts";
import { type Person, peopleOf } from "./people.ts";
import { readRoster, scaleOf } from "./roster/read.ts";
import type { Roster } from "./roster/roster.ts";
import { Sheets } from "./sheets/sheets.ts";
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
  sheets: Sheets;
  marks: Marks;
  decisions: Decisions;
  comments: Comments;
}

/** Whatever is wrong with the roster or the marks comes out here, before anyone waits for the grading. */
export function openGradebook(record: ClassRecord, out: OutputFolder, options: GradebookOptions): Gradebook {
  const roster =
    options.roster === undefined ? undefined : readRoster(options.roster, options.column, record);
  const people = peopleOf(record.students, roster);
  const scale = roster ? scaleOf(roster, record, options.outOf) : 1;
  return withSheetsRead({ record, out, options, roster, scale, people, sheets: new Sheets(out) });
}

/** Reads the decisions from the sheets as they are now. */
export function withSheetsRead(book: Omit<Gradebook, "marks" | "decisions" | "comments">): Gradebook {
  const { sheets, people, record } = book;
  const reader = new CellReader(
    people.map(({ id }) => id),
    record.labs,
  );
  const read = {
    marks: new Marks(sheets, people, reader),
    decisions: new Decisions(sheets, reader),
    comments: new Comments(sheets, reader),
  };
  reader.requireNoFault();
  return { ...book, ...read };
}
