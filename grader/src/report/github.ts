import { appendFileSync, statSync } from "node:fs";
import { messageOf } from "../base/errors.ts";
import type { Report } from "../grading/report.ts";
import { annotations } from "./github/annotations.ts";
import { annotation, withCommandsStopped } from "./github/commands.ts";
import { jobSummary } from "./github/summary.ts";

/** GitHub drops a step's whole summary if it is any larger. */
const MAX_SUMMARY_BYTES = 1024 * 1024;

/** For GitHub Actions: the terminal report made harmless, then annotations, and a job summary. */
export function printForGitHub(report: Report, terminalText: string): void {
  const lines = [withCommandsStopped(terminalText), ...annotations(report)];
  const file = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (file) {
      const used = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      appendFileSync(file, jobSummary(report, MAX_SUMMARY_BYTES - used));
    }
  } catch (error) {
    // The grade and the report files do not depend on it.
    lines.push(annotation("warning", { title: "The job summary was not written" }, messageOf(error)));
  }
  process.stdout.write(`${lines.join("\n")}\n`);
}
