import { plural } from "../base/text.ts";
import { type CheckReport, hasFault, type LabReport, type LineComment } from "../grading/report.ts";
import { typedText } from "./evidence.ts";
import { hasScore } from "./points.ts";

export type Outcome = CheckReport["status"] | "undecided" | "marked";

export const SYMBOLS: Record<Outcome, string> = {
  passed: "✓",
  failed: "✗",
  skipped: "–",
  pending: "?",
  undecided: "!",
  marked: "✎",
};

export function outcomeOf({ kind, status, score, max }: CheckReport): Outcome {
  return kind === "manual" && status === "passed" && score < max ? "marked" : status;
}

export function commentText({ text, deduction }: LineComment): string {
  return deduction > 0 ? `${text} (−${deduction})` : text;
}

export function failedChecks({ checks }: LabReport): CheckReport[] {
  return checks.filter(({ status }) => status === "failed");
}

/** An earlier check that failed on the very same evidence: the same line of code, or else the same dialogue. */
export function earlierWithSameCause(check: CheckReport, lab: LabReport): CheckReport | undefined {
  const causeOf = ({ findings = [], unsure }: CheckReport): string | undefined =>
    findings.length > 0 && findings.every(({ code, dialogue }) => code ?? dialogue)
      ? JSON.stringify([unsure, findings.map(({ message, code, dialogue }) => [message, code ?? dialogue])])
      : undefined;
  const cause = causeOf(check);
  const earliest = cause === undefined ? check : failedChecks(lab).find((other) => causeOf(other) === cause);
  return earliest === check ? undefined : earliest;
}

/** How a lab went, in a few words. */
export function inBrief(lab: LabReport): { outcome: Outcome; words: string } {
  if (lab.isWaiting) return { outcome: "undecided", words: "waiting for your instructor" };
  if (lab.isOverridden)
    return { outcome: lab.score === lab.max ? "passed" : "marked", words: "score set by your instructor" };
  if (lab.status === "error") return { outcome: "undecided", words: "could not be graded" };
  if (lab.status === "ambiguous") return { outcome: "undecided", words: "program not identified" };
  if (lab.status === "missing") return { outcome: "failed", words: "missing" };
  if (lab.notStarted) return { outcome: "skipped", words: "not started" };
  if (lab.doesNotCompile) return { outcome: "failed", words: "does not compile" };
  if (hasFault(lab)) return { outcome: "undecided", words: "graded only in part" };
  const failed = failedChecks(lab).length;
  if (isUnsure(lab))
    return { outcome: "undecided", words: `${plural(failed, "check")} failed, and the grader is unsure` };
  if (failed > 0) return { outcome: "failed", words: `${plural(failed, "check")} failed` };
  return lab.checks.some(({ status }) => status === "passed")
    ? { outcome: "passed", words: "passed" }
    : { outcome: "pending", words: "no check was run" };
}

export function scoreText(lab: LabReport): string {
  return `${hasScore(lab) ? lab.score : "?"} / ${lab.max}`;
}

/** The check that carries the compiler's message may be about something else. */
export function titleOf(check: CheckReport, lab: LabReport): string {
  return lab.doesNotCompile && check.status === "failed" ? "Compiles" : check.title;
}

export const NOT_A_ZERO = "This is not a zero: the lab has no score until this problem is resolved.";

export function casesText({ passed, of }: { passed: number; of: number }): string {
  return `${passed} of ${plural(of, "case")} passed.`;
}

/** Why the lab is not graded, and how to fix that if possible. */
export function messageOf({ id, message, candidates }: LabReport): string | undefined {
  if (!candidates) return message;
  const example = `--entry "${id}=<file> {{arguments one}} [[first line]] ... [[last line]]"`;
  return `${message} Choose with --entry ${id}=<file>.${candidates.length === 1 ? ` If it needs arguments, or extra input before or after the lab, add them: ${example}.` : ""}`;
}

/** What the dialogues in the report leave out. */
export function routeText({ route }: LabReport): string | undefined {
  if (!route) return undefined;
  const typed = (lines: string[]): string => lines.map(typedText).join(" ");
  const steps = [
    route.arguments.length > 0 && `gave it the arguments ${route.arguments.join(" ")}`,
    route.first.length > 0 && `typed ${typed(route.first)} first`,
    route.pauses && "pressed Enter at its pauses",
    route.last.length > 0 && `typed ${typed(route.last)} to end it`,
  ];
  return `To get to the lab in your program, the grader ${steps.filter(Boolean).join(", and ")}.`;
}

export function isUnsure({ checks }: LabReport): boolean {
  return checks.some(({ unsure }) => unsure);
}

/** Why a failure may not be the program's fault, if it may not. It takes the place of the hint. */
export function doubtAbout({ unsure, doubt, blockedBy, message, findings = [] }: CheckReport): string {
  const cause =
    doubt?.cause ?? (blockedBy && `"${blockedBy}" failed, so this check could not finish. Fix that first.`);
  const isSaid = cause === message || findings.some((finding) => finding.message === cause);
  return [!isSaid && cause, unsure && "The grader is unsure, so a person should look at this."]
    .filter(Boolean)
    .join(" ");
}

export const NOT_REPEATABLE =
  "The grader cannot repeat your program's random numbers, so each run will differ.";
