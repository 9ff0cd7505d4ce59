// What the grader and a judge say to each other. All of it is plain data.

import type { LanguageId } from "../../base/languages.ts";
import type { Subject } from "../../checks/breakdown.ts";
import type { Verdict } from "../../checks/finding.ts";
import type { Bundle } from "../../checks/rules/evaluate.ts";
import type { Input, Observation } from "../../dialogue/case.ts";
import type { RunRequest } from "../../dialogue/talk.ts";
import type { Sources } from "../../languages/language.ts";
import type { Item } from "../items.ts";

/** One program's checks in one lab. */
export interface Job {
  /** All the lab's items, since one may ask how another went. */
  items: Item[];
  /** The ids of those to judge. */
  wanted: string[];
  /** Judges them one by one, and stops after the first that fails. */
  failFast: boolean;
  batch: boolean;
  subject: Subject;
  bundles: Bundle[];
  sources: Pick<Sources, "packages"> & { language: LanguageId };
  seed: number;
  concurrency: number;
}

/** `run` is the judge's number for a run. Each request gets one answer. */
export type Request = { run: number } & (
  | { kind: "observe" | "open"; request: RunRequest }
  | { kind: "send"; inputs: Input[] }
  | { kind: "close" }
);

export type FromJudge =
  | Request
  | { kind: "verdict"; id: string; verdict: Verdict }
  | { kind: "done" }
  | { kind: "fault"; message: string; needsAPerson: boolean };

/** Of a run that is open, it has only the turns since the last answer. */
export interface Answer extends Observation {
  kind: "answer";
  run: number;
  printed: number;
}

export type ToJudge = { kind: "job"; job: Job } | Answer;
