import { once, remember } from "../base/collections.ts";
import { suggest } from "../base/errors.ts";
import { allOrNothing, attempt, Failure, type Verdict } from "../checks/finding.ts";
import type { Runner } from "../checks/rules/runner.ts";
import type { LabState, Rule, Rules } from "../checks/rules/tester.ts";
import { judgeTranscripts } from "../checks/transcript/check.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { type Item, itemsOf } from "./items.ts";

export interface Subject {
  lab: Lab;
  rules: Rules;
  sources: Sources;
  runner: Runner;
  concurrency: number;
}

/** Returns the function that judges an item. Each is judged once, even if other checks ask how it went. */
export function createJudge({
  lab,
  rules,
  sources,
  runner,
  concurrency,
}: Subject): (item: Item) => Promise<Verdict> {
  const items = itemsOf(lab);
  const verdicts = new Map<string, Promise<Verdict>>();
  const waitsFor = new Map<string, string[]>();
  const sourceJudge = once(async () => (await import("../checks/source/check.ts")).sourceJudge(sources));

  const leadsTo = (from: string, to: string): boolean =>
    from === to || (waitsFor.get(from) ?? []).some((next) => leadsTo(next, to));
  const holds = async (checkId: string, asker: string): Promise<boolean> => {
    const item = items.find(({ id }) => id === checkId);
    if (!item)
      throw new Error(
        `There is no check "${checkId}". ${suggest(
          checkId,
          items.map(({ id }) => id),
        )}`,
      );
    if (leadsTo(checkId, asker))
      throw new Error(`The checks "${asker}" and "${checkId}" wait for each other.`);
    waitsFor.set(asker, [...(waitsFor.get(asker) ?? []), checkId]);
    return item.isWithheld || item.judgedBy === "person" || (await judge(item)).credit === 1;
  };
  const state: LabState = { runner, concurrency, holds, sharedResults: new Map(), risk: 0 };

  const decide = async (item: Item): Promise<Verdict> => {
    if (item.judgedBy === "source") return (await sourceJudge())(item.source ?? []);
    if (item.judgedBy === "transcripts") {
      return judgeTranscripts(item, {
        runner,
        batch: lab.batch,
        holds: (checkId) => holds(checkId, item.id),
      });
    }
    const { Tester } = await import("../checks/rules/tester.ts");
    const tester = new Tester(state, item.id);
    const outcome = await attempt((async () => (rules[item.id] as Rule)(tester))());
    return { ...allOrNothing(outcome instanceof Failure ? [outcome.finding] : []), notes: tester.notes };
  };
  const judge = (item: Item): Promise<Verdict> => remember(verdicts, item.id, () => decide(item));
  return judge;
}
