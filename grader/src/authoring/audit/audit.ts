import pMap from "p-map";
import { range } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import type { Pool } from "../../dialogue/pool.ts";
import { outdatedFiles, withCases } from "../../generate/cases.ts";
import { rulesOf } from "../../grading/rules.ts";
import { ownSources } from "../../submission/build.ts";
import { gradeSpecimen } from "./grade-specimen.ts";
import { knownMistakes } from "./mistakes.ts";
import { rewordedReference } from "./reworded.ts";
import { rubricProblems } from "./rubric.ts";
import { reference, rightPrograms, type Specimen, starters } from "./specimens.ts";

export interface AuditOptions {
  pool: Pool;
  firstSeed: number;
  seeds: number;
  /** Leaves out the other programs that are in none of these languages. */
  languages?: string[];
  /** Leaves out the right programs and other languages, and tries a mistake only on the check that it names. */
  quick?: boolean;
}

/** The programs that an audit of the lab grades. */
export async function specimensOf(
  course: Course,
  lab: Lab,
  { languages, quick }: AuditOptions,
): Promise<Specimen[]> {
  if (lab.handedOut)
    throw new UsageError(
      "This is a handout. Only the instructor's course, which has the solutions, can be audited.",
    );
  const original = ownSources(course, lab);
  const solutions = await rightPrograms(course, lab);
  const mistakes = knownMistakes(lab, original, solutions);
  const others = [
    ...(quick ? [] : solutions),
    ...starters(course, await withCases(course, lab, { set: "open" })),
    ...mistakes,
  ];
  const wanted = languages ?? (quick ? [original.language.id] : undefined);
  const specimens = [
    reference(original),
    ...rewordedReference(lab, original),
    ...others.filter(({ sources }) => wanted?.includes(sources.language.id) ?? true),
  ];
  for (const { sources } of specimens) await sources.language.requireToolchain(lab.setup);
  return specimens;
}

/** What is wrong with the lab's rubric, or with the grades that its specimens get. */
export async function auditLab(
  course: Course,
  lab: Lab,
  specimens: Specimen[],
  options: AuditOptions,
  onExamined: () => void,
): Promise<string[]> {
  const problems = [
    ...rubricProblems(lab, (await rulesOf(lab)).names),
    ...outdatedFiles(course, lab).map(
      (path) => `${path} is out of date. If the reference is right, run: labgrade generate ${lab.id}`,
    ),
  ];
  const found = await pMap(
    specimens,
    (specimen) => examine(course, lab, specimen, options).finally(onExamined),
    {
      concurrency: options.pool.size,
    },
  );
  // A reference that fails as it is fails in other words too.
  const isRepeated = (index: number): boolean =>
    specimens[index]?.role === "rewording" && found[0]?.length !== 0;
  return [...problems, ...found.flatMap((own, index) => (isRepeated(index) ? [] : own))];
}

async function examine(
  course: Course,
  lab: Lab,
  { role, name, sources, focus, reword, objections }: Specimen,
  { pool, firstSeed, seeds, quick }: AuditOptions,
): Promise<string[]> {
  for (const seed of range(firstSeed, firstSeed + (role === "starter" || reword ? 1 : seeds) - 1)) {
    const only = seed === firstSeed && !quick ? undefined : focus;
    const complete = await withCases(course, lab, { set: seed === firstSeed ? "open" : "secret" });
    const report = await gradeSpecimen(complete, sources, {
      pool,
      seed,
      only,
      reword,
      failFast: only !== undefined,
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
    const subject =
      role === "reference" ? name : reword ? `the reference, when ${name},` : `the ${role} "${name}"`;
    if (found.length > 0) return found.map((objection) => `with --seed ${seed}, ${subject} ${objection}`);
  }
  return [];
}
