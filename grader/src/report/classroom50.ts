import { sum } from "../base/collections.ts";
import { asJson } from "../base/json.ts";
import type { Report } from "../grading/report.ts";
import { resultsOf } from "./results.ts";

/** The platform takes only integers, and our scores have two decimals. All students get the same scale. */
const UNITS_PER_POINT = 100;

/** Classroom 50's result.json. Its runner says in the environment whose work this is. */
export function renderClassroom50({ labs }: Report): string {
  const { env } = process;
  const tests = labs.flatMap(resultsOf).map(({ name, passed, points, output, isSecret }) => ({
    "test-name": name,
    passed,
    score: Math.round((points?.score ?? 0) * UNITS_PER_POINT),
    "max-score": Math.round((points?.max ?? 0) * UNITS_PER_POINT),
    // The student can read this file.
    output: isSecret ? "" : output,
  }));
  const result = {
    schema: "classroom50/result/v1",
    classroom: env.CLASSROOM ?? "",
    assignment: env.ASSIGNMENT ?? "",
    submission: env.SUBMISSION_TAG ?? "",
    commit: env.COMMIT_URL ?? "",
    release: env.RELEASE_URL ?? "",
    review: env.REVIEW_URL || (env.COMMIT_URL ?? ""),
    owner: env.OWNER ?? "",
    assignment_type: env.ASSIGNMENT_TYPE || "individual",
    datetime: new Date().toISOString().replace(/\.\d+Z$/, "Z"),
    score: sum(tests.map(({ score }) => score)),
    "max-score": sum(tests.map((test) => test["max-score"])),
    tests,
  };
  return asJson(result);
}
