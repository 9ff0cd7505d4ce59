import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { shownPath } from "../../course/paths.ts";
import type { CheckReport, LabReport } from "../../grading/report.ts";
import type { Sources } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { courseProgram } from "../../submission/build.ts";
import { startersOf } from "../../submission/starters.ts";
import { readSubmission } from "../../submission/submission.ts";
import { scoreBeyondLuck } from "../starters.ts";

/** A program whose grade is known beforehand. */
export interface Specimen {
  role: "reference" | "rewording" | "right program" | "starter" | "mistake";
  name: string;
  sources: Sources;
  reword?(text: string): string;
  /** After the first seed, and in a quick audit, only this check is run. */
  focus?: string;
  /** What is wrong with the grade that it got. */
  objections(report: LabReport): string[];
}

export function lossesIn(
  report: LabReport,
  isCounted: (check: CheckReport) => boolean = () => true,
): string[] {
  const failed = report.checks.filter((check) => check.status === "failed" && isCounted(check));
  return failed.map(({ id, message }) => `fails ${id}: ${message}`);
}

export function reference(sources: Sources): Specimen {
  return { role: "reference", name: "the reference", sources, objections: (report) => lossesIn(report) };
}

/** A program named for its language alone, such as solutions/java, must earn every automatic point like the reference. */
export function rightPrograms(course: Course, lab: Lab): Promise<Specimen[]> {
  const folder = join(lab.folder, "solutions");
  return Promise.all(
    namesIn(folder).map(async (name): Promise<Specimen> => {
      const isModel = LANGUAGES.some(({ id }) => id === name);
      return {
        role: "right program",
        name,
        sources: courseProgram(
          course,
          lab,
          await readSubmission(join(folder, name), lab.limits),
          shownPath(join(folder, name)),
        ),
        objections: (report) => lossesIn(report, ({ kind }) => isModel || kind === "behaviour"),
      };
    }),
  );
}

export function starters(course: Course, lab: Lab): Specimen[] {
  const objections = (report: LabReport): string[] =>
    report.doesNotCompile
      ? lossesIn(report)
      : report.checks
          .filter((check) => check.kind === "behaviour" && scoreBeyondLuck(lab, check) > 0)
          .map(({ id }) => `earns points for ${id}`);
  return [...startersOf(course, lab.id)].map(([name, files]) => ({
    role: "starter",
    name,
    sources: courseProgram(course, lab, { files, data: [], skipped: [] }, join("packages", lab.id, name)),
    objections,
  }));
}

function namesIn(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith("."))
        .sort()
    : [];
}
