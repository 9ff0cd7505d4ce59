import pMap from "p-map";
import { range } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import type { Pool } from "../../dialogue/pool.ts";
import { noSandbox } from "../../dialogue/sandbox/none.ts";
import { rulesOf } from "../../grading/grade.ts";
import { type GradeOptions, gradeLab } from "../../grading/grade-lab.ts";
import type { LabReport } from "../../grading/report.ts";
import type { Sources } from "../../languages/language.ts";
import { ownSources } from "../../submission/own-program.ts";
import { knownMistakes } from "./mistakes.ts";
import { rubricProblems } from "./rubric.ts";
import { reference, rightPrograms, type Specimen, starters } from "./specimens.ts";

export interface AuditOptions {
  pool: Pool;
  firstSeed: number;
  seeds: number;
  /** Leaves out the other programs that are in none of these languages. */
  languages?: string[];
}

export interface LabAudit {
  specimens: Specimen[];
  problems: string[];
}

/** Grades one of the course's own programs. They are trusted, so there is no sandbox. */
export function gradeSpecimen(
  lab: Lab,
  sources: Sources,
  options: Pick<GradeOptions, "pool" | "seed" | "only" | "failFast">,
): Promise<LabReport> {
  return gradeLab(lab, rulesOf(lab), sources, {
    ...options,
    sandbox: noSandbox,
    showHidden: true,
  });
}

export async function auditLab(
  course: Course,
  lab: Lab,
  { pool, firstSeed, seeds, languages }: AuditOptions,
): Promise<LabAudit> {
  if (lab.handedOut)
    throw new UsageError(
      "This is a handout. Only the instructor's course, which has the solutions, can be audited.",
    );
  const problems = rubricProblems(lab, (await rulesOf(lab)).names);
  const original = ownSources(course, lab);
  const solutions = await rightPrograms(course, lab);
  const others = [...solutions, ...(await starters(course, lab)), ...knownMistakes(lab, original, solutions)];
  const specimens = [
    reference(original),
    ...others.filter(({ sources }) => languages?.includes(sources.language.id) ?? true),
  ];
  for (const { sources } of specimens) await sources.language.requireToolchain(lab.setup);

  const examine = async ({ role, name, sources, focus, objections }: Specimen): Promise<string[]> => {
    for (const seed of range(firstSeed, firstSeed + (role === "starter" ? 1 : seeds) - 1)) {
      const report = await gradeSpecimen(lab, sources, {
        pool,
        seed,
        only: seed === firstSeed ? undefined : focus,
      });
      const found =
        report.status === "error"
          ? [`cannot be graded: ${report.message}`]
          : [
              ...objections(report),
              ...report.checks.flatMap(({ id, ungraded, message }) =>
                ungraded ? `cannot be graded on ${id}: ${message}` : [],
              ),
            ];
      if (found.length > 0)
        return found.map(
          (objection) =>
            `with --seed ${seed}, ${role === "reference" ? name : `the ${role} "${name}"`} ${objection}`,
        );
    }
    return [];
  };
  problems.push(...(await pMap(specimens, examine, { concurrency: pool.size })).flat());
  return { specimens, problems };
}
