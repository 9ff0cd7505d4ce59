import type { Limits } from "../base/limits.ts";
import type { Place } from "../base/source-file.ts";
import type { Command, Enclosure } from "./sandbox/sandbox.ts";

interface Frame extends Place {
  column: number;
}

/** What a language's build returns. */
export interface Executable {
  command: Command;
  /** The place in the student's own code that a stack frame stands for, if there is one. */
  locate(frame: Frame): Place | undefined;
}

/** All that it takes to start a dialogue. */
export interface Program extends Executable {
  enclosure: Enclosure;
  limits: Limits;
  /** Whether the program is told that it runs on a terminal. */
  terminal: boolean;
  /** The day that its clock shows, as in "2025-03-14", if that is not today. */
  date?: string;
}
