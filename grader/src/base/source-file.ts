import { expandTabs, printable } from "./text.ts";

export interface SourceFile {
  /** Relative, with forward slashes on every system. */
  path: string;
  text: string;
  /** The file as it was saved, unless its text has been changed since. */
  bytes?: Uint8Array;
  /** Supplied by the course, so built with the program but not judged. */
  library?: boolean;
  /** The same, from a lab's `provided` folder. The program may start in it. */
  provided?: boolean;
  /** Its path in the submission, if it has been renamed for provided code to find it. */
  handedInAs?: string;
}

/** A file for a program to read. */
export interface DataFile {
  path: string;
  bytes: Uint8Array;
}

/** Whether the student wrote it. */
export function isOwn({ library, provided }: SourceFile): boolean {
  return !library && !provided;
}

/** A line of a source file, counting from 1. */
export interface Place {
  file: string;
  line: number;
}

export interface CodeExcerpt extends Place {
  lines: { number: number; text: string }[];
}

const LINES_AROUND = 2;
const MAX_COLUMNS = 200;

export function codeAt(place: Place, files: SourceFile[]): CodeExcerpt {
  const all =
    files
      .find((file) => file.path === place.file)
      ?.text.trimEnd()
      .split("\n") ?? [];
  const first = Math.max(1, place.line - LINES_AROUND);
  const lines = all.slice(first - 1, place.line + LINES_AROUND).map((text, index) => ({
    number: first + index,
    text: expandTabs(printable(text.slice(0, MAX_COLUMNS))),
  }));
  return { file: place.file, line: place.line, lines };
}

/** Textbooks call the main class ShapeTest, so a name alone does not rule a program out. */
export function isNamedLikeATest(path: string): boolean {
  return /(?:^|[/_.-])[Tt]est(?:s|er)?(?![a-z])|Test(?:s|er)?\.\w+$/.test(path);
}
