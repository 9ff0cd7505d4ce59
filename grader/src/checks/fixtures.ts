// Runs the transcripts and calls of a check.
import pMap from "p-map";
import type { Call } from "../course/calls.ts";
import { type Check, type Fixture, isCallsFile } from "../course/lab.ts";
import { hasFacts, type Transcript } from "../course/transcript.ts";
import type { Observation } from "../dialogue/case.ts";
import type { Turn } from "../dialogue/turn.ts";
import { failuresOfCalls } from "./calls/batch.ts";
import { type FailedAmong, type Result, verdictOnCases } from "./cases.ts";
import type { Trials } from "./facts/trials.ts";
import { attempt, Failure, NotFound, type Verdict } from "./finding.ts";
import type { Order, Runner } from "./rules/runner.ts";
import { caseOf, judgeTranscript } from "./transcript/judge.ts";

export interface Context {
  runner: Runner;
  /** What all of the check's runs have in common. */
  order: Order;
  batch: boolean;
  trials: Trials;
  /** The lab's other transcripts that have facts. They show which of a program's text is wording. */
  witnesses: { transcript: Transcript; order: Order }[];
  failedAmong: FailedAmong;
}

/** With fewer cases than this, a check borrows some to learn the wording from. */
const ENOUGH_TO_LEARN = 8;

export async function judgeFixtures(check: Check, context: Context): Promise<Verdict> {
  const first = await verdictOn(check.fixtures, check, context);
  if (first.credit === 1 || check.alternative.length === 0) return first;
  const second = await verdictOn(check.alternative, check, context);

  return second.credit === 1 || (first.isAbsent && second.hasAnswered) ? second : first;
}

async function verdictOn(
  fixtures: Fixture[],
  check: Check,
  context: Context,
): Promise<Verdict & { isAbsent: boolean; hasAnswered: boolean }> {
  const leaks: Failure[] = [];
  const groups = await Promise.all([
    resultsOfTranscripts(
      fixtures.flatMap((one) => (isCallsFile(one) ? [] : one)),
      check,
      context,
    ),
    resultsOfCalls(fixtures, check, context, leaks),
  ]);
  const results = groups.flat();
  const verdict = await verdictOnCases(results, { ...check, batch: context.batch }, context.failedAmong);
  return {
    ...verdict,
    isAbsent: results.every(({ failure }) => failure instanceof NotFound),
    hasAnswered:
      verdict.credit > 0 ||
      results.some(({ failure }) => failure?.finding.dialogue?.some(({ mark }) => mark)),
    ...(leaks[0] && { warning: leakWarning(leaks[0], check.hidden) }),
  };
}

async function resultsOfTranscripts(
  transcripts: Transcript[],
  check: Check,
  context: Context,
): Promise<Result[]> {
  const { runner, order, batch, trials, witnesses } = context;
  const reading = { ...check, batch };
  if (check.strictness !== "facts" || transcripts.length === 0) {
    const examine = async (fixture: Transcript): Promise<Result> => {
      const result: Result = { fixture };
      const judge = (seen: Observation): Failure | undefined => {
        result.failure = judgeTranscript(fixture, seen, reading, runner.subject);
        result.seen = result.failure && seen;
        return result.failure;
      };
      await attempt(runner.examine({ ...order, ...caseOf(fixture, batch) }, fixture.name, judge));
      return result;
    };
    return Promise.all(transcripts.map(examine));
  }

  const others = witnesses.filter(
    ({ transcript }) => !transcripts.some(({ name }) => name === transcript.name),
  );
  const borrowed = transcripts.length < ENOUGH_TO_LEARN ? others.slice(0, 2 * ENOUGH_TO_LEARN) : [];
  const all = [...transcripts.map((transcript) => ({ transcript, order })), ...borrowed];
  const [{ judgeFacts }, tried] = await Promise.all([
    import("./facts/judge.ts"),
    pMap(all, (one) => trials.of(one.transcript, one.order), { concurrency: runner.concurrency + 1 }),
  ]);
  const made = tried.filter((trial) => trial !== undefined);
  const failures = new Map(
    judgeFacts(made, reading, runner.subject).map((failure, index) => [
      made[index]?.transcript.name,
      failure,
    ]),
  );
  const untried =
    [...failures.values()].find(Boolean) ??
    new Failure({
      message: "Your program hangs in every run, so this check was not tried.",
      breakdown: "loop",
    });
  const results = transcripts.map((fixture) => ({
    fixture,
    failure: failures.has(fixture.name) ? failures.get(fixture.name) : untried,
  }));
  return borrowed.length > 0 && results.every(isRightHere)
    ? transcripts.map((fixture) => ({ fixture }))
    : results;
}

/** Passes a case if only a borrowed case shows the mistake, since that case's own check takes the points off. */
function isRightHere({ failure }: Result): boolean {
  return (
    !failure || (!!failure.isLucky && failure.credit > 0 && failure.finding.fallsOutOfStep === undefined)
  );
}

async function resultsOfCalls(
  fixtures: Fixture[],
  check: Check,
  { runner, order }: Context,
  leaks: Failure[],
): Promise<Result[]> {
  const all = fixtures
    .filter(isCallsFile)
    .flatMap((fixture) => fixture.cases.map((calls) => ({ fixture, calls })));
  const passed = new Map<Call[], Turn[]>();
  // Printed text that has no facts at all can only be compared as it is.
  const readsFacts =
    check.strictness === "facts" &&
    hasFacts(all.flatMap(({ calls }) => calls.flatMap(({ prints }) => prints ?? [])));
  const comparison =
    check.strictness === "facts" && !readsFacts ? { ...check, strictness: "normal" as const } : check;
  const failures = await failuresOfCalls(
    all.map(({ calls }) => calls),
    comparison,
    runner,
    order,
    {
      onPass: (calls, turns) => passed.set(calls, turns),
      onLeak: (failure) => leaks.push(failure),
    },
  );
  const printing = [...passed].filter(([calls]) => readsFacts && calls.some(({ prints }) => prints));
  const misprints =
    printing.length > 0
      ? (await import("./facts/judge.ts")).judgePrintedFacts(printing, check, runner.subject)
      : [];
  const misprintOf = new Map(printing.map(([calls], index) => [calls, misprints[index]]));
  return all.map(({ fixture, calls }, index) => ({
    fixture,
    calls,
    failure: failures[index] ?? misprintOf.get(calls),
  }));
}

function leakWarning({ message }: Failure, isHidden: boolean): string {
  const warning =
    "A test passed on its own, but failed after other calls. Does a global variable keep its value from an earlier call?";
  return isHidden ? warning : `${warning} After other calls, ${message}`;
}
