import pMap from "p-map";
import type { Sources } from "../languages/language.ts";
import type { Doubt } from "../submission/choose.ts";
import { type LabReport, totalOf } from "./report.ts";

/** Each try is a whole grading, so only the likeliest programs get one. */
const MAX_TRIED = 5;
const MAX_NAMED = 10;

export function ambiguity(labId: string, candidates: string[]): Partial<LabReport> {
  const message = `It is not clear which program is this lab's: ${listOf(candidates)}. ${howToChoose(labId)}`;
  return { status: "ambiguous", message, candidates };
}

/** Of programs that nothing else identifies, those that behave like the lab. */
export async function thoseThatBehave(
  programs: Sources[],
  gradeWhole: (sources: Sources) => Promise<LabReport>,
): Promise<{ sources: Sources; report: LabReport }[]> {
  const tried = await pMap(programs.slice(0, MAX_TRIED), async (sources) => ({
    sources,
    report: await gradeWhole(sources),
  }));
  // A program that we failed to run cannot be ruled out.
  const behaving = tried.filter(({ report }) => report.status === "graded" && behaviourShare(report) >= 0.5);
  return behaving.length > 0 ? behaving : tried.filter(({ report }) => report.status === "error");
}

/** A guess never scores a student's zero. The failed checks stay, to show what the grader met. */
export function unlessAPoorGuess(report: LabReport, path: string, doubt: Doubt): LabReport {
  if (report.status !== "graded" || !(behaviourShare(report) < 0.5)) return report;
  const candidates = [path, ...("rivals" in doubt ? doubt.rivals : [])];
  const fault =
    candidates.length > 1 ? `the wrong one of: ${listOf(candidates)}` : "meant for something else";
  const message =
    "rivals" in doubt
      ? `${path} fails most checks, and may be ${fault}. ${howToChoose(report.id)}`
      : `${path} seems to hold ${doubt.otherLabs.join(" and ")} too, perhaps behind a menu or an argument. It needs a person's look.`;
  return { ...report, status: "ambiguous", message, candidates };
}

/** The share of the behaviour points that was earned; NaN if there are none. */
function behaviourShare({ checks }: LabReport): number {
  const behaviour = checks.filter(({ kind, withheld }) => kind === "behaviour" && !withheld);
  return totalOf(behaviour, ({ score }) => score) / totalOf(behaviour, ({ max }) => max);
}

function howToChoose(labId: string): string {
  return `Choose with --entry ${labId}=<file>.`;
}

function listOf(paths: string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  return paths.slice(0, MAX_NAMED).join(", ") + more;
}
