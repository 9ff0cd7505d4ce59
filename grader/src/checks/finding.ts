import type { CodeExcerpt } from "../base/source-file.ts";

export interface DialogueLine {
  /** Counts the lines of the whole run from 1; a jump means that lines were left out. */
  number: number;
  printed: string;
  /** What was typed at the end of this line; null for the end of input. */
  typed?: string | null;
  mark?: { column: number; length: number; note: string };
}

export interface Bar {
  label: string;
  /** Shares, from 0 to 1. */
  expected: number;
  observed: number;
}

/** "unread": it ended with input left. "waiting": it did not end. "silent": it printed nothing at all. */
export type Breakdown = "crash" | "loop" | "flood" | "slow" | "unread" | "waiting" | "silent";

/** Why a check failed, with the evidence. Plain data, free of control characters. */
export interface Finding {
  message: string;
  dialogue?: DialogueLine[];
  /** The lines that a right program would have shown. */
  expected?: string[];
  /** Every line typed, where that is the smallest input that shows the mistake. */
  input?: string[];
  chart?: Bar[];
  code?: CodeExcerpt;
  /** The name of the transcript or .calls file, if one found this. */
  transcript?: string;
  /** The line of the .calls file. */
  line?: number;
  /** The name that the failing line calls or reads. */
  called?: string;
  /** The arguments that the program was given. */
  arguments?: string[];
  /** `dialogue` and `expected` are about this file, which the program wrote. */
  file?: string;
  /** True if the program may be right, but the grader could not read it. False if it is wrong whatever else has failed. */
  unsure?: boolean;
  /** The run went wrong in a way that has nothing to do with what the check is about. */
  breakdown?: Breakdown;
  /** @internal The different prompts that the run has shown so far. No report has them. */
  prompts?: string[];
  /** @internal Later in the run, the program took more or less input than it was given. */
  fallsOutOfStep?: boolean;
  /** Of a crash, in the language's own words. */
  error?: string;
}

/** Thrown when the program is wrong. Any other error is a fault of the course or the grader. */
export class Failure extends Error {
  /** @internal The answer is right here only by coincidence, so other cases show the mistake better. */
  isLucky?: boolean;
  /** @internal Partial credit, from 0 to below 1. */
  credit = 0;
  /** @internal What that would be if the unsure parts were right. Absent if it has no parts. */
  creditIfRight?: number;
  /** @internal See `Verdict`. */
  isOfASample?: boolean;
  /** @internal The findings of its other failed parts. */
  others: Finding[] = [];
  /** @internal The wrong value, if no dialogue marks it. */
  answer?: string;

  constructor(readonly finding: Finding) {
    super(finding.message);
  }
}

/** A failure that is never shrunk, because each further try would take as long again. */
export class Timeout extends Failure {}

/** What was to be called is not there, or does not take the arguments. */
export class NotFound extends Failure {}

/** Thrown when one check can be neither passed nor failed. The lab's other checks still count. */
export class Undecided extends Error {}

/** Fails the check when there is no single reply to point at. */
export function fail(message: string, evidence: Omit<Finding, "message"> = {}): never {
  throw new Failure({ message, ...evidence });
}

/** Waits for the work, and returns its failure in place of throwing it. */
export async function attempt<Result>(work: Promise<Result>): Promise<Result | Failure> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

export interface Verdict {
  /** The part of the check's points that was earned, from 0 to 1. */
  credit: number;
  findings: Finding[];
  /** The cases were drawn at random, so how few of them show the bug says little about its weight. */
  isOfASample?: boolean;
  /** The credit if all that is unsure were right. By default 1. */
  creditIfRight?: number;
  /** Why the whole failure is unsure, where no finding says it. */
  doubt?: string;
  /** The wrong answers, without the program's wording. Two programs with one mistake have the same. */
  symptom?: string;
  notes?: string[];
  /** Points out a likely mistake that costs no points. */
  warning?: string;
  /** How many cases passed, since `findings` has only some of the failures. */
  cases?: { passed: number; of: number };
  /** The title of the failed check that has kept this one, or a part of it, from being judged. */
  blockedBy?: string;
  /** Why the check could not be judged. */
  undecided?: string;
}

export function allOrNothing(findings: Finding[]): Verdict {
  return { credit: findings.length === 0 ? 1 : 0, findings };
}
