import { asJson } from "../base/json.ts";
import { hasFault, type Report } from "../grading/report.ts";
import { hasScore, pointsOf, scoreSummary } from "./points.ts";
import { resultsOf } from "./results.ts";
import { isUnsure } from "./wording.ts";

/** Gradescope's results.json. */
export function renderGradescope({ labs, seed }: Report): string {
  const points = pointsOf(labs);
  const results = {
    score: points.earned,
    output: scoreSummary(points),
    // The default at this level is HTML.
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    extra_data: {
      seed,
      points,
      ungraded_labs: labs.filter((lab) => !hasScore(lab) || hasFault(lab)).map(({ id }) => id),
      unsure_labs: labs.filter(isUnsure).map(({ id }) => id),
    },
    tests: labs.flatMap(resultsOf).map(({ name, passed, points, output, isSecret }) => ({
      name,
      status: passed ? "passed" : "failed",
      score: points?.score,
      max_score: points?.max,
      output,
      // Hiding one test also hides the student's total, so a test is hidden only if it shows a hidden check's
      // details.
      visibility: isSecret ? "hidden" : undefined,
    })),
  };
  return asJson(results);
}
