import { remember } from "../../base/collections.ts";
import type { Report } from "../../grading/report.ts";
import { failedChecks, titleOf } from "../../report/wording.ts";

export interface FailedCheck {
  lab: string;
  title: string;
  count: number;
}

/** Counts how many students fail each check, leaving out unchanged starters and programs that may be the wrong one. */
export class Failures {
  private readonly checks = new Map<string, FailedCheck>();

  add({ labs }: Report): void {
    for (const lab of labs.filter(({ status, notStarted }) => status === "graded" && !notStarted)) {
      for (const title of failedChecks(lab).map((check) => titleOf(check, lab)))
        remember(this.checks, `${lab.id}/${title}`, () => ({ lab: lab.id, title, count: 0 })).count++;
    }
  }

  commonestFirst(): FailedCheck[] {
    return [...this.checks.values()].sort((a, b) => b.count - a.count);
  }
}
