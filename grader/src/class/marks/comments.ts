// comments.csv has each comment once, and line-comments.csv says who has it, and where.
import { remember } from "../../base/collections.ts";
import type { SheetRow } from "../sheets/file.ts";
import type { Sheets } from "../sheets/sheets.ts";
import { type CellReader, hasConflict } from "./cells.ts";
import type { Marked } from "./marks.ts";

export interface SavedComment {
  id: string;
  row: SheetRow;
  text: string;
  deduction: number;
}

export interface GivenComment {
  comment: SavedComment;
  row: SheetRow;
  lab: string;
  work: string;
  file: string;
  line: number;
}

export class Comments {
  /** By their ids. One without a text has been deleted. */
  readonly saved = new Map<string, SavedComment>();
  private readonly byStudent = new Map<string, GivenComment[]>();

  constructor(sheets: Sheets, reader: CellReader) {
    const most = Math.max(...reader.labs.map(({ max }) => max));
    for (const row of sheets.rowsOf("comments")) {
      const [id, text] = [row.get("comment").toLowerCase(), row.get("text")];
      if (text) this.saved.set(id, { id, row, text, deduction: reader.points(row, "deduction", most) ?? 0 });
    }
    for (const row of sheets
      .rowsOf("line-comments")
      .filter((one) => !/^(?:no|false|0|)$/i.test(one.get("given")))) {
      const [student, lab, comment] = [
        reader.studentIn(row),
        reader.labIn(row),
        this.saved.get(row.get("comment").toLowerCase()),
      ];
      const line = Number(row.get("line"));
      if (!Number.isInteger(line) || line < 1)
        reader.refuse(row, `"line" takes a line's number, not "${row.get("line")}".`);
      else if (!student || !lab)
        reader.refuse(
          row,
          'this student or lab is not being graded. Correct the row, or clear its "given" cell.',
        );
      else if (comment)
        remember(this.byStudent, student, () => []).push({
          comment,
          row,
          lab: lab.id,
          work: row.get("work").toLowerCase(),
          file: row.get("file"),
          line,
        });
    }
  }

  /** Those on the work that the student has now. */
  on(person: Marked, labId: string): GivenComment[] {
    return this.allOn(person, labId).filter(({ work }) => work === person.work);
  }

  onEarlierWork(person: Marked, labId: string): GivenComment[] {
    return this.allOn(person, labId).filter(({ work }) => work !== person.work);
  }

  /** The row of a conflict that bears on the student's lab. */
  conflictOn(person: Marked, labId: string): SheetRow | undefined {
    return this.on(person, labId)
      .flatMap(({ row, comment }) => [row, comment.row])
      .find(hasConflict);
  }

  private allOn({ id }: Marked, labId: string): GivenComment[] {
    return (this.byStudent.get(id) ?? []).filter(({ lab }) => lab === labId);
  }
}
