// Logs every change made in `labgrade review`, one per line, to restore any lost to a crash or to saving an
// old spreadsheet.

import { appendFileSync } from "node:fs";
import * as z from "zod";
import { fromALaterRelease, messageOf, UsageError } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import type { OutputFolder } from "../state/folder.ts";
import { SHEET_NAMES } from "./layout.ts";

export const JOURNAL_FILE = "state/changes.jsonl";
/** Version 1 is a marks.csv that only spreadsheets have edited. */
export const MARKS_VERSION = 2;

const cells = z.record(z.string(), z.string());
export const editSchema = z.object({
  sheet: z.enum(SHEET_NAMES),
  key: cells,
  column: z.string(),
  before: z.string(),
  after: z.string(),
  others: cells.optional(),
  origin: z.string().optional(),
});
const changeSchema = z.object({
  version: z.literal(MARKS_VERSION),
  id: z.string(),
  edits: z.array(editSchema),
});
export type Change = z.infer<typeof changeSchema>;

export function readJournal(out: OutputFolder): Change[] {
  const lines = out.has(JOURNAL_FILE) ? readText(out.pathOf(JOURNAL_FILE)).split("\n") : [];
  return lines.flatMap((line) => {
    if (Number(/^\{"version":(\d+),/.exec(line)?.[1]) > MARKS_VERSION)
      throw fromALaterRelease(out.pathOf(JOURNAL_FILE));
    try {
      return changeSchema.parse(JSON.parse(line));
    } catch {
      // The process was killed while writing this line, so the change was never confirmed as saved.
      return [];
    }
  });
}

export function addToJournal(out: OutputFolder, change: Change): void {
  try {
    appendFileSync(out.pathOf(JOURNAL_FILE), `\n${JSON.stringify(change)}`, { flush: true });
  } catch (error) {
    throw new UsageError(`This was not saved: ${messageOf(error)}`);
  }
}
