import pMap from "p-map";
import { messageOf, UsageError } from "../base/errors.ts";
import { deriveSeed } from "../base/seed.ts";
import { codeAt } from "../base/source-file.ts";
import { printable } from "../base/text.ts";
import { allOrNothing } from "../checks/finding.ts";
import { Runner } from "../checks/rules/runner.ts";
import type { Rules } from "../checks/rules/tester.ts";
import type { Lab } from "../course/lab.ts";
import type { Pool } from "../dialogue/pool.ts";
import type { Sandbox } from "../dialogue/sandbox/sandbox.ts";
import type { Turn } from "../dialogue/turn.ts";
import type { CompileError, Sources } from "../languages/language.ts";
import { type Item, itemsOf, scored, unjudged } from "./items.ts";
import { createJudge } from "./judge.ts";
import { type CheckReport, type LabReport, totalOf } from "./report.ts";

export interface GradeOptions {
  seed: number;
  sandbox: Sandbox;
  pool: Pool;
  /** The one check to run. */
  only?: string;
  /** Puts the evidence of hidden checks into the report, which must then stay away from students. */
  showHidden?: boolean;
  /** Folders of installed packages that the program may import; only for one's own workspace. */
  packageFolders?: string[];
  /** Judges the checks one by one, and skips the rest after the first that fails. */
  failFast?: boolean;
  onCheckDone?(): void;
  /** Told of each run of a program when it is over. */
  onRun?(turns: Turn[]): void;
}

export function selectedItems(lab: Lab, only: string | undefined): Item[] {
  return itemsOf(lab).filter(({ id, checkId }) => only === undefined || only === id || only === checkId);
}

export function labReport(lab: Lab, checks: CheckReport[], details: Partial<LabReport>): LabReport {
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

/** Builds one program and runs the lab's checks on it. A fault of ours gives the status "error", never a zero. */
export async function gradeLab(
  lab: Lab,
  rules: Promise<Rules>,
  sources: Sources,
  options: GradeOptions,
): Promise<LabReport> {
  const { pool, only, failFast, showHidden = false, packageFolders = [] } = options;
  const items = selectedItems(lab, only);
  const about = { language: sources.language.id, entry: sources.entry.path };
  const cell = options.sandbox.openCell(lab.limits);
  let runner: Runner | undefined;
  try {
    await sources.language.requireToolchain();
    const built = await pool.run(() =>
      sources.language.build(sources, { cell, limits: lab.limits, packageFolders }),
    );
    if (!("command" in built))
      return labReport(lab, notCompiled(items, built, sources, cell.isConfined), {
        ...about,
        doesNotCompile: true,
      });

    const program = { ...built, cell, limits: lab.limits, terminal: lab.terminal };
    runner = new Runner(program, sources.files, pool, deriveSeed(options.seed, lab.id));
    runner.onRun = options.onRun;
    const judge = createJudge({ lab, rules: await rules, sources, runner, concurrency: pool.size });
    let isDecided = false;
    const checkItem = async (item: Item): Promise<CheckReport> => {
      const isJudged = item.judgedBy !== "person" && !item.isWithheld && !isDecided;
      const report = isJudged
        ? scored(item, await judge(item).catch(blame(item)), showHidden)
        : unjudged(item, "Not run.");
      if (failFast && report.status === "failed") isDecided = true;
      options.onCheckDone?.();
      return report;
    };
    const checks = await pMap(items, checkItem, { concurrency: failFast ? 1 : Infinity });
    const ranWrong = !failFast && checks.some(({ status, kind }) => status === "failed" && kind !== "source");
    return labReport(lab, checks, ranWrong ? { ...about, replayable: await runner.isReplayable() } : about);
  } catch (error) {
    const cause = printable(messageOf(error));
    const message =
      error instanceof UsageError ? cause : `The grader failed, through no fault of the program. ${cause}`;
    return ungradedLab(lab, only, { ...about, status: "error", message });
  } finally {
    await runner?.close();
    cell.close();
  }
}

function blame(item: Item): (error: unknown) => never {
  return (error) => {
    if (error instanceof UsageError) throw error;
    throw new Error(`In the check "${item.id}": ${messageOf(error)}`);
  };
}

/** One failure with the compiler's message; the other checks are skipped. */
function notCompiled(
  items: Item[],
  error: CompileError,
  sources: Sources,
  isSubmission: boolean,
): CheckReport[] {
  const { message, place, missingPackage } = error;
  if (missingPackage && isSubmission) {
    throw new UsageError(
      `The program imports the package "${missingPackage}", which is not in the submission. It needs a person's look.`,
    );
  }
  const finding = {
    message: printable(
      `Your program does not compile. ${place ? `${place.file}:${place.line}: ` : ""}${message}`,
    ),
    code: place && codeAt(place, sources.files),
  };
  const runnable = items.filter((item) => item.judgedBy !== "person" && !item.isWithheld);
  const blamed =
    runnable.find((item) => item.source?.some(({ rule }) => rule === "compiles")) ??
    runnable.find(({ kind }) => kind === "behaviour") ??
    runnable[0];
  const hint = "Nothing else in this lab can be checked until it compiles.";
  return items.map((item) =>
    item === blamed
      ? scored({ ...item, hint }, allOrNothing([finding]), true)
      : unjudged(item, "Not run, because the program does not compile."),
  );
}
