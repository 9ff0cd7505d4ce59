// Failures that need no expectation: the program crashed, looped or flooded, or did not end.
import type { Limits } from "../base/limits.ts";
import { codeAt, type SourceFile } from "../base/source-file.ts";
import { plural } from "../base/text.ts";
import { isWaiting, type Turn } from "../dialogue/turn.ts";
import type { Notation } from "../languages/notation.ts";
import { quote } from "./excerpt.ts";
import { type Failure, type Finding, Timeout } from "./finding.ts";
import { promptStart, recurringEnding } from "./readers/prompt.ts";
import { Reply } from "./rules/reply.ts";

/** What a failure's message tells about the program. */
export interface Subject {
  files: SourceFile[];
  limits: Limits;
  notation: Notation;
  /** The names that the lab calls. */
  functions: string[];
  /** A person has given lines to type in place of the end of input. */
  hasLastLines?: boolean;
}

/** It names no type of the course or of a language: the types of rules would then need their libraries. */
export function subjectOf(
  { limits, functions }: Pick<Subject, "limits" | "functions">,
  { files, language }: { files: SourceFile[]; language: { notation: Notation } },
): Subject {
  return { files: files.map(({ bytes, ...file }) => file), limits, notation: language.notation, functions };
}

/** How the last turn broke down, if it did. */
export function breakdownOf(turns: Turn[], { files, limits }: Subject): Failure | undefined {
  const turn = turns.at(-1) as Turn;
  const last = new Reply(turns, turns.length - 1);
  if (isWaiting(turn) || turn.state === "finished") return undefined;
  if (turn.state === "slow") return tooSlow(limits);
  if (turn.state === "flooding") {
    const message = `Your program floods the screen ${moment(turn)}: it printed more than ${limits.outputMB} MB.`;
    return last.failure(message, { breakdown: "flood" });
  }
  if (turn.state === "looping") {
    const message = `Your program seems stuck in a loop ${moment(turn)}: for ${plural(limits.turnSeconds, "second")}`;
    return new Timeout(
      last.failure(`${message} it neither asked for input nor ended.`, { breakdown: "loop" }).finding,
    );
  }
  const { message, place, failedRead } = turn.crash ?? {};
  const where = place ? ` at ${place.file}:${place.line}` : "";
  const evidence = {
    code: place && codeAt(place, files),
    breakdown: "crash",
    error: message,
    ...(failedRead && { fallsOutOfStep: true }),
  } as const;
  if (turn.input === null && failedRead === "noInput") {
    const waiting = `Your program is still waiting for input after the last line, and crashed${where}`;
    return last.failure(`${waiting} when none came: ${message}`, evidence);
  }
  return last.failure(`Your program crashed${where} ${moment(turn)}: ${message}`, evidence);
}

export function tooSlow({ labSeconds }: Limits): Timeout {
  return new Timeout({
    message: `Your program is too slow: this check used up its share of the lab's ${labSeconds} seconds.`,
    breakdown: "slow",
  });
}

/** Whether the program shows a prompt at the end of this turn, as opposed to having only left its input open. */
export function prompts(turns: Turn[], position: number): boolean {
  const { text, state } = turns[position] as Turn;
  return asksAgain(turns, position) || (state === "asking" && promptStart(text, "") < text.length);
}

function asksAgain(turns: Turn[], position: number): boolean {
  const { text } = turns[position] as Turn;
  return turns.slice(0, position).some((earlier) => recurringEnding(text, earlier.text) !== undefined);
}

/** Whether a program that waits may still count as having ended, if it exits once its input is closed. */
export function mayHaveEnded(turns: Turn[], position: number, { hasLastLines }: Subject): boolean {
  return !(hasLastLines ? asksAgain : prompts)(turns, position);
}

/** A program has ended if it shows no further prompt, and exits once its input is closed. That is the next turn. */
export function failureToEnd(turns: Turn[], position: number, subject: Subject): Failure | undefined {
  const turn = turns[position] as Turn;
  if (!isWaiting(turn)) return undefined;
  const closed = mayHaveEnded(turns, position, subject) ? turns[position + 1] : undefined;
  if (closed?.state === "finished") return undefined;
  if (closed?.state === "slow") return tooSlow(subject.limits);
  const failure = new Reply(turns, position).failure(
    `Your program is still waiting for input ${moment(turn)}, when it should have ended.`,
    { at: { index: turn.text.length, length: 1 }, note: "waiting here", breakdown: "waiting" },
  );
  return closed?.state === "looping" ? new Timeout(failure.finding) : failure;
}

/** Whether the program took more or less input than it was given, or not the kind that it was. */
export function isOutOfStep({ breakdown, fallsOutOfStep }: Finding): boolean {
  return fallsOutOfStep === true || breakdown === "unread" || breakdown === "waiting";
}

export function endedEarly(last: Reply, unread: string): Failure {
  return last.failure(`Your program ended before it had read ${describeInput(unread)}.`, {
    breakdown: "unread",
  });
}

function describeInput(line: string): string {
  return line === "" ? "an empty line" : quote(line);
}

function moment({ input }: Turn): string {
  if (input === undefined) return "after it started";
  return `after ${input === null ? "the end of input" : describeInput(input)}`;
}
