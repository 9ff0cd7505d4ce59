// Checks the facts (the answers marked {{= …}}) in finished runs and in what calls printed. It starts no process.
import { sum } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import type { Call } from "../../course/calls.ts";
import { hasFacts, type Step, sectionsOf, shownLine, typedIn } from "../../course/transcript.ts";
import { isForm } from "../../course/value.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { breakdownOf, endedEarly, failureToEnd, isOutOfStep, prompts, type Subject } from "../breakdown.ts";
import { returnedInstead, sessionOf, showMade } from "../calls/judge.ts";
import { isLuck, withCredit } from "../credit.ts";
import { quote } from "../excerpt.ts";
import type { Failure } from "../finding.ts";
import { wording } from "../readers/numbers.ts";
import { question } from "../readers/prompt.ts";
import { Reply } from "../rules/reply.ts";
import { unreadableFile, writtenFile, wrongStatus } from "../transcript/judge.ts";
import { abridged } from "./abridge.ts";
import { type Given, type Objection, occurrencesOf, type Reading, typedWords } from "./exchange.ts";
import { type ReadReply, readFacts, weightOf } from "./read.ts";
import { needsEndOfInput, type Trial } from "./trials.ts";

/** A reply to read, and how a failure in it is shown. */
interface Placed {
  given: Given;
  reply: Reply;
  file?: string;
}

const MAX_EXPECTED_LINES = 30;

/** For each trial, its failure if it has one. */
export function judgeFacts(
  trials: Trial[],
  reading: Reading & { batch: boolean },
  subject: Subject,
): (Failure | undefined)[] {
  // A program that prints nothing until the input ends is read as one batch, since its answers cannot be matched to turns.
  const isPiped = trials.some(answersOnTheWay) && trials.every(waitsForTheEnd);
  const placed = trials.map((trial) => repliesOf(trial, reading.batch || isPiped));
  const all = placed.flat();
  const read = readFacts(
    all.map(({ given }) => given),
    reading,
  );
  const readOf = new Map(all.map((one, index) => [one, read[index] as ReadReply]));
  const goesOn = new Set(all.flatMap(({ given }) => (given.isLast ? [] : given.question)));
  const asksMore = trials.length > 0 && trials.every((trial) => asksSomethingElse(trial, reading.batch));

  const isLate = !reading.batch && answersLate(trials, read, reading);

  return trials.map((trial, index) => {
    const own = placed[index] ?? [];
    const faults = own.flatMap((one) => {
      const objection = readOf.get(one)?.objection;
      return objection ? [{ ...one, objection }] : [];
    });
    const [fault] = faults.toSorted((a, b) => weightOf(b.objection) - weightOf(a.objection));
    const misread = fault && (isLate ? answeringLate(trial) : failureOf(fault, fault.objection));
    const mustEnd = goesOn.has(own.findLast(({ file }) => !file)?.given.question ?? "");
    const mishap = mishapIn(trial, reading.batch, subject, {
      mustEnd,
      lacksFacts: fault !== undefined && !fault.objection.at,
    });
    const isEarlier = fault && !fault.objection.unsure && fault.objection.at && !fault.given.isLast;
    const failure = (isEarlier ? misread : mishap) ?? misread;
    if (failure && failure === misread && asksMore && !fault?.objection.at) return askingMore(trial);
    if (failure && trial.transcript.arguments.length > 0)
      failure.finding.arguments = trial.transcript.arguments;
    if (failure && mishap) failure.finding.fallsOutOfStep = isOutOfStep(mishap.finding);
    const replies = own.flatMap((one) => readOf.get(one) ?? []);
    const share = (some: ReadReply[]): number => shareOfFacts(trial, some, mishap !== undefined);
    const doubts = own.flatMap(
      (one) => readOf.get(one)?.doubts.map((doubt) => failureOf(one, doubt).finding) ?? [],
    );
    if (failure && !failure.finding.unsure && doubts.length > 0) {
      failure.others = doubts;
      failure.creditIfRight = share(replies.map((one) => ({ ...one, wrong: one.wrong - one.doubts.length })));
    }
    return failure && withCredit(failure, share(replies));
  });
}

/** The share of facts that are right. Those of missing replies count as wrong, and a crash or hang costs at least one. */
function shareOfFacts({ transcript }: Trial, replies: ReadReply[], hasMishap: boolean): number {
  const right = sum(replies.map(({ facts, wrong }) => facts - wrong));
  const sections = sectionsOf(transcript).filter(({ lines }) => hasFacts(lines)).length;
  const unreached = hasMishap ? Math.max(1, sections - replies.filter(({ facts }) => facts > 0).length) : 0;
  return right / Math.max(Math.floor(right) + 1, sum(replies.map(({ facts }) => facts)) + unreached);
}

function answersOnTheWay({ transcript: { steps } }: Trial): boolean {
  return steps.some(({ lines, next }) => next.kind === "type" && hasFacts(lines));
}

/** Whether the program prints nothing between its first line of input and the end of the input. */
function waitsForTheEnd({ seen: { turns } }: Trial): boolean {
  return turns.at(-1)?.input === null && turns.slice(1, -1).every(({ text }) => text === "");
}

function repliesOf({ transcript, seen }: Trial, batch: boolean): Placed[] {
  const { steps, files } = transcript;
  const typed = typedIn(steps);
  const { turns } = seen;
  const isSound = (turn: Turn): boolean =>
    isWaiting(turn) || turn.state === "finished" || turn.input === null;
  const place = (first: number, last: number, own: Step[], asked: string): Placed[] => {
    const end = last === typed.length ? turns.length - 1 : last;
    if (!turns[batch ? 0 : first]) return [];
    const reply = new Reply(turns, end, first, turns.length <= typed.length);
    // The answers that a program gives before it crashes at the very end still count.
    const hasAnswered = last === typed.length && turns[end]?.state === "crashed" && reply.text.trim() !== "";
    if (!isSound(turns[end] as Turn) && !hasAnswered) return [];
    const given: Given = {
      lines: own.flatMap(({ lines }) => lines),
      question: asked,
      isLast: own.at(-1)?.next.kind === "finish",
      typed: [...transcript.arguments, ...typed.slice(0, last)],
      text: reply.text,
      opening: first > 0 && !hasFacts(steps[0]?.lines ?? []) ? (turns[0]?.text ?? "") : "",
    };
    return [{ given, reply }];
  };
  const dialogue = batch
    ? place(0, typed.length, steps, "")
    : [...typed, ""].flatMap((_, index) =>
        place(
          index,
          index,
          steps.slice(index, index === typed.length ? undefined : index + 1),
          questionOf(steps, index),
        ),
      );
  const written = files.flatMap(({ path, lines }): Placed[] => {
    const whole = writtenFile(path, seen.files)?.text;
    const text = whole && abridged(whole, lines);
    const given = {
      lines,
      question: `file ${path}`,
      isLast: true,
      typed: [...transcript.arguments, ...typed],
      opening: "",
    };
    return text === undefined ? [] : [{ given: { ...given, text }, reply: Reply.ofText(text), file: path }];
  });
  return [...dialogue, ...written];
}

/** The prompt that a step replies to, without echoed input or computed values. */
function questionOf(steps: Step[], index: number): string {
  if (index === 0) return "the start";
  const line = steps[index - 1]?.lines.findLast(({ source }) => source.trim());
  return line && !hasFacts([line]) ? promptWording(line.source, typedIn(steps.slice(0, index - 1))) : "";
}

export function promptWording(prompt: string, typed: string[]): string {
  const last = prompt.split(/[.!]\s+(?=\S)/).at(-1) ?? "";
  // In "Rock or paper?", "rock" is part of the prompt even if it was typed earlier.
  const offersChoices = /\w ?[/|,] ?\w| or /.test(last);
  const echoes = offersChoices ? [] : occurrencesOf(typedWords(typed), last);
  return wording(
    echoes.reduceRight((text, { index, length }) => text.slice(0, index) + text.slice(index + length), last),
  );
}

/** Failures that are not about the facts: a crash, a hang, ending early or late, a wrong exit status or a missing file. */
function mishapIn(
  { transcript, seen }: Trial,
  batch: boolean,
  subject: Subject,
  { mustEnd, lacksFacts }: { mustEnd: boolean; lacksFacts: boolean },
): Failure | undefined {
  const { turns } = seen;
  const typed = typedIn(transcript.steps);
  // The grader closes the input of a program that waits without a prompt. A crash after that is ignored if
  // all facts were shown.
  const isUnasked = turns.at(-1)?.input === null && !needsEndOfInput(transcript, batch);
  const breakdown = isUnasked && !lacksFacts ? undefined : breakdownOf(turns, subject);
  if (breakdown) return breakdown;
  const unread = typed[turns.length - 1];
  if (unread !== undefined && !batch) return endedEarly(new Reply(turns, turns.length - 1), unread);
  const shouldEnd =
    !batch &&
    mustEnd &&
    transcript.steps.at(-1)?.next.kind === "finish" &&
    !needsEndOfInput(transcript, batch);
  return (
    (shouldEnd && asksAgain(turns, typed.length) ? failureToEnd(turns, typed.length, subject) : undefined) ??
    wrongStatus(transcript, seen) ??
    transcript.files.map(({ path }) => unreadableFile(path, seen.files, subject)).find(Boolean)
  );
}

function asksAgain(turns: Turn[], position: number): boolean {
  const [before, turn] = [turns[position - 1], turns[position]];
  return (
    !!turn &&
    isWaiting(turn) &&
    prompts(turns, position) &&
    question(turn.text) === question(before?.text ?? "")
  );
}

function asksSomethingElse({ transcript, seen: { turns } }: Trial, batch: boolean): boolean {
  const position = typedIn(transcript.steps).length;
  const turn = turns[position];
  const isOver = transcript.steps.at(-1)?.next.kind === "finish" && !batch;
  return isOver && !!turn && isWaiting(turn) && prompts(turns, position) && !asksAgain(turns, position);
}

function askingMore({ transcript, seen: { turns } }: Trial): Failure {
  const lines = plural(typedIn(transcript.steps).length, "line");
  const message = `The task has ${lines} of input, but your program asks for more before it answers. Ask for just what the task says, in its order.`;
  return new Reply(turns, turns.length - 1).failure(message, { unsure: true });
}

/** Whether answers are only missing from their own replies, and every run is right when it is read as a whole. */
function answersLate(trials: Trial[], read: ReadReply[], reading: Reading): boolean {
  const objections = read.flatMap(({ objection }) => objection ?? []);
  if (objections.length === 0 || objections.some(({ at }) => at) || !trials.some(answersOnTheWay))
    return false;
  const whole = trials.flatMap((trial) => repliesOf(trial, true).map(({ given }) => given));
  return whole.length > 0 && readFacts(whole, reading).every(({ objection }) => !objection);
}

function answeringLate({ seen: { turns } }: Trial): Failure {
  const message =
    "Your program seems to give the right answers, but not at the same moment as the sample. Print each answer before you ask the next question.";
  return new Reply(turns, turns.length - 1).failure(message, { unsure: true });
}

function failureOf(
  { given, reply, file }: Placed,
  { message, at, note, unsure, isLucky }: Objection,
): Failure {
  const filled = given.lines.filter(({ source }) => source.trim());
  const first = Math.max(
    0,
    filled.findIndex((line) => hasFacts([line])),
  );
  const last = filled.findLastIndex((line) => hasFacts([line]));
  const shown = filled.slice(first, last === -1 ? undefined : last + 1).slice(0, MAX_EXPECTED_LINES);
  const expected = shown.map(shownLine);
  const failure = reply.failure(file ? `${file}: ${message}` : message, {
    at,
    note,
    expected,
    file,
    ...(unsure && { unsure }),
  });
  return Object.assign(failure, { isLucky });
}

/** Checks what each case's calls printed. Their return values have already passed. */
export function judgePrintedFacts(
  cases: [calls: Call[], turns: Turn[]][],
  reading: Reading,
  { notation }: Subject,
): (Failure | undefined)[] {
  const all = cases.flatMap(([calls, turns], index) =>
    calls.flatMap((call, nth) => {
      const turn = turns[nth] as Turn;
      const { expression } = call.statement;
      const typed = calls.slice(0, nth + 1).flatMap(({ statement }) => inputsOf(statement.expression));
      const given = { question: isForm(expression) ? expression.text : "", isLast: true, typed, opening: "" };
      const text = abridged(turn.text, call.prints ?? []);
      return call.prints
        ? [{ index, call, turn, reply: Reply.ofText(text), given: { ...given, lines: call.prints, text } }]
        : [];
    }),
  );
  const returned = (calls: Call[]): unknown[] =>
    calls.flatMap(({ returns }) => (returns === undefined ? [] : [returns]));
  // The values that a case has rightly returned count too, unless a stub would have got them.
  const isByLuck = isLuck(cases.map(([calls]) => JSON.stringify(returned(calls))));
  const returnedBy = (calls: Call[]): number => (isByLuck ? 0 : returned(calls).length);
  const failures: (Failure | undefined)[] = cases.map(() => undefined);
  for (const [nth, { objection, facts, wrong }] of readFacts(
    all.map(({ given }) => given),
    reading,
  ).entries()) {
    const one = all[nth];
    if (!objection || !one || failures[one.index]) continue;
    const failure = failureOf(one, objection);
    const [calls, turns] = cases[one.index] as [Call[], Turn[]];
    const cause = one.turn.text.trim()
      ? `: ${failure.message}`
      : ` printed nothing, but should print ${quote(failure.finding.expected?.join(" ") ?? "")}.${returnedInstead(one, notation)}`;
    const made = turns
      .slice(0, turns.indexOf(one.turn) + 1)
      .map((turn, at) => ({ call: calls[at] as Call, turn }));
    if (made.length > 1) failure.finding.dialogue = sessionOf(made, notation);
    failure.finding.message = showMade(one, notation) + cause;
    failure.finding.line = one.call.line;
    failures[one.index] = withCredit(failure, 1 - wrong / (facts + returnedBy(calls)));
  }
  return failures;
}

/** The numbers and texts that a call is given, as if they had been typed. */
export function inputsOf(expression: Call["statement"]["expression"]): string[] {
  const own = (part: typeof expression): string[] => {
    if (Array.isArray(part)) return part.flatMap(own);
    if (!isForm(part)) return [String(part)];
    return part.kind === "decimal" || part.kind === "integer" ? [part.text] : part.items.flatMap(own);
  };
  return own(expression);
}
