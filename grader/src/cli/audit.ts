import { type AuditOptions, auditLab, specimensOf } from "../authoring/audit/audit.ts";
import { describeFacts } from "../authoring/audit/facts.ts";
import { type MutationResult, mutateLab } from "../authoring/audit/mutate.ts";
import { tally } from "../base/collections.ts";
import { suggest, UsageError } from "../base/errors.ts";
import { DEFAULT_SEED } from "../base/seed.ts";
import { plural, printable } from "../base/text.ts";
import { loadCourse, selectLabs } from "../course/course.ts";
import { Pool } from "../dialogue/pool.ts";
import { withCases } from "../generate/cases.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { paletteFor } from "../report/palette.ts";
import { showProgress } from "../report/progress.ts";

const DEFAULT_SEEDS = 3;

interface AuditFlags {
  course?: string;
  seed?: number;
  seeds?: number;
  quick?: boolean;
  language?: string[];
  mutate?: boolean;
}

export async function auditCommand(names: string[], flags: AuditFlags): Promise<void> {
  const course = loadCourse(flags.course);
  const known: string[] = LANGUAGES.map(({ id }) => id);
  const unknown = flags.language?.find((id) => !known.includes(id));
  if (unknown) throw new UsageError(`There is no language "${unknown}". ${suggest(unknown, known)}`);
  const options: AuditOptions = {
    pool: new Pool(),
    firstSeed: flags.seed ?? DEFAULT_SEED,
    seeds: flags.seeds ?? (flags.quick ? 1 : DEFAULT_SEEDS),
    quick: flags.quick,
    languages: flags.language,
  };
  const { green, red, dim } = paletteFor(process.stdout);

  const labs = selectLabs(course, names);
  for (const [index, lab] of labs.entries()) {
    const specimens = await specimensOf(course, lab, options);
    const unit = `programs of ${lab.id}${labs.length > 1 ? ` (lab ${index + 1} of ${labs.length})` : ""}`;
    const progress = showProgress(specimens.length, { unit, isLong: !flags.quick });
    const problems = await auditLab(course, lab, specimens, options, progress.advance).finally(
      progress.finish,
    );
    const tried = [...tally(specimens.flatMap(({ role }) => (role === "rewording" ? [] : role)))].map(
      ([role, count]) => plural(count, role),
    );
    console.log(
      `${problems.length === 0 ? green("✓") : red("✗")} ${lab.id}: ${tried.join(", ")}, on ${plural(options.seeds, "seed")}`,
    );
    const facts = describeFacts(await withCases(course, lab, { set: "open" }));
    for (const line of facts) console.log(dim(`    ${printable(line)}`));
    for (const problem of problems) console.log(`    ${printable(problem)}`);
    if (problems.length > 0) process.exitCode = 1;
    else if (flags.mutate) showMutants(await mutateLab(course, lab, options));
  }
}

/** Survivors leave the exit status alone: many change nothing, or nothing that the lab grades. */
function showMutants(results: MutationResult[]): void {
  const fates = [...tally(results.map(({ fate }) => fate))].map(([fate, count]) => `${count} ${fate}`);
  console.log(`  ${plural(results.length, "mutant")}: ${fates.join(", ")}`);
  for (const { fate, diff } of results) {
    if (fate === "caught" || fate === "does not compile") continue;
    console.log(`\n${printable(diff).replace("\n", `  (${fate})\n`).replace(/^/gm, "    ")}`);
    if (fate === "breaks the rules") process.exitCode = 1;
  }
  console.log();
}
