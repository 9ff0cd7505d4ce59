// Marks failures as unsure if the grader could not get past something, such as an extra question or a sentinel.
import { isOwn } from "../../base/source-file.ts";
import { isOutOfStep } from "../../checks/breakdown.ts";
import { quote } from "../../checks/excerpt.ts";
import type { Finding, Verdict } from "../../checks/finding.ts";
import type { Lab } from "../../course/lab.ts";
import { DIRECT } from "../../dialogue/route.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import type { Sources } from "../../languages/language.ts";
import type { Item } from "../items.ts";
import { sentinelOf } from "./find.ts";
import { menuIn } from "./gates.ts";
import { askedTooSoon } from "./order.ts";
import type { Sample } from "./sample.ts";
import { findingsIn, hasInput, type Judged, shareEarned, type Trier, type Verdicts } from "./trials.ts";
import { unexpectedOpening, unexpectedPrompt } from "./unexpected.ts";

interface Grading extends Judged {
  lab: Lab;
  sources: Sources;
  sample: Sample;
  /** Only the items that run the program. */
  items: Item[];
  trier: Trier;
  /** The grader has chosen the first lines itself. */
  isGuessed: boolean;
}

/** Says why one failed check is unsure, if it is. */
type Obstacle = (verdict: Verdict, item: Item) => Pick<Verdict, "doubt" | "creditIfRight"> | undefined;

export async function withObstacles(grading: Grading): Promise<Verdicts> {
  const { items, verdicts } = grading;
  if (behaviourShare(grading, verdicts) === 1) return verdicts;
  const obstacle =
    (await sentinel(grading)) ??
    (await missingArgument(grading)) ??
    otherOrder(grading) ??
    (await extraQuestion(grading));
  const doubted = items.flatMap((item): [string, Verdict][] => {
    const verdict = verdicts.get(item.id) as Verdict;
    return verdict.credit < 1 ? [[item.id, { ...verdict, ...obstacle?.(verdict, item) }]] : [];
  });
  // The few format points that an extra question costs are not worth a person's time.
  const matters = doubted.some(
    ([id, { doubt }]) => doubt && decisiveIn(grading).some((item) => item.id === id),
  );
  return matters ? new Map([...verdicts, ...doubted]) : verdicts;
}

function decisiveIn({ items }: Grading): Item[] {
  const behaviour = items.filter(({ kind }) => kind === "behaviour");
  return behaviour.length > 0 ? behaviour : items;
}

function behaviourShare(grading: Grading, verdicts: Verdicts): number {
  return shareEarned(decisiveIn(grading), verdicts);
}

/** Reading to the end of input may be the very point of a lab, so a person decides what a sentinel costs. */
async function sentinel(grading: Grading): Promise<Obstacle | undefined> {
  const { lab, route, verdicts, sample, trier } = grading;
  const breaksAtTheEnd = findingsIn(verdicts).some(
    ({ breakdown, dialogue = [] }) =>
      breakdown && (lab.batch || dialogue.some(({ typed }) => typed === null)),
  );
  const line =
    breaksAtTheEnd && route.last.length === 0 ? await sentinelOf(sample, trier.probeAlong(route)) : undefined;
  if (line === undefined) return undefined;
  const ended = await trier.judgeAlong({ ...route, last: [line] });
  if (!(behaviourShare(grading, ended) > behaviourShare(grading, verdicts))) return undefined;
  const doubt = `Your program reads until it gets ${line ? quote(line) : "an empty line"}, but the task has no such line. Read until the input ends.`;
  return ({ credit }, { id }) => {
    const creditIfRight = ended.get(id)?.credit ?? 0;
    return creditIfRight > credit ? { doubt, creditIfRight } : undefined;
  };
}

async function missingArgument(grading: Grading): Promise<Obstacle | undefined> {
  const { sources, route, verdicts, trier } = grading;
  const readsOne = sources.files.some(
    (file) => isOwn(file) && sources.language.readsArguments.test(file.text),
  );
  const isGiven = route.arguments.length > 0 || findingsIn(verdicts).some((one) => one.arguments);
  if (!readsOne || isGiven || behaviourShare(grading, verdicts) > 0) return undefined;
  const [opening] = (await trier.probeAlong(route)([])) as [Turn];
  const doubt =
    "Your program seems to need a command-line argument, but the task gives it none. Make it run without one.";
  return isWaiting(opening) ? undefined : () => ({ doubt, creditIfRight: 1 });
}

function otherOrder({ verdicts, sample }: Grading): Obstacle | undefined {
  const [own, due] = findingsIn(verdicts).flatMap((finding) => askedTooSoon(finding, sample) ?? []);
  if (own === undefined || due === undefined) return undefined;
  const doubt = `Your program asks ${quote(own)} where the task asks ${quote(due)}, so it gets the wrong input there. Ask in the task's order.`;
  return ({ findings }) => (findings.every(isBeforeAnyInput) ? undefined : { doubt, creditIfRight: 1 });
}

/** An extra question consumes input meant for the next one, so the failures after it prove nothing. */
async function extraQuestion(grading: Grading): Promise<Obstacle | undefined> {
  const { route, verdicts, sample, trier, isGuessed } = grading;
  const findings = findingsIn(verdicts);
  // A program that keeps in step with the input has only worded its prompts in its own way.
  if (!findings.some((one) => isOutOfStep(one) || one.unsure)) return undefined;

  // A menu that comes back after every answer looks like the end of the lab.
  const isBadGuess =
    isGuessed &&
    (behaviourShare(grading, verdicts) < 0.5 ||
      findings.some((one) => one.breakdown === "unread" && hasInput(one)));
  const [opening] = (await trier.probeAlong(isBadGuess ? DIRECT : route)([])) as [Turn];
  const first = isBadGuess
    ? menuIn(opening.text)
    : isWaiting(opening)
      ? unexpectedOpening(opening.text, sample)
      : undefined;
  return ({ findings: own }) => {
    const prompt = own.every(isBeforeAnyInput)
      ? undefined
      : (first ?? own.map((one) => unexpectedPrompt(one, sample)).find(Boolean));
    if (!prompt) return undefined;
    const doubt = `Your program asks ${quote(prompt)}, which is not in the task, so the grader had no answer for it. Ask only what the task says, in its order.`;
    return { doubt, creditIfRight: 1 };
  };
}

/** A failure in a call, or in output before any input, cannot be blamed on the program's questions. */
function isBeforeAnyInput(finding: Finding): boolean {
  const { breakdown, dialogue = [], called } = finding;
  return called !== undefined || (!breakdown && !hasInput(finding) && dialogue.some(({ mark }) => mark));
}
