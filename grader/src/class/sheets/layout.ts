// The CSV files that hold all that a person has decided. A spreadsheet and `labgrade review` both edit these.

export type SheetName = "marks" | "doubts" | "comments" | "line-comments";

interface Layout {
  header: string[];
  /** The columns that say what a row is about. */
  key: string[];
  /** The columns that a person fills in. */
  decisions: RegExp;
  /** The columns that a file must have, or decisions would be silently lost. */
  required: string[];
}

export const LAYOUTS: Record<SheetName, Layout> = {
  marks: {
    // `work` is last and never empty, so that a stray delimiter in a row is noticed.
    header: [
      "student",
      "name",
      "lab",
      "manual",
      "manual max",
      "override",
      "lab max",
      "entry",
      "comment",
      "work",
    ],
    key: ["student", "lab", "work", "manual max", "lab max"],
    decisions: /^(?:manual(?:: ?[a-z0-9-]+)?|override|entry|comment)$/i,
    required: ["student", "lab", "manual", "override", "entry", "comment"],
  },
  doubts: {
    header: ["lab", "cause", "students", "example", "decision", "entry", "doubt"],
    key: ["lab", "doubt"],
    decisions: /^(?:decision|entry)$/i,
    required: ["lab", "decision", "doubt"],
  },
  comments: {
    header: ["text", "deduction", "comment"],
    key: ["comment"],
    decisions: /^(?:text|deduction)$/i,
    required: ["text", "deduction", "comment"],
  },
  "line-comments": {
    header: ["student", "lab", "file", "line", "comment", "given", "work"],
    key: ["student", "lab", "work", "file", "line", "comment"],
    decisions: /^given$/i,
    required: ["student", "lab", "file", "line", "comment", "given", "work"],
  },
};

export const SHEET_NAMES = Object.keys(LAYOUTS) as SheetName[];

/** marks.csv, marks-2.csv and so on are all files of "marks". */
export function isFileOf(sheet: SheetName, name: string): boolean {
  return new RegExp(`^${sheet}(?:-\\d+)?\\.csv$`, "i").test(name);
}

/** A cell of a sheet. */
export interface Address {
  sheet: SheetName;
  key: Record<string, string>;
  column: string;
}

export interface Edit extends Address {
  /** What the cell held when the person decided. */
  before: string;
  after: string;
  /** The other cells of the row, if it has to be made. */
  others?: Record<string, string>;
  /** For a merged value, the id of the change that set it in the other copy of the folder. */
  origin?: string;
}

const CONFLICT = /^conflict: (.*) <or> (.*)$/i;

/** The text of a cell for which two people have given different values. It holds the grade back until one is chosen. */
export function conflictBetween(one: string, other: string): string {
  return `conflict: ${one || "(empty)"} <or> ${other || "(empty)"}`;
}

export function sidesOf(cell: string): string[] | undefined {
  const [, one, other = ""] = CONFLICT.exec(cell) ?? [];
  return one === undefined
    ? undefined
    : [...(sidesOf(one) ?? [one]), other].map((side) => (side === "(empty)" ? "" : side));
}
