import { dirname } from "node:path";
import { suggest, UsageError } from "../base/errors.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import { type Want, withCases } from "../generate/cases.ts";
import type { Choice } from "../submission/choose.ts";
import { type LocateOptions, locatePrograms } from "../submission/locate.ts";
import { pathOf } from "../submission/programs.ts";
import type { Submission } from "../submission/submission.ts";
import { conclude, programsToGrade } from "./conclude.ts";
import { type GradeOptions, gradeLab, selectedItems } from "./grade-lab.ts";
import { hintFinder } from "./hints/hints.ts";
import { itemsOf } from "./items.ts";
import type { LabReport, Report } from "./report.ts";
import { rulesOf } from "./rules.ts";

/** Finds each lab's program in the submission and grades it, unless the lab's report is among those `known`. */
export async function grade(
  course: Course,
  labs: Lab[],
  submission: Submission,
  options: GradeOptions & LocateOptions,
  known: LabReport[] = [],
): Promise<Report> {
  const selected = withCheck(labs, options.only);
  const { byLab, unclaimed } = locatePrograms(course, selected, submission, options);
  const { origin } = submission;
  // Hide the parent folder too, since it often holds other students' submissions.
  const sandbox = (origin && options.sandbox.hiding?.([origin, dirname(origin)])) || options.sandbox;
  const graded = [...byLab].map(
    ([lab, choice]) =>
      known.find(({ id }) => id === lab.id) ??
      gradeChoice(course, lab, choice, submission, { ...options, sandbox }),
  );
  // Programs are built while the rules load. Broken rules are reported once everything has stopped.
  const begun = [...byLab].filter(([, choice]) => choice.status !== "found" || !choice.notStarted);
  const rulesLoaded = Promise.allSettled(begun.map(([lab]) => rulesOf(lab)));
  const report: Report = { version: 1, seed: options.seed, labs: await Promise.all(graded) };
  for (const result of await rulesLoaded) if (result.status === "rejected") throw result.reason;

  if (submission.unreadable) report.unreadable = submission.unreadable;
  if (submission.skipped.length > 0) report.skipped = submission.skipped;
  const stray = withoutGraded(unclaimed, byLab, report);
  if (stray.length > 0) report.unclaimed = stray;
  return report;
}

/** A program that was identified by trying it is no longer unclaimed. */
function withoutGraded(unclaimed: string[], byLab: Map<Lab, Choice>, { labs }: Report): string[] {
  const graded = [...byLab.values()]
    .flatMap(({ worthTrying = [] }) => worthTrying)
    .filter((sources) => labs.some(({ entry }) => entry === pathOf(sources)));
  const used = new Set(graded.flatMap(({ files }) => files.map(({ path }) => path)));
  return unclaimed.filter((path) => !used.has(path));
}

function withCheck(labs: Lab[], only: string | undefined): Lab[] {
  const having = labs.filter((lab) => selectedItems(lab, only).length > 0);
  if (having.length > 0 || only === undefined) return having;
  const ids = [...new Set(labs.flatMap(itemsOf).map(({ id }) => id))];
  throw new UsageError(`There is no check "${only}". ${suggest(only, ids)}`);
}

async function gradeChoice(
  course: Course,
  lab: Lab,
  choice: Choice,
  submission: Submission,
  options: GradeOptions & LocateOptions,
): Promise<LabReport> {
  // Deciding whether a candidate is the lab's program takes all the checks, so --only is ignored here.
  const settings = choice.worthTrying
    ? { ...options, only: undefined, failFast: false, onCheckDone: undefined }
    : options;
  const want: Want = options.isWorkspace ? { set: "open", isOnTrial: true } : { set: "secret" };
  const own = { route: options.entries?.[lab.id]?.route, knownHint: hintFinder(course, lab, want.set) };
  const reports = await Promise.all(
    programsToGrade(choice).map(async (sources) =>
      gradeLab(await withCases(course, lab, want), rulesOf(lab), sources, { ...settings, ...own }),
    ),
  );
  return conclude(lab, choice, reports, options.only, whyMissing(lab, submission, options));
}

function whyMissing(lab: Lab, { files, unreadable }: Submission, { isWorkspace }: LocateOptions): string {
  if (isWorkspace) return `No program for this lab was found in packages/${lab.id}/src.`;
  if (files.length > 0) return "No program for this lab was found in the submission.";
  return unreadable ?? "The submission is empty: it has no source file that can be graded.";
}
