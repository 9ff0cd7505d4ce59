import type { Place } from "../base/source-file.ts";
import type { Value } from "../course/value.ts";

export type State = "asking" | "listening" | "finished" | "crashed" | "looping" | "flooding" | "slow";

/** The read itself crashed because no input was left, or the program could not use what it read. */
export type FailedRead = "noInput" | "wrongInput";

export interface Crash {
  message: string;
  place?: Place;
  failedRead?: FailedRead;
  /** It was killed from outside, which may be the machine's doing. */
  wasKilled?: boolean;
}

/** What came of a statement. `name` is the student's own spelling of what was called. */
export type Result =
  | { kind: "done" }
  | { kind: "returned"; name: string; value: Value /** As they were afterwards. */; arguments: Value[] }
  | {
      kind: "threw";
      name: string;
      crash: Crash;
      /** The error's class, and those that it extends. */
      classes: string[];
      /** No program throws it on purpose, as with a misspelt name or endless recursion. */
      isSlip: boolean;
    }
  | {
      kind: "missing";
      name: string;
      what: string;
      owner: string /** What takes the same arguments. */;
      fitting: string[];
    }
  | { kind: "unsupported" /** It is there, but the shim cannot call or read it. */; name: string }
  | { kind: "unfit"; name: string /** Its parameters, as the student declared them. */; takes: string };

/** One input, all that the program printed in return, and what it did next. The first turn has no input. */
export interface Turn {
  /** The line typed; null for the end of input. */
  input?: string | null;
  /** Whether a terminal would have shown the input by itself. */
  echoed: boolean;
  /** The output with its escape sequences, for a terminal emulator. */
  raw: string;
  /** The output as a person reads it. */
  text: string;
  state: State;
  crash?: Crash;
  /** Of a program that has finished. */
  exitStatus?: number;
  /** Of a statement that came to an end, or of loading the code. */
  result?: Result;
}

export function isWaiting({ state }: Turn): boolean {
  return state === "asking" || state === "listening";
}
