import { printable } from "../../base/text.ts";
import type { LabReport, Report } from "../../grading/report.ts";
import { openPoints, pointsOf, scoreSummary } from "../points.ts";
import { failureText, whyUngraded } from "../results.ts";
import { failedChecks, inBrief, SYMBOLS, scoreText, titleOf } from "../wording.ts";

const LEFT_OUT = "\nThe rest does not fit here. The log has the whole report.\n";

/** Markdown of at most `maxBytes`. Sections are left out whole, because a cut could leave a fence open. */
export function jobSummary({ labs }: Report, maxBytes: number): string {
  let room = maxBytes - LEFT_OUT.length;
  if (room < 0) return "";
  const sections = [scores(labs), ...labs.flatMap(problemsOf)].map((section) => `\n${section}\n`);
  const fitting: string[] = [];
  for (const section of sections) {
    const size = Buffer.byteLength(section);
    if (size > room) continue;
    room -= size;
    fitting.push(section);
  }
  return fitting.join("") + (fitting.length < sections.length ? LEFT_OUT : "");
}

function scores(labs: LabReport[]): string {
  const rows = labs.map((lab) => {
    const { outcome, words } = inBrief(lab);
    const remarks = [words, ...openPoints({ ...pointsOf([lab]), undecided: 0 })].join(", ");
    return `| ${SYMBOLS[outcome]} ${inline(lab.title)} | ${scoreText(lab)} | ${remarks} |`;
  });
  const table = ["| Lab | Score | Result |", "| --- | ---: | --- |", ...rows].join("\n");
  return ["## Lab report", scoreSummary(pointsOf(labs)), table].join("\n\n");
}

function problemsOf(lab: LabReport): string[] {
  const section = (heading: string, text: string): string =>
    `### ${inline(`${lab.title}: ${heading}`)}\n\n${fenced(text)}`;
  if (lab.status !== "graded") return [section(inBrief(lab).words, whyUngraded(lab))];
  if (lab.notStarted) return [];
  return failedChecks(lab).map((check) => section(titleOf(check, lab), failureText(check)));
}

/**
 * Only for the course's own text. A student's text goes in a code fence, since GitHub turns even escaped URLs into
 * links.
 */
function inline(text: string): string {
  return printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|&~$#]/g, "\\$&");
}

function fenced(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}
