import type { Case, Input, Observation } from "./case.ts";
import type { Turn } from "./turn.ts";

export interface RunRequest extends Case {
  /** The check, or the shared work, whose time the run takes. */
  scope: string;
  isRetry?: boolean;
}

/** A run that is still open, for a rule that chooses its input from the replies. */
export interface Talk {
  readonly turns: Turn[];
  /** Characters printed so far. */
  readonly printed: number;
  /** Waits until the program has answered all of the inputs that it can. */
  send(inputs: Input[]): Promise<void>;
  close(): Promise<void>;
}

/** How checks get at a program. It may be in the hands of another process. */
export interface Runs {
  observe(request: RunRequest): Promise<Observation>;
  open(request: RunRequest): Promise<Talk>;
}
