// Matches a failure to the hint of a known mistake. Handouts store the hints and failure patterns, but not
// the mistakes' code.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { remember } from "../../base/collections.ts";
import { digest } from "../../base/digest.ts";
import { UsageError } from "../../base/errors.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { hintedMistakes, type Mistake } from "../../course/mistakes.ts";
import { readYaml } from "../../course/yaml-file.ts";
import { Pool } from "../../dialogue/pool.ts";
import { noSandbox } from "../../dialogue/sandbox/none.ts";
import { type CaseSet, withCases } from "../../generate/cases.ts";
import { courseProgram, ownSources } from "../../submission/build.ts";
import { readSubmission } from "../../submission/submission.ts";
import { type GradeOptions, gradeLab } from "../grade-lab.ts";
import { rulesOf } from "../rules.ts";
import { withMistake } from "./mistaken.ts";
import { fits, type Pattern, patternsOf } from "./patterns.ts";

export const HINTS_FILE = "hints.json";
/** A mistake is run with each seed, to tell the numbers that it causes from those that are random. */
const SEEDS = [1, 2, 3];

const hintsSchema = z.object({
  version: z.literal(1),
  hints: z.array(
    z.object({
      check: z.string(),
      hint: z.string(),
      patterns: z.array(z.object({ shape: z.string(), numbers: z.array(z.string().nullable()) })),
    }),
  ),
});
export type Hints = z.infer<typeof hintsSchema>;

const learnt = new WeakMap<Lab, Map<string, Promise<Pattern[]>>>();

/** A mistake is only tried once a student has failed its check. */
export function hintFinder(course: Course, lab: Lab, set: CaseSet): GradeOptions["knownHint"] {
  return async ({ id, hidden }, { credit, symptom }) => {
    if (credit === 1 || !symptom || hidden) return undefined;
    // A grade does not depend on a hint. The audit reports what is wrong with the file.
    const { hints = [] } = (await hintsOf(course, lab, set, id).catch(ignoreUsageError)) ?? {};
    const fitting = new Set(
      hints
        .filter(({ patterns }) => patterns.some((pattern) => fits(symptom, pattern)))
        .map(({ hint }) => hint),
    );
    return fitting.size === 1 ? [...fitting][0] : undefined;
  };
}

/** The hints of the check `only`, or of all checks. */
export async function hintsOf(course: Course, lab: Lab, set: CaseSet, only?: string): Promise<Hints> {
  const isWanted = (check: string): boolean =>
    (only ?? check) === check && lab.checks.some(({ id, hidden }) => id === check && !hidden);
  const stored = join(lab.folder, HINTS_FILE);
  if (existsSync(stored))
    return {
      version: 1,
      hints: readYaml(stored, hintsSchema).data.hints.filter(({ check }) => isWanted(check)),
    };

  if (!learnt.has(lab)) learnt.set(lab, new Map());
  const known = learnt.get(lab) as Map<string, Promise<Pattern[]>>;
  const hints: Hints["hints"] = [];
  for (const mistake of hintedMistakes(lab)) {
    const { hint, caughtBy: check } = mistake;
    if (!isWanted(check)) continue;
    const patterns = await remember(known, digest([mistake, set]), () =>
      patternsFor(course, lab, mistake, set),
    );
    hints.push({ check, hint, patterns });
  }
  return { version: 1, hints };
}

function ignoreUsageError(error: unknown): undefined {
  if (error instanceof UsageError) return undefined;
  throw error;
}

async function patternsFor(course: Course, lab: Lab, mistake: Mistake, set: CaseSet): Promise<Pattern[]> {
  const folder = join(lab.folder, "solutions", mistake.solution ?? "");
  const right = mistake.solution
    ? courseProgram(course, lab, await readSubmission(folder, lab.limits), folder)
    : ownSources(course, lab);
  const sources = withMistake(right, mistake, (cause) => {
    throw new UsageError(`The mistake "${mistake.name}" of ${lab.id} no longer fits: ${cause}.`);
  });
  const complete = await withCases(course, lab, { set, isOnTrial: set === "open" });
  const symptoms: string[] = [];
  const knownHint: GradeOptions["knownHint"] = async (_, { credit, symptom }) =>
    void (credit < 1 && symptom && symptoms.push(symptom));
  const hasCases = lab.checks.some(({ id, judgedBy }) => id === mistake.caughtBy && judgedBy === "fixtures");
  for (const seed of hasCases ? SEEDS.slice(0, 1) : SEEDS)
    await gradeLab(complete, rulesOf(lab), sources, {
      seed,
      sandbox: noSandbox,
      pool: new Pool(),
      only: mistake.caughtBy,
      knownHint,
    });
  return patternsOf(symptoms);
}
