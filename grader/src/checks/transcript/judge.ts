import { type ExpectedFile, type Step, type Transcript, typedIn } from "../../course/transcript.ts";
import type { Case, Observation, WrittenFile } from "../../dialogue/case.ts";
import { breakdownOf, endedEarly, failureToEnd, isOutOfStep, type Subject } from "../breakdown.ts";
import { quote } from "../excerpt.ts";
import { Failure } from "../finding.ts";
import { Reply } from "../rules/reply.ts";
import { compare, compareText, matchesAsPiped } from "./compare.ts";
import { withFreePrompts } from "./prompts.ts";
import type { Comparison } from "./tokens.ts";

export interface Reading extends Comparison {
  /** The program may read to the end of its input. */
  batch: boolean;
}

export function caseOf({ steps, files, ...transcript }: Transcript, batch: boolean): Omit<Case, "seed"> {
  const typed = typedIn(steps);
  const closesInput =
    batch || steps.some(({ next }) => next.kind === "finish" || next.kind === "end of input");
  return {
    arguments: transcript.arguments,
    inputs: closesInput ? [...typed, null] : typed,
    ...(transcript.lacksLastEnter && { lacksLastEnter: true }),
    ...(files.length > 0 && { writes: files.map(({ path }) => path) }),
  };
}

/** The first thing in which the run of a transcript's case differs from it. */
export function judgeTranscript(
  transcript: Transcript,
  seen: Observation,
  reading: Reading,
  subject: Subject,
): Failure | undefined {
  const failure =
    (reading.batch ? judgeWhole : judgeTurnByTurn)(transcript.steps, seen, reading, subject) ??
    wrongStatus(transcript, seen) ??
    transcript.files.map((file) => wrongFile(file, seen.files, reading, subject)).find(Boolean);
  if (failure && transcript.arguments.length > 0) failure.finding.arguments = transcript.arguments;
  if (failure && !reading.batch) failure.finding.fallsOutOfStep = fallsOutOfStep(transcript, seen, subject);
  return failure;
}

function fallsOutOfStep({ steps }: Transcript, { turns }: Observation, subject: Subject): boolean {
  const typed = typedIn(steps).length;
  const breakdown = breakdownOf(turns, subject);
  if (breakdown) return isOutOfStep(breakdown.finding);
  const shouldEnd = steps.length === typed + 1 && steps.at(-1)?.next.kind === "finish";
  return turns.length <= typed || (shouldEnd && failureToEnd(turns, typed, subject) !== undefined);
}

function readingsOf(steps: Step[], { strictness }: Comparison): Step[][] {
  return strictness === "loose" ? [steps, ...withFreePrompts(steps)] : [steps];
}

/** The replies must match one of the readings. */
function mismatch(readings: Step[][], replies: Reply[], comparison: Comparison): Failure | undefined {
  const failures = readings.map((steps) => compare(steps, replies, comparison));
  return failures.every(Boolean) ? failures.at(-1) : undefined;
}

/** A program that reads everything first prints its prompts at other moments, so only the whole output counts. */
function judgeWhole(
  steps: Step[],
  { turns }: Observation,
  comparison: Comparison,
  subject: Subject,
): Failure | undefined {
  const readings = readingsOf(steps, comparison);
  const hasInputLeft = turns.length <= typedIn(steps).length;
  const replies = turns.map((_, position) => new Reply(turns, position, position, hasInputLeft));
  const matches = (): boolean => readings.some((reading) => matchesAsPiped(reading, replies, comparison));
  return breakdownOf(turns, subject) ?? (matches() ? undefined : mismatch(readings, replies, comparison));
}

function judgeTurnByTurn(
  steps: Step[],
  { turns }: Observation,
  comparison: Comparison,
  subject: Subject,
): Failure | undefined {
  const readings = readingsOf(steps, comparison);
  for (const [index, step] of steps.entries()) {
    const breakdown = index === turns.length - 1 && breakdownOf(turns, subject);
    if (breakdown) return breakdown;
    const { next } = step;
    const reply = new Reply(turns, index);
    if (next.kind === "finish") {
      // A further prompt is better reported as waiting than as extra text.
      const failure = compare([step], [reply], comparison);
      const startsRight = !failure || !compare([{ ...step, next: { kind: "stop" } }], [reply], comparison);
      return (startsRight ? failureToEnd(turns, index, subject) : undefined) ?? failure;
    }
    const hasEndedUnasked = next.kind === "end of input" && !reply.waits;
    const own = readings.map((reading) => reading.slice(index, hasEndedUnasked ? undefined : index + 1));
    const failure = mismatch(own, [reply], comparison);
    if (failure || hasEndedUnasked) return failure;
    if (next.kind === "type" && !reply.waits) return endedEarly(reply, next.text);
  }
  return undefined;
}

export function wrongStatus(
  { exitStatus: expected }: Transcript,
  { turns }: Observation,
): Failure | undefined {
  const last = new Reply(turns, turns.length - 1);
  if (expected === undefined || last.exitStatus === expected) return undefined;
  return last.failure(
    `Your program ended with the exit status ${last.exitStatus}, but should end with ${expected}.`,
  );
}

export function writtenFile(path: string, written: WrittenFile[]): WrittenFile | undefined {
  return (
    written.find((one) => one.path === path) ??
    written.find((one) => one.path.toLowerCase() === path.toLowerCase())
  );
}

export function unreadableFile(
  path: string,
  written: WrittenFile[],
  { limits }: Subject,
): Failure | undefined {
  const file = writtenFile(path, written);
  if (file?.text !== undefined) return undefined;
  if (file) return new Failure({ message: `Your program wrote more than ${limits.outputMB} MB to ${path}.` });
  const others = written.slice(0, 3).map((one) => quote(one.path));
  const found = others.length > 0 ? ` It has ${others.join(", ")}.` : "";
  return new Failure({
    message: `Your program should write the file ${path}, but no file of that name was found in its folder.${found}`,
  });
}

function wrongFile(
  { path, lines }: ExpectedFile,
  written: WrittenFile[],
  comparison: Comparison,
  subject: Subject,
): Failure | undefined {
  const text = writtenFile(path, written)?.text;
  if (text === undefined) return unreadableFile(path, written, subject);
  const failure = compareText(lines, text, comparison, {
    who: "your program",
    verb: "write",
    verbed: "wrote",
  });
  if (failure && text === "")
    return new Failure({
      message: `Your program left ${path} empty. Does it close the file after writing?`,
      expected: failure.finding.expected,
    });
  return failure && new Failure({ ...failure.finding, message: `${path}: ${failure.message}`, file: path });
}
