// A judge: the process in which rules run and output is read. It does one job at a time, for as long as all goes well.
import { messageOf, NeedsAPerson } from "../../base/errors.ts";
import { Failure } from "../../checks/finding.ts";
import { Runner } from "../../checks/rules/runner.ts";
import type { Rules } from "../../checks/rules/tester.ts";
import type { Item } from "../items.ts";
import { createJudge } from "./checks.ts";
import type { FromJudge, Job, ToJudge } from "./messages.ts";
import { RemoteRuns } from "./remote-runs.ts";

// A rule's own line may lie below a reader's, and below those of fast-check.
Error.stackTraceLimit = 30;
// The grader keeps our stderr to itself, and an author who debugs a rule wants to see this.
Object.assign(console, { error: console.log, warn: console.log });

let current: { job: Job; runner: Runner } | undefined;
let hasFault = false;
const runs = new RemoteRuns(tell, holdOpen);

process.on("message", (message: ToJudge) => {
  if (message.kind === "answer") runs.receive(message);
  else work(message.job).catch(reportFault);
});
process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => reportFault(error));
process.on("unhandledRejection", (error) => reportFault(error));
process.on("beforeExit", () => {
  if (current?.runner.unblock()) setImmediate(holdOpen);
  else reportFault(new Error("A rule waits for something that never happens."));
});

function tell(message: FromJudge): void {
  process.send?.(message, () => {});
}

/** While a job awaits no answer, nothing holds the process open. So `beforeExit` finds one that is stuck. */
function holdOpen(): void {
  if (!current || hasFault || runs.isWaiting) process.channel?.ref();
  else process.channel?.unref();
}

async function work(job: Job): Promise<void> {
  const runner = new Runner(runs, job.subject, job.seed, job.concurrency, !job.failFast);
  current = { job, runner };
  holdOpen();

  const judge = createJudge(job, await rulesOf(job), runner);
  const passes = async (item: Item): Promise<boolean> => {
    const verdict = await judge(item).catch((error: unknown) => reportFault(error, item));
    tell({ kind: "verdict", id: item.id, verdict });
    return verdict.findings.length === 0;
  };
  const items = job.items.filter(({ id }) => job.wanted.includes(id));
  if (!job.failFast) await Promise.all(items.map(passes));
  else for (const item of items) if (!(await passes(item))) break;
  await runner.drain();

  current = undefined;
  holdOpen();
  if (!hasFault) tell({ kind: "done" });
}

/** Evaluated for each job, so that a variable in rules.ts carries nothing from one student to the next. */
async function rulesOf({ bundles }: Job): Promise<Rules> {
  if (bundles.length === 0) return {};
  const { evaluate } = await import("../../checks/rules/evaluate.ts");
  return Object.assign({}, ...(await Promise.all(bundles.map(evaluate))));
}

/** Never returns: the grader ends a judge that has had a fault. */
async function reportFault(error: unknown, item?: Item): Promise<never> {
  const bundles = current?.job.bundles ?? [];
  hasFault = true;
  holdOpen();
  const place = (await import("../../checks/rules/evaluate.ts")).placeInRules(error, bundles);
  const needsAPerson = error instanceof NeedsAPerson;
  const parts = [
    item && !needsAPerson && `In the check "${item.id}"`,
    place && `${place.file}:${place.line}`,
    error instanceof Failure ? 'Nothing waits for this failure. Is an "await" missing?' : messageOf(error),
  ];
  tell({ kind: "fault", message: parts.filter(Boolean).join(": "), needsAPerson });
  return new Promise(() => {});
}
