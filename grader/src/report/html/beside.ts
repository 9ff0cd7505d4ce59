import { best, range, sum } from "../../base/collections.ts";
import { likeness } from "../../checks/transcript/align.ts";
import type { DialogueLine } from "../../grading/report.ts";

/** The expected lines, padded with empty rows to line up with the most similar part of the dialogue. */
export function rowsBeside(dialogue: DialogueLine[], expected: string[]): (string | undefined)[] {
  // Where lines are left out, the dialogue has a row that says so.
  const rows = dialogue.flatMap((line, index) =>
    line.number > (dialogue[index - 1]?.number ?? 0) + 1 ? [undefined, line] : [line],
  );
  const fitAt = (start: number): number =>
    sum(
      expected.map((line, index) => (line.trim() ? likeness(line, rows[start + index]?.printed ?? "") : 0)),
    );
  const [start = 0] = best(range(0, Math.max(0, rows.length - 1)), fitAt);
  return [...Array<undefined>(start).fill(undefined), ...expected];
}
