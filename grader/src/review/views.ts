// What the server tells the page. A field that ends in "Html" has been escaped by the report's own templates.
import type { Address, Edit } from "../class/sheets/layout.ts";

export type { Edit };

/** A cell of a sheet, and what it holds now. */
export interface Cell extends Address {
  value: string;
  others?: Edit["others"];
}

export interface Overview {
  title: string;
  students: { id: string; name: string; isUnmarked: boolean; hasWork: boolean }[];
  doubts: { open: number; all: number };
  /** How many students are waiting to be graded again, and why that cannot be done, if it cannot. */
  regrading: { left: number; problem?: string };
}

export interface DoubtView {
  key: string;
  kind: string;
  lab: string;
  cause: string;
  students: string[];
  isOpen: boolean;
  /** Whether the program ran, and may well be right. */
  isUnsure: boolean;
  /** Whether the students have no grade until it is decided. */
  holdsBack: boolean;
  /** Of the first student: the score now, and with all the points in doubt. */
  stakes: { now: number; ifRight: number; max: number };
  evidenceHtml: string;
  candidates: string[];
  decision: Cell;
  entry: Cell;
}

export interface Doubts {
  conflicts: { about: string; student?: string; cell: Cell; sides: string[] }[];
  groups: DoubtView[];
  /** What concerns one student alone. */
  singles: { student: string; kind: string; text: string }[];
}

/** A stretch of code, and the highlighter's class for it. */
export type Span = [text: string, style?: string];

export interface CodeFile {
  path: string;
  lines: Span[][];
}

export interface SavedCommentView {
  id: string;
  text: Cell;
  deduction: Cell;
  /** How many students have it. */
  uses: number;
}

export interface LabView {
  id: string;
  title: string;
  score?: number;
  max: number;
  /** The paths of its program, the entry first. */
  paths: string[];
  resultsHtml: string;
  manual: { title: string; max: number; cell: Cell }[];
  /** A combined mark for several checks. Marking them one by one replaces it. */
  together?: Cell;
  override: Cell;
  entry: Cell;
  remark: Cell;
  /** What was decided for earlier work, as edits that would keep it. */
  earlier?: { summary: string; edits: Edit[] };
  comments: { id: string; file: string; line: number; cell: Cell }[];
}

export interface StudentView {
  id: string;
  work: string;
  concerns: string[];
  labs: LabView[];
  code: CodeFile[];
  documents: { path: string; address: string }[];
  saved: SavedCommentView[];
}

export interface Mistakes {
  submissions: number;
  checks: { lab: string; id: string; title: string; count: number }[];
}

export interface MistakeGroup {
  summary: string;
  students: string[];
  exampleHtml: string;
}

export interface SimilarPair {
  lab: string;
  students: [string, string];
  /** The share of their own code that they have in common. */
  share: number;
}

export interface PairSide {
  student: string;
  code: (CodeFile & { /** The numbers of the lines that the other has too. */ matched: number[] })[];
}

export interface Finish {
  /** Absent without a roster. */
  upload?: { column: string; count: number; max: number; outOf: number };
  final: number;
  leftOut: { student: string; reasons: string[] }[];
  /** The files that are written and up to date. */
  files: string[];
}
