import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_SEED } from "../base/seed.ts";
import type { SourceFile } from "../base/source-file.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Pool } from "../dialogue/pool.ts";
import { totalOf } from "../grading/report.ts";
import { programsIn } from "../submission/programs.ts";
import { readSources } from "../submission/workspace.ts";
import { gradeSpecimen } from "./audit/audit.ts";

/** The starters in a lab's package, by the name of their folder: starter, starter-java and so on. */
export function startersIn(packageFolder: string): Map<string, SourceFile[]> {
  const names = existsSync(packageFolder) ? readdirSync(packageFolder).sort() : [];
  return new Map(
    names
      .filter((name) => name.startsWith("starter"))
      .map((name) => [name, readSources(join(packageFolder, name))]),
  );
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
  for (const sources of programsIn(starter, course)) {
    const { status, message, checks } = await gradeSpecimen(lab, sources, { pool, seed: DEFAULT_SEED });
    if (status === "error") return `cannot be graded here, and may be a solution (${message})`;
    const counted = checks.filter((check) => check.kind === kind);
    const [score, max] = [totalOf(counted, (check) => check.score), totalOf(counted, (check) => check.max)];
    if (score > 0 && score >= max / 2)
      return `earns ${score} of the ${max} ${kind} points with ${sources.entry.path}`;
  }
  return undefined;
}
