// A run as plain data: what goes in, and what was seen.
import type { Statement } from "../course/value.ts";
import type { Turn } from "./turn.ts";

/** A line to type, null for the end of input, or a statement for the program's code to carry out. */
export type Input = string | null | Statement;

export interface Case {
  seed: number;
  arguments?: string[];
  /** Each goes in when the program waits for it. */
  inputs?: Input[];
  /** The line before the end of input gets no Enter. */
  lacksLastEnter?: boolean;
  /** The program is loaded, not run, and the inputs are statements. */
  makesCalls?: boolean;
  /** Texts by their paths. They join the lab's files in the working folder. */
  files?: Record<string, string>;
  /** The lab's hidden files are there too. */
  isHidden?: boolean;
  /** The files that it should write. If this is given, what it has written is read back. */
  writes?: string[];
  /** Keeps stderr out of the turns. */
  ignoresStderr?: boolean;
  /** A shorter limit than the lab's, for each turn but the first. */
  turnSeconds?: number;
}

export interface WrittenFile {
  /** Relative to the working folder. */
  path: string;
  /** Absent if it is larger than the limit on output. */
  text?: string;
}

export interface Observation {
  /** The last one says how the run ended, and has the exit status. That of a statement has its result. */
  turns: Turn[];
  /** The start of it, if the case keeps it out of the turns. */
  stderr: string;
  files: WrittenFile[];
}
