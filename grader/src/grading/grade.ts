import { dirname } from "node:path";
import { suggest, UsageError } from "../base/errors.ts";
import type { LoadedRules } from "../checks/rules/load.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { type Located, type LocateOptions, locatePrograms } from "../submission/locate.ts";
import type { Submission } from "../submission/submission.ts";
import { type GradeOptions, gradeLab, selectedItems, ungradedLab } from "./grade-lab.ts";
import { ambiguity, thoseThatBehave, unlessAPoorGuess } from "./identify.ts";
import { itemsOf } from "./items.ts";
import type { LabReport, Report } from "./report.ts";

const loadedRules = new WeakMap<Lab, Promise<LoadedRules>>();

/** A lab's rules, loaded once however many programs are graded. Rejects with a UsageError if they are broken. */
export function rulesOf(lab: Lab): Promise<LoadedRules> {
  const hasRules = lab.checks.some(({ judgedBy }) => judgedBy === "rule");
  const rules =
    loadedRules.get(lab) ??
    (hasRules
      ? import("../checks/rules/load.ts").then(({ loadRules }) => loadRules(lab))
      : Promise.resolve({ names: [], bundles: [] }));
  // Whoever needs the rules awaits them, and hears then that they are broken.
  rules.catch(() => {});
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
  const { origin } = submission;
  // The folder around a submission often holds those of the rest of the class.
  const sandbox = (origin && options.sandbox.hiding?.([origin, dirname(origin)])) || options.sandbox;
  const graded = [...byLab].map(([lab, located]) =>
    gradeLocated(lab, located, submission, { ...options, sandbox }),
  );
  // Programs are built while the rules load. Broken rules are reported once everything has stopped.
  const begun = [...byLab].filter(([, located]) => located.status !== "found" || !located.notStarted);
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
function withoutGraded(unclaimed: string[], byLab: Map<Lab, Located>, { labs }: Report): string[] {
  const graded = [...byLab.values()]
    .flatMap(({ worthTrying = [] }) => worthTrying)
    .filter(({ entry }) => labs.some((lab) => lab.entry === entry.path));
  const used = new Set(graded.flatMap(({ files }) => files.map(({ path }) => path)));
  return unclaimed.filter((path) => !used.has(path));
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
  const { only } = options;
  const gradeProgram = (sources: Sources, changes: Partial<GradeOptions> = {}): Promise<LabReport> =>
    gradeLab(lab, rulesOf(lab), sources, { ...options, ...changes });

  const [tried, ...alike] = await thoseThatBehave(located.worthTrying ?? [], (sources) =>
    gradeProgram(sources, { only: undefined, failFast: false, onCheckDone: undefined }),
  );
  if (tried?.report.status === "graded" && alike.length === 0)
    return only === undefined ? tried.report : gradeProgram(tried.sources);
  if (tried) {
    const candidates = [tried, ...alike].map(({ sources }) => sources.entry.path);
    return ungradedLab(lab, only, ambiguity(lab.id, candidates));
  }

  if (located.status === "missing")
    return ungradedLab(lab, only, { status: "missing", message: whyMissing(lab, submission, options) });
  if (located.status === "ambiguous") return ungradedLab(lab, only, ambiguity(lab.id, located.candidates));

  const { sources, notStarted, doubt } = located;
  if (notStarted)
    return ungradedLab(lab, only, { language: sources.language.id, entry: sources.entry.path, notStarted });
  const report = await gradeProgram(sources);
  // One failed check says nothing about whether this is the right program.
  return doubt && only === undefined ? unlessAPoorGuess(report, sources.entry.path, doubt) : report;
}

function whyMissing(lab: Lab, { files, unreadable }: Submission, { isWorkspace }: LocateOptions): string {
  if (isWorkspace) return `No program for this lab was found in packages/${lab.id}/src.`;
  if (files.length > 0) return "No program for this lab was found in the submission.";
  return unreadable ?? "The submission is empty: it has no source file that can be graded.";
}
