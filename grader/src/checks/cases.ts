// From the results of a check's cases to its verdict.
import { answerOf, type Call } from "../course/calls.ts";
import { type Check, type Fixture, isCallsFile } from "../course/lab.ts";
import { hasFacts, sectionsOf, shownLine, type Transcript, typedIn } from "../course/transcript.ts";
import type { Observation } from "../dialogue/case.ts";
import { creditIfRightOf, creditOf, isLuck } from "./credit.ts";
import { quote } from "./excerpt.ts";
import type { Failure, Finding, Verdict } from "./finding.ts";
import { wrongAnswerOf } from "./symptom.ts";
import { type Compared, creditByLines } from "./transcript/format.ts";
import type { Reading } from "./transcript/judge.ts";

export interface Result {
  fixture: Fixture;
  /** The case, of a file that has several. */
  calls?: Call[];
  /** The run, of a transcript whose text was wrong. */
  seen?: Observation;
  failure?: Failure;
}

/** Gives those of the checks that have failed. */
export type FailedAmong = (checkIds: string[]) => Promise<Blocker[]>;
type Blocker = Pick<Check, "title" | "addition">;

const MAX_CALL_FINDINGS = 10;
const MAX_LINES_NAMED = 3;
/** A failed check in `needs` excuses failures here only if at least this share of the cases pass. */
const MIN_SHARE_TO_EXCUSE = 1 / 3;
/** If a program is clearly wrong, this small a share of unsure cases is not worth a review. */
const MAX_SHARE_IN_DOUBT = 0.1;
/** Any program that prints numbers may get a few of them right. */
const MAX_CREDIT_BY_CHANCE = 0.05;

/** A student whose program gets this many cases right will wonder why none counts. */
const MIN_LUCK_EXPLAINED = 3;
const ONLY_LUCK =
  "Every case that your program gets right has the same answer. That may be luck, so none of them counts.";

export async function verdictOnCases(
  results: Result[],
  check: Check & Reading,
  failedAmong: FailedAmong,
): Promise<Verdict> {
  const isByLines =
    check.kind === "format" && check.strictness !== "facts" && results.every(({ calls }) => !calls);
  const passed = isStub(results) ? 0 : results.filter(({ failure }) => !failure).length;
  const isEnough = (count: number): boolean => count >= MIN_SHARE_TO_EXCUSE * results.length;
  const partlyRight = passed + results.filter(({ failure }) => failure?.credit).length;
  // If other cases are partly right, blame the needed check only for those that earned nothing.
  const sharedBy = ({ credit }: Failure): string[] =>
    isByLines || isEnough(passed) || (isEnough(partlyRight) && credit === 0) ? check.needs : [];
  const blockers = await Promise.all(
    results.map(({ fixture, failure }) =>
      failure ? failedAmong([...fixture.needs, ...sharedBy(failure)]) : [],
    ),
  );
  const symptom = results.map(({ failure }) => (failure ? wrongAnswerOf(failure) : "✓")).join("\n");
  return { ...(isByLines ? byLines(results, blockers, check) : byCases(results, blockers, passed)), symptom };
}

/** Each case is worth the same. One that fails through a mistake already charged elsewhere does not count. */
function byCases(results: Result[], blockers: Blocker[][], passed: number): Verdict {
  const unblocked = results.filter((_, index) => !blockers[index]?.length);
  const counted = passed > 0 || unblocked.some(({ failure }) => failure?.credit) ? unblocked : results;
  const failed = counted.filter(({ failure }) => failure);
  const sure = failed.filter(({ failure }) => !failure?.finding.unsure);
  const isSettled = sure.length > 0 && failed.length - sure.length <= MAX_SHARE_IN_DOUBT * counted.length;
  const outcomes = counted.map(({ failure }) => failure);
  const lucky = passed === 0 ? 1 - failed.length / counted.length : 0;
  const earned = creditOf(outcomes) - lucky;
  const blockedBy =
    passed === 0 && blockers.every(({ length }) => length > 0) ? blockers[0]?.[0]?.title : undefined;
  const findings = worthShowing(isSettled ? sure : failed);
  // A wrong value must not hide that the words beside it could not be read.
  const [besideASureOne] = sure.flatMap(({ failure }) => failure?.others ?? []);
  const isMuchInDoubt = creditIfRightOf(outcomes) - creditOf(outcomes) > MAX_SHARE_IN_DOUBT;
  if (besideASureOne && isMuchInDoubt && !findings.some(({ unsure }) => unsure))
    findings.push(besideASureOne);
  const credit = passed === 0 && earned < MAX_CREDIT_BY_CHANCE ? 0 : earned;
  if (passed === 0 && counted.length - failed.length >= MIN_LUCK_EXPLAINED && credit === 0 && !blockedBy)
    findings.push({ message: ONLY_LUCK });
  const hasManyCases = results.some(({ fixture, calls }) => calls || fixture.isGenerated);
  return {
    credit,
    isOfASample: failed.some(({ fixture }) => fixture.isGenerated),
    creditIfRight: blockedBy ? 1 : creditIfRightOf(outcomes),
    findings: blockedBy ? findings.map((finding) => ({ ...finding, unsure: true })) : findings,
    blockedBy,
    ...(hasManyCases && { cases: { passed, of: counted.length } }),
  };
}

/** A line that the program never printed earns nothing, even if another mistake kept the program from it. */
function byLines(results: Result[], blockers: Blocker[][], reading: Reading): Verdict {
  if (results.every(({ failure }) => !failure)) return { credit: 1, findings: [] };
  const compared = results.map(
    ({ fixture, seen, failure }, index): Compared => ({
      transcript: fixture as Transcript,
      seen,
      result: failure ? (blockers[index]?.length ? "blocked" : "failed") : "passed",
      isOptional: blockers[index]?.some(({ addition }) => addition) ?? false,
    }),
  );
  const { credit, unseen } = creditByLines(compared, reading);
  const findings = worthShowing(results.filter((_, index) => compared[index]?.result === "failed"));
  if (findings.length > 0 || credit === 1) return { credit, findings };

  const blocked = results.findIndex(
    ({ fixture, failure }) => failure && fixture === (unseen[0]?.transcript ?? fixture),
  );
  const own = unseen.slice(0, MAX_LINES_NAMED).map(({ line, near }) => ({
    message: near
      ? `Expected ${quote(shownLine(line))}, but your program printed ${quote(near)}.`
      : `Your program never printed ${quote(shownLine(line))}.`,
  }));
  if (own.length > 0 && unseen.every(({ near }) => near)) return { credit, findings: own };
  const cause = findingOf(results[blocked] as Result);
  // Drop the underline, since it may point at the other check's mistake.
  const run = { ...cause, dialogue: cause.dialogue?.map(({ mark, ...line }) => line), expected: undefined };
  return {
    credit,
    findings: own[0] ? [{ ...run, ...own[0] }, ...own.slice(1)] : [cause],
    blockedBy: blockers[blocked]?.[0]?.title,
  };
}

function isStub(results: Result[]): boolean {
  const passed = results.filter(({ failure }) => !failure);
  const answers = passed.map(({ fixture, calls }) =>
    calls ? answerOf(calls) : answerIn(fixture as Transcript),
  );
  return isLuck(answers) && results.some(({ fixture, failure }) => failure && fixture.isGenerated);
}

/** Its facts, or all of its text if it has none. */
function answerIn(transcript: Transcript): string {
  const lines = sectionsOf(transcript).flatMap((section) => section.lines);
  const isMarked = hasFacts(lines);
  const texts = lines.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.kind === "literal" && (part.fact || !isMarked) ? part.text : [])),
  );
  return JSON.stringify([texts, transcript.exitStatus]);
}

/** The findings to show, clearest first: a few different failed calls, and the smallest generated case. */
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
