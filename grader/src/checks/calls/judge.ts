// Judges calls by the turns in which they were made. It starts no process.
import { distance } from "fastest-levenshtein";
import { best } from "../../base/collections.ts";
import { codeAt } from "../../base/source-file.ts";
import { bareName, plural } from "../../base/text.ts";
import type { Call } from "../../course/calls.ts";
import { isForm, type Statement } from "../../course/value.ts";
import type { Crash, Result, Turn } from "../../dialogue/turn.ts";
import type { Notation } from "../../languages/notation.ts";
import { type Subject, tooSlow } from "../breakdown.ts";
import { excerpt, quote } from "../excerpt.ts";
import { type Breakdown, type DialogueLine, Failure, type Finding, NotFound, Timeout } from "../finding.ts";
import { compareText } from "../transcript/compare.ts";
import type { Comparison } from "../transcript/tokens.ts";
import { type Made, wrongValue } from "./explain.ts";
import { show, showStatement } from "./show.ts";
import { isNothing, matches, matchesInAnyOrder } from "./values.ts";

const MAX_EARLIER_SHOWN = 12;
const MAX_PRINTED_SHOWN = 2000;
const ACCIDENTS = [
  ...["TypeError", "AttributeError"],
  ...["NullPointerException", "ClassCastException", "IllegalFormatException"],
];

/** What the program is told. No expected value is among it. */
export function statementsOf(calls: Call[]): Statement[] {
  return calls.map(({ statement, returns, prints }, index) => ({
    ...statement,
    ...(index === 0 && { isFirst: true }),
    // A function that should print may be returning its text.
    ...((returns !== undefined || prints) && !statement.stores && { shows: true }),
  }));
}

/** Why no call could be made, given a run's first turn. */
export function failureToLoad(turn: Turn, subject: Subject): Failure | undefined {
  return turn.result ? undefined : unfinished("Loading your code", turn, subject);
}

/** The first thing that is wrong with one case. There is a turn for each call, up to one that broke down. */
export function judgeCase(
  calls: Call[],
  turns: Turn[],
  comparison: Comparison,
  subject: Subject,
): Failure | undefined {
  const made = turns.map((turn, index): Made => ({ call: calls[index] as Call, turn }));
  for (const [index, { call }] of made.entries()) {
    const failure = judgeCall(made, index, comparison, subject);
    if (!failure) continue;
    const { expression } = call.statement;
    Object.assign(failure.finding, {
      line: call.line,
      called: isForm(expression) ? expression.text : undefined,
    });
    return failure;
  }
  return undefined;
}

/** Judges the call at `index`. Those before it are its history. */
export function judgeCall(
  made: Made[],
  index: number,
  comparison: Comparison,
  subject: Subject,
): Failure | undefined {
  const { call, turn } = made[index] as Made;
  const { result } = turn;
  const { notation } = subject;
  const shown = (): string => showMade(made[index] as Made, notation, { withStore: false });
  const history = (): Pick<Finding, "dialogue"> =>
    index > 0 ? { dialogue: sessionOf(made.slice(0, index + 1), notation) } : {};
  const failure = (message: string, evidence: Partial<Finding> = {}): Failure =>
    new Failure({ message, ...history(), ...evidence });

  if (!result) return unfinished(shown(), turn, subject, history());
  if (result.kind === "missing") return new NotFound({ message: notThere(result, subject) });
  if (result.kind === "unfit") return new NotFound({ message: unfit(result, shown(), notation) });
  if (result.kind === "unsupported") {
    const message = `The grader cannot use your ${result.name}. In this language it can only call functions that take and return numbers, strings and arrays. It must be able to tell the length of a returned array, and a function with an output pointer must always set it.`;
    return new NotFound({ message, unsure: true });
  }
  if (result.kind === "threw") {
    const isRightClass = call.throws?.some((name) => result.classes.includes(name.split(".").at(-1) ?? ""));
    if (!call.throws || result.isSlip || (!isRightClass && isAccident(result, subject)))
      return crashed(shown(), result.crash, subject, history());
    if (call.throws.length > 0 && !isRightClass)
      return failure(
        `${shown()} should ${notation.throws} ${call.throws.join(" or ")}, but the error was ${result.crash.message}`,
      );
  } else if (call.throws) {
    const instead = turn.text.trim() ? `only printed ${quote(turn.text)}` : "returned as usual";
    return failure(`${shown()} should ${notation.throws} an error, but it ${instead}.`);
  }

  const value = result.kind === "returned" ? result.value : null;
  if (
    call.returns !== undefined &&
    !(comparison.anyOrder ? matchesInAnyOrder : matches)(call.returns, value)
  ) {
    if (result.kind !== "returned") return failure(`${shown()} gave no value that could be read.`);
    const wrong = failure(wrongValue({ call, turn }, made.slice(0, index), notation));
    return Object.assign(wrong, { answer: show(value, notation) });
  }
  const misprint =
    call.prints &&
    // Facts are read afterwards, from all the cases together.
    comparison.strictness !== "facts" &&
    compareText(call.prints, turn.text, comparison, { who: "it", verb: "print", verbed: "printed" });
  if (!misprint) return undefined;
  if (turn.text.trim())
    return new Failure({ ...misprint.finding, message: `${shown()}: ${misprint.message}` });
  return failure(`${shown()} printed nothing.${returnedInstead({ call, turn }, notation)}`, {
    expected: misprint.finding.expected,
  });
}

/** For a call that should have printed something, a sentence on what it returned, if anything. */
export function returnedInstead({ call, turn: { result } }: Made, notation: Notation): string {
  const hasValue = result?.kind === "returned" && !isNothing(result.value) && call.returns === undefined;
  return hasValue ? ` It returned ${show(result.value, notation)} where it should print.` : "";
}

/** Whether the error is of a kind that slips cause, and the code nowhere throws that kind. */
export function isAccident({ classes }: Extract<Result, { kind: "threw" }>, { files }: Subject): boolean {
  const kind = classes.find((name) => ACCIDENTS.includes(name));
  const onPurpose = new RegExp(
    String.raw`\b(?:raise|new|throw) +${classes[0]?.replace(/\W/g, "")}\b|requireNonNull`,
  );
  return kind !== undefined && !files.some(({ text }) => onPurpose.test(text));
}

export function showMade(
  { call, turn }: Made,
  notation: Notation,
  { withStore } = { withStore: true },
): string {
  const spelling = turn.result && "name" in turn.result ? turn.result.name : undefined;
  return showStatement(
    withStore ? call.statement : { expression: call.statement.expression },
    notation,
    spelling,
  );
}

/** The calls as an interactive session would show them. */
export function sessionOf(made: Made[], notation: Notation): DialogueLine[] {
  const texts = made.slice(-MAX_EARLIER_SHOWN).map((one) => {
    const { text, result } = one.turn;
    const printed = text.slice(0, MAX_PRINTED_SHOWN).replace(/(?<=[^\n])$/, "\n");
    const outcome =
      result?.kind === "threw"
        ? result.crash.message
        : result?.kind === "returned" && show(result.value, notation);
    return `>>> ${showMade(one, notation)}\n${printed}${outcome ? `${outcome}\n` : ""}`;
  });
  const text = texts.join("");
  return excerpt([{ text, raw: text, echoed: false, state: "finished" }]);
}

function unfinished(what: string, turn: Turn, subject: Subject, evidence: Partial<Finding> = {}): Failure {
  const { limits } = subject;
  const failure = (message: string, breakdown?: Breakdown): Failure =>
    new Failure({ message: `${what} ${message}`, ...evidence, breakdown });
  switch (turn.state) {
    case "slow":
      return tooSlow(limits);
    case "looping":
      return new Timeout(
        failure(`did not end in time; the limit is ${plural(limits.turnSeconds, "second")}.`, "loop").finding,
      );
    case "flooding":
      return failure(`printed more than ${limits.outputMB} MB.`, "flood");
    case "crashed":
      return crashed(what, turn.crash as Crash, subject, evidence);
    case "finished":
      return failure("ended the whole program. It should return, not exit.");
    default: {
      const prompt = turn.text.trim() ? ` after printing ${quote(turn.text)}` : "";
      return failure(`waited for input${prompt}. Nothing is typed here: it should work with its arguments.`);
    }
  }
}

function crashed(
  what: string,
  { message, place }: Crash,
  { files }: Subject,
  evidence: Partial<Finding>,
): Failure {
  const where = place ? ` at ${place.file}:${place.line}` : "";
  return new Failure({
    message: `${what} crashed${where}: ${message}`,
    ...evidence,
    code: place && codeAt(place, files),
    breakdown: "crash",
    error: message,
  });
}

function unfit(
  { name, takes }: Extract<Result, { kind: "unfit" }>,
  call: string,
  notation: Notation,
): string {
  const mayLackConstructor = takes === "" && /^\p{Lu}/u.test(name);
  const advice = mayLackConstructor ? ` Is its constructor missing? ${notation.constructorRule}` : "";
  return `Your ${name} takes (${takes}), so ${call} cannot call it.${advice}`;
}

function notThere(
  { name, what, owner, fitting }: Extract<Result, { kind: "missing" }>,
  { functions }: Subject,
): string {
  const absence = owner ? `Your ${owner} has no ${what} ${name}` : `There is no ${what} ${name} in your code`;
  const nearness = (other: string): number => {
    const [theirs, ours] = [bareName(other), bareName(name)];
    return theirs.includes(ours) || ours.includes(theirs)
      ? 0
      : -distance(theirs, ours) / Math.max(theirs.length, ours.length);
  };
  // Another function that the lab asks for is not this one misnamed.
  const spare = fitting.filter((other) => !functions.some((wanted) => bareName(wanted) === bareName(other)));
  const [nearest] = best(spare, nearness);
  if (!nearest) return `${absence}.`;
  return `${absence}, but there is a ${nearest} that takes the same arguments. If that is the one, rename it to ${name}.`;
}
