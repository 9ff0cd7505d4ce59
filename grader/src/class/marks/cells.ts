import { remember } from "../../base/collections.ts";
import { messageOf, UsageError } from "../../base/errors.ts";
import { roundPoints } from "../../grading/report.ts";
import { parseEntry } from "../../submission/entry.ts";
import type { SheetRow } from "../sheets/file.ts";
import { sidesOf } from "../sheets/layout.ts";
import type { ClassLab } from "../state/formats.ts";
import { idKey, numberIn } from "../table/cells.ts";

const MAX_FAULTS_NAMED = 50;

/** Reads what people typed into the sheets. Collects every error, so that they can all be fixed at once. */
export class CellReader {
  private readonly faults: string[] = [];
  private readonly ids: Set<string>;
  private readonly idsByKey = new Map<string, string[]>();

  constructor(
    ids: string[],
    readonly labs: ClassLab[],
  ) {
    this.ids = new Set(ids);
    for (const id of ids) remember(this.idsByKey, idKey(id), () => []).push(id);
  }

  refuse({ file, line }: SheetRow, cause: string): undefined {
    this.faults.push(`${file.path}:${line}: ${cause}`);
  }

  requireNoFault(): void {
    const more = this.faults.length - MAX_FAULTS_NAMED;
    const lines = [...this.faults.slice(0, MAX_FAULTS_NAMED), ...(more > 0 ? [`and ${more} more.`] : [])];
    if (lines.length > 0) throw new UsageError(lines.join("\n"));
  }

  studentIn(row: SheetRow): string | undefined {
    const id = row.get("student");
    const [student, other] = this.ids.has(id) ? [id] : (this.idsByKey.get(idKey(id)) ?? []);
    return other ? undefined : student;
  }

  labIn(row: SheetRow): ClassLab | undefined {
    return this.labs.find(({ id }) => id.toLowerCase() === row.get("lab").toLowerCase());
  }

  /** Undefined for a cell that is empty, or has a conflict. */
  text(row: SheetRow, title: string): string | undefined {
    return sidesOf(row.get(title)) ? undefined : row.get(title) || undefined;
  }

  /** `whose` finishes the message, as in " for darts". */
  points(row: SheetRow, title: string, max: number, whose: string = ""): number | undefined {
    const cell = this.text(row, title);
    if (cell === undefined) return undefined;
    const value = numberIn(cell);
    if (value !== undefined && value >= 0 && value <= max) return roundPoints(value);
    return this.refuse(row, `"${title}" takes a number from 0 to ${max}${whose}, not "${cell}".`);
  }

  entry(row: SheetRow): string | undefined {
    const entry = this.text(row, "entry");
    try {
      parseEntry(entry ?? "");
      return entry;
    } catch (error) {
      return this.refuse(row, messageOf(error));
    }
  }
}

export function hasConflict({ cells }: SheetRow): boolean {
  return cells.some((cell) => sidesOf(cell));
}
