import { structuredPatch } from "diff";
import pMap from "p-map";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { withCases } from "../../generate/cases.ts";
import { ownSources } from "../../submission/build.ts";
import type { AuditOptions } from "./audit.ts";
import { gradeSpecimen } from "./grade-specimen.ts";
import { type Mutant, mutantsOf } from "./mutants.ts";

export interface MutationResult {
  /** "format only" is right for a change of wording, and a gap in the rules for anything else. */
  fate: "caught" | "format only" | "survived" | "does not compile" | "breaks the rules";
  diff: string;
}

export async function mutateLab(
  course: Course,
  given: Lab,
  { pool, firstSeed }: AuditOptions,
): Promise<MutationResult[]> {
  const lab = await withCases(course, given, { set: "open" });
  const hasRules = lab.checks.some(({ kind }) => kind === "behaviour");
  const behaviourFirst = {
    ...lab,
    // The reference compiles here, so a mutant that does not is broken on any version.
    setup: { ...lab.setup, toolchains: {} },
    checks: lab.checks.toSorted((a, b) => Number(b.kind === "behaviour") - Number(a.kind === "behaviour")),
  };

  const judge = async (mutant: Mutant): Promise<MutationResult> => {
    const report = await gradeSpecimen(behaviourFirst, mutant.sources, {
      pool,
      seed: firstSeed,
      failFast: true,
    });
    const failed = report.checks.find(({ status }) => status === "failed");
    const diff = diffOf(mutant);
    if (report.status === "error") return { fate: "breaks the rules", diff: `${diff}\n${report.message}` };
    if (!failed) return { fate: "survived", diff };
    if (report.doesNotCompile) return { fate: "does not compile", diff };
    return { fate: failed.kind === "format" && hasRules ? "format only" : "caught", diff };
  };
  return pMap(await mutantsOf(ownSources(course, lab)), judge, { concurrency: pool.size });
}

function diffOf({ file, text }: Mutant): string {
  const { hunks } = structuredPatch(file.path, file.path, file.text, text, "", "", { context: 0 });
  return hunks.flatMap(({ oldStart, lines }) => [`@@ ${file.path}:${oldStart}`, ...lines]).join("\n");
}
