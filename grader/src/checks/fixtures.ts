import pMap from "p-map";
import { answerOf, type Call } from "../course/calls.ts";
import { type Check, type Fixture, isCallsFile } from "../course/lab.ts";
import { hasFacts, sectionsOf, type Transcript, typedIn } from "../course/transcript.ts";
import type { Turn } from "../dialogue/turn.ts";
import { failuresOfCalls } from "./calls/batch.ts";
import type { Trials } from "./facts/trials.ts";
import { attempt, Failure, type Finding, NotFound, type Verdict } from "./finding.ts";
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
  holds(checkId: string): Promise<boolean>;
}

interface Result {
  fixture: Fixture;
  /** The case, of a file that has several. */
  calls?: Call[];
  failure?: Failure;
}

const MAX_CALL_FINDINGS = 10;
/** With fewer cases than this, a check borrows some to learn the wording from. */
const ENOUGH_TO_LEARN = 8;
/** If fewer of its cases pass, more is wrong than the mistake that a needed check has charged for. */
const MIN_SHARE_TO_EXCUSE = 1 / 3;
/** In a program that is surely wrong, so few doubtful cases are not worth a person's time. */
const MAX_SHARE_IN_DOUBT = 0.1;

/** Each case is worth the same. One that fails through a mistake already charged elsewhere does not count. */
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
  const failed = results.filter(({ failure }) => failure);
  const passed = isLuck(results) ? 0 : results.length - failed.length;

  const isBlocked = async (needs: string[]): Promise<boolean> =>
    (await Promise.all(needs.map(context.holds))).includes(false);
  const shared = passed >= MIN_SHARE_TO_EXCUSE * results.length ? check.needs : [];
  const excused = await Promise.all(
    failed.map(({ fixture }) => passed > 0 && isBlocked([...fixture.needs, ...shared])),
  );
  const counted = failed.filter((_, index) => !excused[index]);

  const of = results.length - failed.length + counted.length;
  const sure = counted.filter(({ failure }) => !failure?.finding.unsure);
  const isSettled = sure.length > 0 && counted.length - sure.length <= MAX_SHARE_IN_DOUBT * of;
  const hasManyCases = fixtures.some((fixture) => isCallsFile(fixture) || fixture.isGenerated);
  return {
    credit: passed / of,
    findings: worthShowing(isSettled ? sure : counted),
    isAbsent: results.every(({ failure }) => failure instanceof NotFound),
    hasAnswered:
      passed > 0 || failed.some(({ failure }) => failure?.finding.dialogue?.some(({ mark }) => mark)),
    ...(leaks[0] && { warning: leakWarning(leaks[0], check.hidden) }),
    ...(hasManyCases && { cases: { passed, of } }),
  };
}

/** A stub that always gives one answer is right in some generated cases, and has earned nothing by that. */
function isLuck(results: Result[]): boolean {
  const passed = results.filter(({ failure }) => !failure);
  const answers = new Set(
    passed.map(({ fixture, calls }) => (calls ? answerOf(calls) : factsOf(fixture as Transcript))),
  );
  return answers.size === 1 && results.some(({ fixture, failure }) => failure && fixture.isGenerated);
}

function factsOf(transcript: Transcript): string {
  const lines = sectionsOf(transcript).flatMap((section) => section.lines);
  const facts = lines.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.kind === "literal" && part.fact ? part.text : [])),
  );
  return JSON.stringify([facts, transcript.exitStatus]);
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
      const outcome = await attempt(
        runner.examine({ ...order, ...caseOf(fixture, batch) }, fixture.name, (seen) =>
          judgeTranscript(fixture, seen, reading, runner.subject),
        ),
      );
      return { fixture, failure: outcome instanceof Failure ? outcome : undefined };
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
    new Failure({ message: "Your program hangs in every run, so this check was not tried." });
  return transcripts.map((fixture) => ({
    fixture,
    failure: failures.has(fixture.name) ? failures.get(fixture.name) : untried,
  }));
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
    "A case passed only in a process of its own. Does a global variable keep what an earlier call left?";
  return isHidden ? warning : `${warning} After other calls, ${message}`;
}

/** The clearest first. Of failed calls a few, with different functions and messages; of generated cases, the smallest. */
function worthShowing(results: Result[]): Finding[] {
  const clarity = ({ failure }: Result): number => (failure?.finding.unsure ? 0 : failure?.isLucky ? 1 : 2);
  const sorted = results.toSorted((a, b) => clarity(b) - clarity(a));
  const firstOfEach = (some: Result[], key: (finding: Finding) => unknown): Result[] => {
    const seen = new Set();
    return some.filter(
      ({ failure }) => failure && !seen.has(key(failure.finding)) && seen.add(key(failure.finding)),
    );
  };
  const ofCalls = sorted.filter(({ fixture }) => isCallsFile(fixture));
  const ofRuns = sorted.filter(({ fixture }) => !isCallsFile(fixture));
  const calls = new Set([
    ...firstOfEach(ofCalls, ({ called, unsure }) => `${called} ${unsure}`),
    ...firstOfEach(
      ofCalls.filter(({ fixture }) => !fixture.isGenerated),
      ({ message }) => message,
    ),
  ]);
  return [
    ...ofRuns.filter(({ fixture }) => !fixture.isGenerated),
    ...firstOfEach(
      ofRuns.filter(({ fixture }) => fixture.isGenerated),
      ({ unsure }) => unsure,
    ),
    ...[...calls].slice(0, MAX_CALL_FINDINGS),
  ].map(findingOf);
}

function findingOf({ fixture, failure }: Result): Finding {
  const { line, ...finding } = (failure as Failure).finding;
  if (!fixture.isGenerated)
    return { ...finding, ...(line !== undefined && { line }), transcript: fixture.name };
  const typed = isCallsFile(fixture) ? [] : typedIn(fixture.steps);
  return typed.length > 0 ? { ...finding, input: typed } : finding;
}
