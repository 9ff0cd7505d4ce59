import { doubtsOf } from "../doubts.ts";
import type { Gradebook } from "../gradebook.ts";
import type { SheetRow } from "../sheets/file.ts";
import type { Result } from "../state/formats.ts";
import type { Marked } from "./marks.ts";

export interface ChosenEntry {
  entry: string;
  row: SheetRow;
  /** The doubt for whose whole group it was chosen. */
  doubt?: string;
}

export type Decided = Pick<Gradebook, "marks" | "decisions">;

/** The entry that a person has chosen for this student's lab, or for all who have the doubt that it had. */
export function entryFor(
  person: Marked,
  labId: string,
  result: Result | undefined,
  { marks, decisions }: Decided,
): ChosenEntry | undefined {
  const mark = marks.of(person, labId);
  if (mark?.entry) return { entry: mark.entry, row: mark.row };
  const [settled, lab] = [
    result?.gradedWith[labId]?.doubt,
    result?.report.labs.find(({ id }) => id === labId),
  ];
  for (const doubt of settled ? [settled] : lab ? doubtsOf(lab).map(({ id }) => id) : []) {
    const decision = decisions.on(labId, doubt);
    if (decision?.entry) return { entry: decision.entry, row: decision.row, doubt };
  }
  return undefined;
}

/** Whether the lab was graded with the entry that is chosen now. */
export function hasItsEntry(person: Marked, labId: string, result: Result, decided: Decided): boolean {
  return result.gradedWith[labId]?.entry === entryFor(person, labId, result, decided)?.entry;
}
