import { join } from "node:path";
import { remember, sum, tally } from "../base/collections.ts";
import { DEFAULT_SEED } from "../base/seed.ts";
import type { SourceFile } from "../base/source-file.ts";
import { answerOf } from "../course/calls.ts";
import type { Course } from "../course/course.ts";
import { isCallsFile, type Lab } from "../course/lab.ts";
import { isForm } from "../course/value.ts";
import type { Pool } from "../dialogue/pool.ts";
import { withCases } from "../generate/cases.ts";
import { itemsOf } from "../grading/items.ts";
import { type CheckReport, totalOf } from "../grading/report.ts";
import { pathOf, programFinder } from "../submission/programs.ts";
import { readSources } from "../submission/workspace.ts";
import { gradeSpecimen } from "./audit/grade-specimen.ts";

/** A starter's score, unless it is no more than stubs that always return one value could get from the check's calls. */
export function scoreBeyondLuck(lab: Lab, { id, score, cases }: CheckReport): number {
  const fixtures = itemsOf(lab).find((item) => item.id === id)?.fixtures ?? [];
  const answers = new Map<string, string[]>();
  for (const calls of fixtures.filter(isCallsFile).flatMap((file) => file.cases)) {
    const names = new Set(
      calls.map(({ statement: { expression } }) => (isForm(expression) ? expression.text : "")),
    );
    remember(answers, [...names].sort().join(), () => []).push(answerOf(calls));
  }
  const lucky = sum([...answers.values()].map((all) => Math.max(...tally(all).values())));
  return cases && cases.passed <= lucky ? 0 : score;
}

/** Why these files must not reach students, as the end of a sentence about the starter; nothing if they may. */
export async function objectionTo(
  starter: SourceFile[],
  course: Course,
  lab: Lab,
  pool: Pool,
): Promise<string | undefined> {
  const solution = readSources(join(course.root, "packages", lab.id, "src"));
  const isCopied = (file: SourceFile): boolean =>
    starter.some(({ text }) => text.trim() === file.text.trim());
  if (solution.length > 0 && solution.every(isCopied))
    return `is the same as its solution in packages/${lab.id}/src`;

  // A starter may supply the prompts, and so earn the format points, unless those are all that the lab has.
  const kind = lab.checks.some((check) => check.kind === "behaviour") ? "behaviour" : "format";
  const complete = await withCases(course, lab, { set: "open" });
  for (const sources of programFinder({ files: starter, data: [] }, course)(lab)) {
    const { status, message, checks } = await gradeSpecimen(complete, sources, { pool, seed: DEFAULT_SEED });
    if (status === "error") return `cannot be graded here, and may be a solution (${message})`;
    const counted = checks.filter((check) => check.kind === kind);
    const [score, max] = [
      totalOf(counted, (check) => scoreBeyondLuck(complete, check)),
      totalOf(counted, (check) => check.max),
    ];
    if (score > 0 && score >= max / 2)
      return `earns ${score} of the ${max} ${kind} points with ${pathOf(sources)}`;
  }
  return undefined;
}
