import type { Limits } from "../base/limits.ts";
import type { DataFile, Place } from "../base/source-file.ts";
import type { Command, Enclosure } from "./sandbox/sandbox.ts";
import type { FailedRead } from "./turn.ts";

interface Frame extends Place {
  column: number;
}

/** A line that the compiler takes, though it is nearly always a mistake. */
export interface Suspicion {
  place: Place;
  message: string;
}

/** What a language's build returns. */
export interface Executable {
  command: Command;
  /** Loads its code, and carries out statements. Present if the lab calls anything. */
  callsCommand?: Command;
  /** The place in the student's own code that a stack frame stands for, if there is one. */
  locate(frame: Frame): Place | undefined;
  /** Asked only of a program that has failed. */
  suspicions?(): Promise<Suspicion[]>;
  /** Another build, in which a common slip does no harm. It replaces this one, and is used to give part marks. */
  leniency?: { note: string; build(): Promise<Executable | undefined> };
}

/** The files that its runs start with. */
export interface Data {
  /** The working folder, within a run's home. */
  folder: string;
  /** The student's, by their paths in the home. */
  own: DataFile[];
  /** The course's, by their paths in the working folder. */
  course: DataFile[];
  hidden: DataFile[];
}

export type ReadErrors = Partial<Record<FailedRead, RegExp>>;

/** All that it takes to start a dialogue. */
export interface Program extends Executable {
  enclosure: Enclosure;
  limits: Limits;
  data: Data;
  /** The errors that a failed read causes in its language. */
  readErrors: ReadErrors;
  /** Whether the program is told that it runs on a terminal. */
  terminal: boolean;
  /** The day that its clock shows, as in "2025-03-14", if that is not today. */
  date?: string;
  /** Changes what a run seems to print. An audit uses it to try other wording. */
  reword?(text: string): string;
}
