import { once, remember } from "../../base/collections.ts";
import { suggest } from "../../base/errors.ts";
import { allOrNothing, attempt, Failure, Undecided, type Verdict } from "../../checks/finding.ts";
import { judgeFixtures } from "../../checks/fixtures.ts";
import { Risks } from "../../checks/odds/risks.ts";
import type { Runner } from "../../checks/rules/runner.ts";
import type { LabState, Rule, Rules } from "../../checks/rules/tester.ts";
import { Waits } from "../../checks/rules/waits.ts";
import type { Item } from "../items.ts";
import type { Job } from "./messages.ts";

/** Returns the function that judges an item. Each is judged once, even if other checks ask how it went. */
export function createJudge(job: Job, rules: Rules, runner: Runner): (item: Item) => Promise<Verdict> {
  const { items, batch } = job;
  const verdicts = new Map<string, Promise<Verdict>>();
  const waits = new Waits();
  const sourceJudge = once(async () =>
    (await import("../../checks/source/check.ts")).sourceJudge({ ...job.sources, files: job.subject.files }),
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

  const decide = async (item: Item): Promise<Verdict> => {
    if (item.judgedBy === "source") return (await sourceJudge())(item.source ?? []);
    const order = { scope: item.id, isHidden: item.hidden, ignoresStderr: item.ignoreStderr };
    if (item.judgedBy === "fixtures")
      return judgeFixtures(item, { runner, order, batch, holds: (checkId) => holds(checkId, item.id) });
    const { Tester } = await import("../../checks/rules/tester.ts");
    const tester = new Tester(state, { order, id: item.id });
    const outcome = await attempt(tester.judge(rules[item.id] as Rule));
    if (!(outcome instanceof Failure)) return { ...allOrNothing([]), notes: tester.notes };
    const held = await Promise.all(item.needs.map((id) => holds(id, item.id)));
    const blockedBy = items.find(({ id }) => id === item.needs[held.indexOf(false)])?.title;
    return { ...allOrNothing([outcome.finding]), notes: tester.notes, blockedBy };
  };
  const judge = (item: Item): Promise<Verdict> =>
    remember(verdicts, item.id, () => decide(item).catch(leaveOpen));
  return judge;
}

function leaveOpen(error: unknown): Verdict {
  if (error instanceof Undecided) return { credit: 0, findings: [], undecided: error.message };
  throw error;
}
