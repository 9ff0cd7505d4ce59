// Many cases share a process. What fails there is tried again alone, since an earlier case may have left state behind.
import pMap from "p-map";
import { remember } from "../../base/collections.ts";
import type { Call } from "../../course/calls.ts";
import { isForm } from "../../course/value.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { attempt, Failure, NotFound, Timeout } from "../finding.ts";
import type { Order, Runner } from "../rules/runner.ts";
import type { Comparison } from "../transcript/tokens.ts";
import { failureToLoad, judgeCase, statementsOf } from "./judge.ts";

/** A function that has failed this often, just as it did alone, is wrong whatever state it keeps. */
const ENOUGH_CONFIRMED = 5;
/** For the later cases of a function that has been shown to hang. */
const SHORT_SECONDS = 0.2;
/** After so many of its cases have each ended a process, a function's other cases fail untried. */
const MAX_BREAKDOWNS = 20;

/** How the cases that call the same names have gone. */
interface History {
  confirmed: number;
  breakdowns: number;
  hangs: boolean;
  last?: Failure;
}

interface Listeners {
  onPass?(calls: Call[], turns: Turn[]): void;
  /** Told of a failure that went away in a fresh process. */
  onLeak?(failure: Failure): void;
}

/** For each case, its failure if it has one. */
export async function failuresOfCalls(
  cases: Call[][],
  comparison: Comparison,
  runner: Runner,
  order: Order,
  { onPass, onLeak }: Listeners = {},
): Promise<(Failure | undefined)[]> {
  const failures = new Map<Call[], Failure | undefined>();
  const histories = new Map<string, History>();
  const historyOf = (calls: Call[]): History =>
    remember(histories, namesCalledIn(calls), () => ({ confirmed: 0, breakdowns: 0, hangs: false }));
  const judge = (calls: Call[], turns: Turn[]): Failure | undefined => {
    const failure = judgeCase(calls, turns, comparison, runner.subject);
    if (!failure) onPass?.(calls, turns);
    return failure;
  };
  const orderFor = (some: Call[][]): Order => ({
    ...order,
    makesCalls: true,
    inputs: some.flatMap(statementsOf),
  });

  const confirm = async (calls: Call[], failure: Failure): Promise<Failure | undefined> => {
    const history = historyOf(calls);
    if (failure instanceof NotFound || history.confirmed >= ENOUGH_CONFIRMED) return failure;
    if (failure instanceof Timeout && history.hangs) return failure;
    const { turns } = await runner.observe(
      { ...orderFor([calls]), isRetry: failure instanceof Timeout },
      `alone ${cases.indexOf(calls)}`,
    );
    const alone = failureToLoad(turns[0] as Turn, runner.subject) ?? judge(calls, turns.slice(1));
    if (alone?.message === failure.message) history.confirmed++;
    if (!alone && !(failure instanceof Timeout)) onLeak?.(failure);
    history.hangs ||= alone instanceof Timeout;
    return alone;
  };

  for (let left = cases; left.length > 0; left = left.filter((calls) => !failures.has(calls))) {
    // Those that hang come last, so that the others keep their full time.
    const sound = left.filter((calls) => !historyOf(calls).hangs);
    const batch = sound.length > 0 ? sound : left;
    const shortened = sound.length > 0 ? {} : { turnSeconds: SHORT_SECONDS };
    let turns: Turn[] = [];
    const notLoaded = await attempt(
      runner.examine(
        { ...orderFor(batch), ...shortened },
        `from ${cases.indexOf(batch[0] as Call[])}`,
        (seen) => {
          turns = seen.turns;
          return failureToLoad(turns[0] as Turn, runner.subject);
        },
      ),
    );
    if (notLoaded instanceof Failure) {
      for (const calls of left)
        failures.set(calls, new Failure({ ...notLoaded.finding, line: calls[0]?.line }));
      break;
    }

    const failed = new Map<History, [Call[], Failure][]>();
    let position = 1;
    for (const calls of batch) {
      const own = turns.slice(position, position + calls.length);
      position += calls.length;
      if (own.length === 0) break;
      const failure = judge(calls, own);
      failures.set(calls, undefined);
      if (failure) remember(failed, historyOf(calls), () => []).push([calls, failure]);
      if (!own.at(-1)?.result) historyOf(calls).breakdowns++;
    }
    const confirmInOrder = async ([history, own]: [History, [Call[], Failure][]]): Promise<void> => {
      for (const [calls, failure] of own) {
        history.last = await confirm(calls, failure);
        failures.set(calls, history.last);
      }
    };
    await pMap(failed, confirmInOrder, { concurrency: runner.concurrency });

    for (const calls of left) {
      const { breakdowns, last } = historyOf(calls);
      if (!failures.has(calls) && last && breakdowns >= MAX_BREAKDOWNS) failures.set(calls, last);
    }
  }
  return cases.map((calls) => failures.get(calls));
}

function namesCalledIn(calls: Call[]): string {
  const names = calls.map(({ statement: { expression } }) => (isForm(expression) ? expression.text : ""));
  return [...new Set(names)].sort().join();
}
