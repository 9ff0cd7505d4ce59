import { type Check, isCallsFile } from "../course/lab.ts";
import type { Transcript } from "../course/transcript.ts";
import { failuresOfCalls } from "./calls/batch.ts";
import { attempt, Failure, type Finding, type Verdict } from "./finding.ts";
import type { Order, Runner } from "./rules/runner.ts";
import { caseOf, judgeTranscript } from "./transcript/judge.ts";

interface Context {
  runner: Runner;
  /** What all of the check's runs have in common. */
  order: Order;
  batch: boolean;
  holds(checkId: string): Promise<boolean>;
}

const MAX_CALL_FINDINGS = 10;

/** Each case is worth the same. One that fails through a mistake already charged elsewhere does not count. */
export async function judgeFixtures(
  check: Check,
  { runner, order, batch, holds }: Context,
): Promise<Verdict> {
  const failureOf = async (transcript: Transcript): Promise<Failure | undefined> => {
    const reading = { ...check, batch };
    const outcome = await attempt(
      runner.examine({ ...order, ...caseOf(transcript, batch) }, transcript.name, (seen) =>
        judgeTranscript(transcript, seen, reading, runner.subject),
      ),
    );
    return outcome instanceof Failure ? outcome : undefined;
  };
  const cases = check.fixtures.filter(isCallsFile).flatMap((file) => file.cases);
  const leaks: Failure[] = [];
  const ofCalls = failuresOfCalls(cases, check, runner, order, (failure) => leaks.push(failure));
  const indexOf = new Map(cases.map((calls, index) => [calls, index]));

  const byFixture = await Promise.all(
    check.fixtures.map(async (fixture) => {
      const failures = isCallsFile(fixture)
        ? await ofCalls.then((all) => fixture.cases.map((calls) => all[indexOf.get(calls) as number]))
        : [await failureOf(fixture)];
      const isExcused =
        failures.some(Boolean) && (await Promise.all(fixture.needs.map(holds))).includes(false);
      return failures.map((failure) => ({
        finding: failure && { ...failure.finding, transcript: fixture.name },
        isExcused: failure && isExcused,
      }));
    }),
  );
  const results = byFixture.flat();
  const passed = results.filter(({ finding }) => !finding).length;
  const counted = passed > 0 ? results.filter(({ isExcused }) => !isExcused) : results;
  return {
    credit: passed / counted.length,
    findings: worthShowing(counted.flatMap(({ finding }) => finding ?? [])),
    ...(leaks[0] && { warning: leakWarning(leaks[0], check.hidden) }),
    ...(cases.length > 0 && { cases: { passed, of: counted.length } }),
  };
}

function leakWarning({ message }: Failure, isHidden: boolean): string {
  const warning =
    "A case passed only in a process of its own. Does a global variable keep what an earlier call left?";
  return isHidden ? warning : `${warning} After other calls, ${message}`;
}

/** Of the failed calls, a few with different messages, and those of different functions first. */
function worthShowing(findings: Finding[]): Finding[] {
  const ofCalls = findings.filter(({ line }) => line !== undefined);
  const firstOfEach = (key: (finding: Finding) => unknown): Finding[] => {
    const seen = new Set();
    return ofCalls.filter((finding) => !seen.has(key(finding)) && seen.add(key(finding)));
  };
  const shown = new Set([...firstOfEach(({ called }) => called), ...firstOfEach(({ message }) => message)]);
  return [...findings.filter(({ line }) => line === undefined), ...[...shown].slice(0, MAX_CALL_FINDINGS)];
}
