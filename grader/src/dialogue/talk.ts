import type { Turn } from "./turn.ts";

export interface RunRequest {
  seed: number;
  /** The check, or the shared work, whose time the run takes. */
  scope: string;
  isRetry?: boolean;
}

/** A run as a check sees it. The program may be in the hands of another process. */
export interface Talk {
  readonly turns: Turn[];
  /** Characters printed so far. */
  readonly printed: number;
  /** Types the lines, null for the end of input, and waits until the program has answered all that it can. */
  send(inputs: (string | null)[]): Promise<void>;
  close(): Promise<void>;
}

export type OpenRun = (request: RunRequest) => Promise<Talk>;
