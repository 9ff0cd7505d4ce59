import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../base/errors.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { shownPath } from "../../course/paths.ts";
import type { CheckReport, LabReport } from "../../grading/report.ts";
import type { Sources } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { locatePrograms } from "../../submission/locate.ts";
import { readSubmission } from "../../submission/submission.ts";

/** A program whose grade is known beforehand. */
export interface Specimen {
  role: "reference" | "right program" | "starter" | "mistake";
  name: string;
  sources: Sources;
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
        sources: await programAt(join(folder, name), course, lab),
        objections: (report) => lossesIn(report, ({ kind }) => isModel || kind === "behaviour"),
      };
    }),
  );
}

export function starters(course: Course, lab: Lab): Promise<Specimen[]> {
  const folder = join(course.root, "packages", lab.id);
  const objections = (report: LabReport): string[] =>
    report.doesNotCompile
      ? lossesIn(report)
      : report.checks
          .filter(({ kind, score }) => kind === "behaviour" && score > 0)
          .map(({ id }) => `earns points for ${id}`);
  const names = namesIn(folder).filter((name) => name.startsWith("starter"));
  return Promise.all(
    names.map(async (name) => ({
      role: "starter",
      name,
      sources: await programAt(join(folder, name), course, lab),
      objections,
    })),
  );
}

function namesIn(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith("."))
        .sort()
    : [];
}

async function programAt(path: string, course: Course, lab: Lab): Promise<Sources> {
  // An audit depends on its own lab alone.
  const alone = { ...course, labIds: [lab.id] };
  const located = locatePrograms(alone, [lab], await readSubmission(path, lab.limits)).byLab.get(lab);
  if (located?.status === "found") return located.sources;
  throw new UsageError(`${shownPath(path)}: the program for ${lab.id} is ${located?.status} here.`);
}
