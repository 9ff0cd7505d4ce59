import type { Place } from "../base/source-file.ts";

export type State = "asking" | "listening" | "finished" | "crashed" | "looping" | "flooding" | "slow";

export interface Crash {
  message: string;
  place?: Place;
  /** It was killed from outside, which may be the machine's doing. */
  wasKilled?: boolean;
}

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
}

export function isWaiting({ state }: Turn): boolean {
  return state === "asking" || state === "listening";
}
