import { messageOf, NeedsAPerson, UsageError } from "../base/errors.ts";
import { deriveSeed } from "../base/seed.ts";
import { printable } from "../base/text.ts";
import { subjectOf } from "../checks/breakdown.ts";
import type { Verdict } from "../checks/finding.ts";
import type { LoadedRules } from "../checks/rules/load.ts";
import type { Lab } from "../course/lab.ts";
import type { Pool } from "../dialogue/pool.ts";
import type { Program } from "../dialogue/program.ts";
import { isDirect, type Route } from "../dialogue/route.ts";
import type { Enclosure, Sandbox } from "../dialogue/sandbox/sandbox.ts";
import type { Turn } from "../dialogue/turn.ts";
import type { Sources } from "../languages/language.ts";
import { buildProgram } from "../submission/build.ts";
import { pathOf } from "../submission/programs.ts";
import { type Item, isJudged, itemsOf, scored, sureIfNothingWorks, unjudged } from "./items.ts";
import { type Judge, withJudge } from "./judge/judge.ts";
import type { Job } from "./judge/messages.ts";
import { type Judgement, judgeProgram } from "./judge-program.ts";
import { notCompiled } from "./not-compiled.ts";
import { type CheckReport, type LabReport, totalOf } from "./report.ts";
import { withSuspicions } from "./suspicions.ts";

export interface GradeOptions {
  seed: number;
  sandbox: Sandbox;
  pool: Pool;
  /** The one check to run. */
  only?: string;
  /** Puts the evidence of hidden checks into the report, which must then stay away from students. */
  showHidden?: boolean;
  /** Stops at the first failed check, and skips shrinking the input and replaying the run. */
  failFast?: boolean;
  reword?: Program["reword"];
  /** The input that gets past a menu to the lab, from --entry. Without it, the grader looks for a route itself. */
  route?: Route;
  /** Gives the hint of a known mistake that fails in just this way. */
  knownHint?(item: Item, verdict: Verdict): Promise<string | undefined>;
  onCheckDone?(): void;
  /** Called after each run of a program. */
  onRun?(turns: Turn[]): void;
}

export function selectedItems(lab: Lab, only: string | undefined): Item[] {
  return itemsOf(lab).filter(({ id, checkId }) => only === undefined || only === id || only === checkId);
}

function labReport(lab: Lab, checks: CheckReport[], details: Partial<LabReport>): LabReport {
  return {
    id: lab.id,
    title: lab.title,
    language: null,
    status: "graded",
    ...details,
    score: totalOf(checks, ({ score }) => score),
    pending: totalOf(checks, ({ status, max }) => (status === "pending" ? max : 0)),
    max: totalOf(checks, ({ max }) => max),
    checks,
  };
}

/** A lab whose checks could not be run. */
export function ungradedLab(lab: Lab, only: string | undefined, details: Partial<LabReport>): LabReport {
  const checks = selectedItems(lab, only).map((item) => unjudged(item, "Not run."));
  return labReport(lab, checks, details);
}

/** A whole report, cut down to the one check. */
export function narrowed(lab: Lab, report: LabReport, only: string | undefined): LabReport {
  const ids = selectedItems(lab, only).map(({ id }) => id);
  return labReport(
    lab,
    report.checks.filter(({ id }) => ids.includes(id)),
    report,
  );
}

/** Builds one program and runs the lab's checks on it. A fault of ours gives the status "error", never a zero. */
export async function gradeLab(
  lab: Lab,
  rules: Promise<LoadedRules>,
  sources: Sources,
  options: GradeOptions,
): Promise<LabReport> {
  const about = { language: sources.language.id, entry: pathOf(sources) };
  try {
    await sources.language.requireToolchain(lab.setup);
    const judged = await withJudge(async (judge) => {
      const enclosure = options.sandbox.openEnclosure(lab.limits);
      return buildAndJudge({ lab, rules, sources, judge, enclosure }, options).finally(() =>
        enclosure.close(),
      );
    });
    // A hint may need a known mistake graded, so the judge must be free by now.
    const { checks, ...details } =
      "verdicts" in judged ? await reportOf(lab, sources, judged, options) : judged;
    return labReport(lab, checks, { ...about, ...details });
  } catch (error) {
    return ungradedLab(lab, options.only, { ...about, status: "error", message: whyNotGraded(error) });
  }
}

function whyNotGraded(error: unknown): string {
  const cause = printable(messageOf(error));
  if (error instanceof NeedsAPerson) return `${cause} It needs a person's look.`;
  return error instanceof UsageError ? cause : `The grader failed, through no fault of the program. ${cause}`;
}

interface Grading {
  lab: Lab;
  rules: Promise<LoadedRules>;
  sources: Sources;
  judge: Judge;
  enclosure: Enclosure;
}

type Reported = Partial<LabReport> & { checks: CheckReport[] };

async function buildAndJudge(
  { lab, rules, sources, judge, enclosure }: Grading,
  options: GradeOptions,
): Promise<Judgement | Reported> {
  const { pool, only, failFast = false } = options;
  const items = selectedItems(lab, only);
  const built = await pool.run(() => buildProgram(lab, sources, enclosure));
  if (!("command" in built)) return notCompiled(items, built, sources);

  const job: Job = {
    items: itemsOf(lab),
    wanted: items.filter(isJudged).map(({ id }) => id),
    failFast,
    batch: lab.batch,
    subject: subjectOf(lab, sources),
    bundles: (await rules).bundles,
    sources: {
      language: sources.language.id,
      packages: sources.packages,
    },
    seed: deriveSeed(options.seed, lab.id),
    concurrency: pool.size,
  };
  return judgeProgram(built, { lab, sources, judge, job, options });
}

async function reportOf(
  lab: Lab,
  sources: Sources,
  { route, verdicts, replayable, suspicions }: Judgement,
  options: GradeOptions,
): Promise<Reported> {
  const { only, showHidden = false, onCheckDone } = options;
  const reports: CheckReport[] = [];
  for (const item of selectedItems(lab, only)) {
    const verdict = verdicts.get(item.id);
    if (!verdict) onCheckDone?.();
    const hint = verdict && (await options.knownHint?.(item, verdict));
    reports.push(
      verdict
        ? scored(item, verdict, { showHidden, language: sources.language, hint })
        : unjudged(item, "Not run."),
    );
  }
  const checks = withSuspicions(
    only === undefined ? sureIfNothingWorks(reports) : reports,
    suspicions,
    sources,
  );
  return { checks, ...(!isDirect(route) && { route }), ...(replayable !== undefined && { replayable }) };
}
