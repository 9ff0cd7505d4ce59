import { suggest, UsageError } from "../base/errors.ts";
import type { Rules } from "../checks/rules/tester.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import { type Located, type LocateOptions, locatePrograms } from "../submission/locate.ts";
import type { Submission } from "../submission/submission.ts";
import { packageFoldersOf } from "../submission/workspace.ts";
import { type GradeOptions, gradeLab, selectedItems, ungradedLab } from "./grade-lab.ts";
import { itemsOf } from "./items.ts";
import { type LabReport, type Report, totalOf } from "./report.ts";

const loadedRules = new WeakMap<Lab, Promise<Rules>>();

/** A lab's rules, loaded once however many programs are graded. Rejects with a UsageError if they are broken. */
export function rulesOf(lab: Lab): Promise<Rules> {
  const hasRules = lab.checks.some(({ judgedBy }) => judgedBy === "rule");
  const rules =
    loadedRules.get(lab) ??
    (hasRules
      ? import("../checks/rules/load.ts").then(({ loadRules }) => loadRules(lab))
      : Promise.resolve({}));
  loadedRules.set(lab, rules);
  return rules;
}

/** Finds each lab's program in the submission and grades it. */
export async function grade(
  course: Course,
  labs: Lab[],
  submission: Submission,
  options: GradeOptions & LocateOptions,
): Promise<Report> {
  const selected = withCheck(labs, options.only);
  const { byLab, unclaimed } = locatePrograms(course, selected, submission, options);
  const graded = [...byLab].map(([lab, located]) => {
    const packageFolders = packageFoldersOf(course, lab.id);
    return gradeLocated(
      lab,
      located,
      submission,
      options.isWorkspace ? { ...options, packageFolders } : options,
    );
  });
  // Programs are built while the rules load. Broken rules are reported once everything has stopped.
  const rulesLoaded = Promise.allSettled(selected.map(rulesOf));
  const report: Report = { version: 1, seed: options.seed, labs: await Promise.all(graded) };
  for (const result of await rulesLoaded) if (result.status === "rejected") throw result.reason;

  if (submission.unreadable) report.unreadable = submission.unreadable;
  if (submission.skipped.length > 0) report.skipped = submission.skipped;
  if (unclaimed.length > 0) report.unclaimed = unclaimed;
  return report;
}

function withCheck(labs: Lab[], only: string | undefined): Lab[] {
  const having = labs.filter((lab) => selectedItems(lab, only).length > 0);
  if (having.length > 0 || only === undefined) return having;
  const ids = [...new Set(labs.flatMap(itemsOf).map(({ id }) => id))];
  throw new UsageError(`There is no check "${only}". ${suggest(only, ids)}`);
}

async function gradeLocated(
  lab: Lab,
  located: Located,
  submission: Submission,
  options: GradeOptions & LocateOptions,
): Promise<LabReport> {
  const choose = `Choose with --entry ${lab.id}=<file>.`;
  if (located.status === "missing") {
    const where = options.isWorkspace ? `packages/${lab.id}/src` : "the submission";
    const isEmpty = submission.files.length === 0 && !options.isWorkspace;
    const message = isEmpty
      ? "The submission is empty: it has no source file that can be graded."
      : `No program for this lab was found in ${where}.`;
    return ungradedLab(lab, options.only, { status: "missing", message: submission.unreadable ?? message });
  }
  if (located.status === "ambiguous") {
    const { candidates } = located;
    const message = `It is not clear which program is this lab's: ${candidates.join(", ")}. ${choose}`;
    return ungradedLab(lab, options.only, { status: "ambiguous", message, candidates });
  }

  const { sources, notStarted, doubt } = located;
  const report = await gradeLab(lab, rulesOf(lab), sources, options);
  if (notStarted) return { ...report, notStarted };
  const behaviour = report.checks.filter(({ kind, withheld }) => kind === "behaviour" && !withheld);
  const isPoor = totalOf(behaviour, ({ score }) => score) < totalOf(behaviour, ({ max }) => max) / 2;
  if (!doubt || !isPoor || report.status !== "graded") return report;

  // A guess never scores a student's zero. The failed checks stay, to show what the grader met.
  const { path } = sources.entry;
  const candidates = [path, ...("rivals" in doubt ? doubt.rivals : [])];
  const message =
    "rivals" in doubt
      ? `${path} fails most checks, and may be the wrong one of: ${candidates.join(", ")}. ${choose}`
      : `${path} seems to hold ${doubt.otherLabs.join(" and ")} too, perhaps behind a menu or an argument. It needs a person's look.`;
  return { ...report, status: "ambiguous", message, candidates };
}
