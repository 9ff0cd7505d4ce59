// Judges a program as it stands. If that goes badly, it looks for something that stood between the grader and the lab.
import { sum } from "../../base/collections.ts";
import { isOwn } from "../../base/source-file.ts";
import { quote } from "../../checks/excerpt.ts";
import type { Finding, Verdict } from "../../checks/finding.ts";
import { linesIn } from "../../checks/readers/words.ts";
import type { Lab } from "../../course/lab.ts";
import { DIRECT, isDirect, type Route } from "../../dialogue/route.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import type { Sources } from "../../languages/language.ts";
import { type Item, itemsOf } from "../items.ts";
import { type Probe, sentinelOf, waysIn } from "./find.ts";
import { gateIn, menuIn } from "./gates.ts";
import { sampleOf } from "./sample.ts";
import { askedTooMuch, pausesIn, unexpectedMenu, unexpectedPrompt } from "./unexpected.ts";

/** By the ids of the items. */
export type Verdicts = Map<string, Verdict>;

export interface Judged {
  route: Route;
  verdicts: Verdicts;
}

export interface Trier {
  judgeAlong(route: Route): Promise<Verdicts>;
  probeAlong(route: Route): Probe;
}

/** `first` is the grading along the route that a person gave, or else the direct one. */
export async function alongTheBestRoute(
  lab: Lab,
  sources: Sources,
  first: Judged,
  trier: Trier,
): Promise<Judged> {
  const run = itemsOf(lab).filter(({ id, judgedBy }) => judgedBy !== "source" && first.verdicts.has(id));
  const behaviour = run.filter(({ kind }) => kind === "behaviour");
  const decisive = behaviour.length > 0 ? behaviour : run;
  const shareOf = (verdicts: Verdicts): number => shareEarned(decisive, verdicts);
  if (!lab.isRun || !(shareEarned(run, first.verdicts) < 1) || hangsAtOnce(first.verdicts)) return first;

  const sample = sampleOf(lab);
  let best = first;
  const consider = async (route: Route): Promise<void> => {
    if (shareEarned(run, best.verdicts) === 1) return;
    const verdicts = await trier.judgeAlong(route);
    if (shareEarned(run, verdicts) > shareEarned(run, best.verdicts)) best = { route, verdicts };
  };
  for (const route of isDirect(first.route) ? await waysIn(lab, sample, trier.probeAlong(DIRECT)) : [])
    await consider(route);
  const pauses = pausesIn(findingsIn(best.verdicts), sample);
  if (pauses.length > 0) await consider({ ...best.route, pauses });
  const { route, verdicts } = best;
  if (shareOf(verdicts) === 1) return best;
  const doubting = (doubtOf: (verdict: Verdict, id: string) => Partial<Verdict> | undefined): Judged => ({
    route,
    verdicts: new Map(
      [...verdicts].map(([id, verdict]) => {
        const isOpen = verdict.credit < 1 && run.some((item) => item.id === id);
        return [id, { ...verdict, ...(isOpen && doubtOf(verdict, id)) }];
      }),
    ),
  });
  const isDecisive = (id: string): boolean => decisive.some((item) => item.id === id);
  const probe = trier.probeAlong(route);

  const sentinel =
    route.last.length === 0 && failsAtTheEndOfInput(verdicts, lab)
      ? await sentinelOf(sample, probe)
      : undefined;
  const ended = sentinel === undefined ? verdicts : await trier.judgeAlong({ ...route, last: [sentinel] });
  if (shareOf(ended) > shareOf(verdicts)) {
    const doubt = `Your program stops at ${sentinel ? quote(sentinel) : "an empty line"}, but the task ends the input in its place. Read until there is no more input.`;
    return doubting(({ credit }, id) => {
      const creditIfRight = ended.get(id)?.credit ?? 0;
      return creditIfRight > credit ? { doubt, creditIfRight } : undefined;
    });
  }

  const [opening] = (await probe([])) as [Turn];
  const asked = linesIn(opening.text).at(-1)?.text ?? "";
  if (
    isWaiting(opening) &&
    sample.transcripts.length > 0 &&
    gateIn(asked, sample.lines) &&
    shareOf(verdicts) < 0.5
  )
    return doubting(() => ({ doubt: askedTooMuch(asked), creditIfRight: 1 }));
  // A menu that comes back after every answer looks like the end of the lab.
  const isCutShort = findingsIn(verdicts).some(
    ({ breakdown, dialogue }) => breakdown === "unread" && dialogue?.some(({ typed }) => typed),
  );
  const menu = isWaiting(opening) && unexpectedMenu(opening.text, sample);
  if (menu)
    return doubting((_, id) =>
      isDecisive(id) ? { doubt: askedTooMuch(menu), creditIfRight: 1 } : undefined,
    );
  if (route.first !== first.route.first && (shareOf(verdicts) < 0.5 || isCutShort)) {
    const [gate] = (await trier.probeAlong(DIRECT)([])) as [Turn];
    return doubting(() => ({ doubt: askedTooMuch(menuIn(gate.text)), creditIfRight: 1 }));
  }
  const givesArguments = route.arguments.length > 0 || findingsIn(verdicts).some((one) => one.arguments);
  if (!isWaiting(opening) && shareOf(verdicts) === 0 && !givesArguments && readsArguments(sources))
    return doubting(() => ({ doubt: NEEDS_AN_ARGUMENT, creditIfRight: 1 }));

  return doubting(({ findings }, id) => {
    const prompt = findings.map((finding) => unexpectedPrompt(finding, sample)).find(Boolean);
    return prompt && isDecisive(id) ? { doubt: askedTooMuch(prompt), creditIfRight: 1 } : undefined;
  });
}

const NEEDS_AN_ARGUMENT =
  "Your program seems to need a command-line argument, but the task gives it none. Make it run without one.";

function shareEarned(items: Item[], verdicts: Verdicts): number {
  const creditOf = ({ id }: Item): number =>
    verdicts.get(id)?.undecided ? 1 : (verdicts.get(id)?.credit ?? 0);
  return items.every((item) => creditOf(item) === 1)
    ? 1
    : sum(items.map((item) => item.points * creditOf(item))) / sum(items.map(({ points }) => points));
}

function findingsIn(verdicts: Verdicts): Finding[] {
  return [...verdicts.values()].flatMap(({ findings }) => findings);
}

function hangsAtOnce(verdicts: Verdicts): boolean {
  return findingsIn(verdicts).some(
    ({ breakdown, dialogue, called }) =>
      breakdown === "loop" && !called && dialogue?.every(({ typed }) => typed === undefined),
  );
}

function failsAtTheEndOfInput(verdicts: Verdicts, { batch }: Lab): boolean {
  return findingsIn(verdicts).some(
    ({ breakdown, dialogue = [] }) => breakdown && (batch || dialogue.some(({ typed }) => typed === null)),
  );
}

function readsArguments({ files, language }: Sources): boolean {
  return files.some((file) => isOwn(file) && language.readsArguments.test(file.text));
}
