import { randomUUID } from "node:crypto";
import { sum } from "../../base/collections.ts";
import { deriveSeed } from "../../base/seed.ts";
import type { Lab } from "../../course/lab.ts";
import { ungradedLab } from "../../grading/grade-lab.ts";
import { renderGradescope } from "../../report/gradescope.ts";
import { type Files, fromTemplate } from "../files.ts";

export const DEFAULT_MINUTES = 10;
export const MAX_MINUTES = 40;
/** For starting the container, trying the sandbox and handing in the results. */
const SPARE_SECONDS = 45;

const NOT_FINISHED = "The autograder failed or ran out of time. Tell your instructor.";

export function gradescopeFiles(labs: Lab[], minutes: number, machine: Record<string, string>): Files {
  // One seed for the whole bundle, so that resubmitting the same work gives the same grade.
  const seed = deriveSeed(process.env.LABGRADE_CLASS_SEED || randomUUID(), "gradescope");
  const ungraded = labs.map((lab) => ungradedLab(lab, undefined, { status: "error", message: NOT_FINISHED }));
  return new Map([
    ...fromTemplate("gradescope", {
      ...machine,
      seed: String(seed),
      seconds: String(minutes * 60 - SPARE_SECONDS),
    }),
    ["not-graded.json", renderGradescope({ version: 1, seed, labs: ungraded })],
  ]);
}

/** What a submission takes if each of its programs uses all of its time. */
export function minutesForSlowWork(labs: Lab[]): number {
  return Math.ceil((sum(labs.map(({ limits }) => limits.labSeconds)) + SPARE_SECONDS) / 60);
}
