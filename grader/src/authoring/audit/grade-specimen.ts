import type { Lab } from "../../course/lab.ts";
import { noSandbox } from "../../dialogue/sandbox/none.ts";
import { type GradeOptions, gradeLab } from "../../grading/grade-lab.ts";
import type { LabReport } from "../../grading/report.ts";
import { rulesOf } from "../../grading/rules.ts";
import type { Sources } from "../../languages/language.ts";

/** Grades one of the course's own programs. They are trusted, so there is no sandbox. */
export function gradeSpecimen(
  lab: Lab,
  sources: Sources,
  options: Pick<GradeOptions, "pool" | "seed" | "only" | "failFast" | "reword">,
): Promise<LabReport> {
  return gradeLab(lab, rulesOf(lab), sources, {
    ...options,
    sandbox: noSandbox,
    showHidden: true,
  });
}
