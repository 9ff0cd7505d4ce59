// Builds a lab's report from the chosen program, or from the grades of several candidates. Nothing is run here.
import { best } from "../base/collections.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import type { Choice, Doubt } from "../submission/choose.ts";
import { pathOf } from "../submission/programs.ts";
import { narrowed, ungradedLab } from "./grade-lab.ts";
import { type LabReport, totalOf } from "./report.ts";

const MAX_NAMED = 10;

export function programsToGrade(choice: Choice): Sources[] {
  return choice.status === "found" && !choice.notStarted ? [choice.sources] : (choice.worthTrying ?? []);
}

/** `reports` are those of `programsToGrade`. `absence` says that the submission has no program for the lab. */
export function conclude(
  lab: Lab,
  choice: Choice,
  reports: LabReport[],
  only: string | undefined,
  absence: string,
): LabReport {
  const ungraded = (details: Partial<LabReport>): LabReport => ungradedLab(lab, only, details);
  const [report] = reports;
  if (choice.status === "found" && !choice.notStarted && report) {
    // One failed check says nothing about whether this is the right program.
    return choice.doubt && only === undefined ? unlessAPoorGuess(report, choice.doubt) : report;
  }

  if (
    choice.status === "ambiguous" &&
    choice.areDrivers &&
    reports.every(({ status }) => status === "graded")
  ) {
    const [widest] = best(reports, ({ score }) => score) as [LabReport];
    return narrowed(lab, widest, only);
  }

  const behaving = reports.filter((one) => one.status === "graded" && behaviourShare(one) >= 0.5);
  if (behaving.length === 1) return narrowed(lab, behaving[0] as LabReport, only);
  // A program that we failed to run cannot be ruled out.
  const possible = behaving.length > 0 ? behaving : reports.filter(({ status }) => status === "error");
  if (possible.length > 0) return ungraded(ambiguity(possible.flatMap(({ entry }) => entry ?? [])));

  if (choice.status === "ambiguous") return ungraded(ambiguity(choice.candidates));
  if (choice.status === "found")
    return ungraded({
      language: choice.sources.language.id,
      entry: pathOf(choice.sources),
      notStarted: true,
    });
  return ungraded({
    status: "missing",
    message: choice.inOtherLanguage ? wrongLanguage(lab, choice.inOtherLanguage) : absence,
  });
}

function ambiguity(candidates: string[]): Partial<LabReport> {
  return {
    status: "ambiguous",
    message: `It is not clear which program is this lab's: ${listOf(candidates)}.`,
    candidates,
  };
}

function wrongLanguage({ languages }: Lab, sources: Sources): string {
  const names = LANGUAGES.filter(({ id }) => languages.includes(id)).map(({ name }) => name);
  const allowed = new Intl.ListFormat("en", { type: "disjunction" }).format(names);
  return `${pathOf(sources)} is in ${sources.language.name}, but this lab must be written in ${allowed}.`;
}

/** If a guessed program fails most checks, the guess may be wrong, so the lab is "ambiguous" and gets no low score. */
function unlessAPoorGuess(report: LabReport, doubt: Doubt): LabReport {
  if (report.status !== "graded" || !(behaviourShare(report) < 0.5)) return report;
  const { entry: path = "" } = report;
  const candidates = [path, ...("rivals" in doubt ? doubt.rivals : [])];
  const fault =
    candidates.length > 1 ? `the wrong one of: ${listOf(candidates)}` : "meant for something else";
  const message =
    "rivals" in doubt
      ? `${path} fails most checks, and may be ${fault}.`
      : "unused" in doubt
        ? `${path} fails most checks, and is not joined to the course's ${listOf(doubt.unused)}. Has a file or a class another name than the task asks for?`
        : `${path} seems to hold ${doubt.otherLabs.join(" and ")} too, behind a menu or an argument that the grader could not get past.`;
  return { ...report, status: "ambiguous", message, candidates };
}

/** The share of the behaviour points that was earned; NaN if there are none. */
function behaviourShare({ checks }: LabReport): number {
  const behaviour = checks.filter(({ kind, withheld }) => kind === "behaviour" && !withheld);
  return totalOf(behaviour, ({ score }) => score) / totalOf(behaviour, ({ max }) => max);
}

function listOf(paths: string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  return paths.slice(0, MAX_NAMED).join(", ") + more;
}
