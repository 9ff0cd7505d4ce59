import { once, remember } from "../../base/collections.ts";
import { suggest } from "../../base/errors.ts";
import type { FailedAmong } from "../../checks/cases.ts";
import { Trials } from "../../checks/facts/trials.ts";
import { allOrNothing, attempt, Failure, Undecided, type Verdict } from "../../checks/finding.ts";
import { type Context, judgeFixtures } from "../../checks/fixtures.ts";
import { Risks } from "../../checks/odds/risks.ts";
import type { Order, Runner } from "../../checks/rules/runner.ts";
import type { LabState, Rule, Rules } from "../../checks/rules/tester.ts";
import { Waits } from "../../checks/rules/waits.ts";
import { wrongAnswerOf } from "../../checks/symptom.ts";
import { isCallsFile } from "../../course/lab.ts";
import { marksFacts } from "../../course/transcript.ts";
import type { Item } from "../items.ts";
import type { Job } from "./messages.ts";

/** Returns the function that judges an item. Each is judged once, even if other checks ask how it went. */
export function createJudge(job: Job, rules: Rules, runner: Runner): (item: Item) => Promise<Verdict> {
  const { items, batch } = job;
  const verdicts = new Map<string, Promise<Verdict>>();
  const waits = new Waits();
  const trials = new Trials(runner, batch);
  const sourceJudge = once(async () =>
    (await import("../../checks/source/check.ts")).sourceJudge({
      ...job.sources,
      files: job.subject.files,
      functions: job.subject.functions,
    }),
  );

  const holds: LabState["holds"] = async (checkId, asker) => {
    const item = items.find(({ id }) => id === checkId);
    const ids = items.map(({ id }) => id);
    if (!item) throw new Error(`There is no check "${checkId}". ${suggest(checkId, ids)}`);
    waits.add(asker, checkId);
    if (item.isWithheld || item.judgedBy === "person") return true;
    const { credit, undecided } = await judge(item);
    return credit === 1 || undecided !== undefined;
  };
  const risks = new Risks(items.filter(({ judgedBy }) => judgedBy === "rule").map(({ id }) => id));
  const state: LabState = { runner, risks, waits, holds, sharedResults: new Map() };

  const sourceRules = items.flatMap(({ source = [] }) => source);
  const decide = async (item: Item): Promise<Verdict> => {
    if (item.judgedBy === "source") return (await sourceJudge())(item.source ?? [], sourceRules);
    const order = orderOf(item);
    const failedAmong: FailedAmong = async (ids) => {
      const held = await Promise.all(ids.map((id) => holds(id, item.id)));
      return ids.flatMap((id, index) => (held[index] ? [] : items.filter((one) => one.id === id)));
    };
    if (item.judgedBy === "fixtures")
      return judgeFixtures(item, {
        runner,
        order,
        batch,
        trials,
        witnesses: witnessesFor(item, items),
        failedAmong,
      });

    const { Tester } = await import("../../checks/rules/tester.ts");
    const tester = new Tester(state, { order, id: item.id });
    const outcome = await attempt(tester.judge(rules[item.id] as Rule));
    const verdict =
      outcome instanceof Failure
        ? verdictOnRule(outcome, (await failedAmong(item.needs))[0]?.title)
        : allOrNothing([]);
    return { ...verdict, notes: tester.notes };
  };
  const judge = (item: Item): Promise<Verdict> =>
    remember(verdicts, item.id, () => decide(item).catch(leaveOpen));
  return judge;
}

/**
 * If a check in `needs` failed too, that may be the real cause, so the failure is unsure unless the rule set
 * `unsure: false`.
 */
function verdictOnRule(failure: Failure, failedNeed: string | undefined): Verdict {
  const { credit, creditIfRight, isOfASample, finding, others } = failure;
  const findings = [finding, ...others];
  const symptom = `${finding.message}\n${wrongAnswerOf(failure)}`;
  if (!failedNeed || findings.every(({ unsure }) => unsure === false))
    return { credit, creditIfRight, isOfASample, findings, symptom };
  return {
    credit,
    isOfASample,
    findings: findings.map((one) => ({ ...one, unsure: one.unsure ?? true })),
    blockedBy: failedNeed,
  };
}

function orderOf({ id, hidden, ignoreStderr }: Item): Order {
  return { scope: id, isHidden: hidden, ignoresStderr: ignoreStderr };
}

/**
 * Other checks' transcripts to learn the wording from. Visible checks get none from hidden checks. Fact
 * checks come first, since they are run anyway.
 */
function witnessesFor(item: Item, items: Item[]): Context["witnesses"] {
  if (item.strictness !== "facts") return [];
  const others = items
    .filter((other) => other !== item && (item.hidden || !other.hidden))
    .sort((a, b) => Number(b.strictness === "facts") - Number(a.strictness === "facts"));
  const all = others.flatMap((other) =>
    other.fixtures.flatMap((fixture) =>
      !isCallsFile(fixture) && marksFacts(fixture) ? { transcript: fixture, order: orderOf(other) } : [],
    ),
  );
  return all.filter(
    (one, index) => index === all.findIndex(({ transcript }) => transcript.name === one.transcript.name),
  );
}

function leaveOpen(error: unknown): Verdict {
  if (error instanceof Undecided) return { credit: 0, findings: [], undecided: error.message };
  throw error;
}
