import type { Verdict } from "../checks/finding.ts";
import { type Check, countCases, isHidden, type Lab } from "../course/lab.ts";
import type { Language } from "../languages/language.ts";
import { adviceOn } from "./advice.ts";
import { doubtIn } from "./doubt.ts";
import { type CheckReport, roundPoints, totalOf } from "./report.ts";

/** A line of the report: a check, or its visible or its hidden part. */
export interface Item extends Check {
  /** The id in lab.yaml. */
  checkId: string;
  isWithheld: boolean;
  labPoints: number;
}

/** A bug that only a few random cases catch still costs at least this share of the lab, up to half of the check. */
const LEAST_COST_OF_A_BUG = 0.1;

/** A check with hidden cases is reported as two, so that a handout can say what the hidden ones are worth. */
export function itemsOf(lab: Lab): Item[] {
  const labPoints = totalOf(lab.checks, ({ points }) => points);
  return lab.checks.flatMap((check): Item[] => {
    const whole = { ...check, checkId: check.id, labPoints, isWithheld: check.hidden && lab.handedOut };
    const hidden = check.fixtures.filter(isHidden);
    const visible = check.fixtures.filter((fixture) => !isHidden(fixture));
    const hiddenCount = countCases(hidden) + check.withheld;
    if (hiddenCount === 0) return [whole];

    const secret = { ...whole, hidden: true, fixtures: hidden, isWithheld: hidden.length === 0 };
    if (visible.length === 0) return [secret];
    const points = roundPoints((check.points * hiddenCount) / (hiddenCount + countCases(visible)));
    return [
      { ...whole, fixtures: visible, points: roundPoints(check.points - points) },
      { ...secret, id: `${check.id}-hidden`, title: `${check.title} (hidden cases)`, points },
    ];
  });
}

/** False for manual checks, and for hidden checks that a handout lacks. */
export function isJudged({ judgedBy, isWithheld }: Item): boolean {
  return judgedBy !== "person" && !isWithheld;
}

/** The report of an item that was not judged, for the reason given. */
export function unjudged(item: Item, reason: string): CheckReport {
  const { id, title, kind, points } = item;
  const report: CheckReport = { id, title, kind, status: "skipped", score: 0, max: points, message: reason };
  if (kind === "manual") return { ...report, status: "pending", message: "A person will mark this." };
  if (item.isWithheld)
    return { ...report, hidden: true, withheld: true, message: "Your instructor runs this hidden check." };
  return item.hidden ? { ...report, hidden: true } : report;
}

export interface Scoring {
  showHidden: boolean;
  language: Language;
  /** The hint of a known mistake that fails in the same way. */
  hint?: string;
}

export function scored(item: Item, verdict: Verdict, { showHidden, language, hint }: Scoring): CheckReport {
  const { credit, creditIfRight = 1, findings, notes, warning, undecided, blockedBy, cases } = verdict;
  const report: CheckReport = {
    ...unjudged(item, ""),
    ...(notes?.length ? { notes } : {}),
    ...(warning && { warning }),
  };
  if (undecided) return { ...report, status: "pending", ungraded: true, message: undecided };
  if (credit === 1) return { ...report, status: "passed", score: item.points };

  const isSecret = item.hidden && !showHidden;
  const score = pointsFor(item, credit, verdict);
  const doubt = doubtIn(verdict);
  const failed: CheckReport = {
    ...report,
    status: "failed",
    score,
    hint: isSecret ? item.hint : (adviceOn(findings[0], language, hint) ?? item.hint),
    ...(doubt && {
      unsure: true,
      doubt: {
        id: doubt.id,
        cause: isSecret ? "The grader could not judge a hidden check." : doubt.cause,
        scoreIfRight: Math.max(score, pointsFor(item, creditIfRight, verdict)),
      },
    }),
    ...(blockedBy && { blockedBy }),
  };
  if (isSecret)
    return { ...failed, message: "A hidden check failed. Its input and expected output are not shown." };
  return {
    ...failed,
    message: findings[0]?.message ?? "",
    findings: findings.map(({ prompts, fallsOutOfStep, ...shown }) => shown),
    ...(cases && { cases }),
  };
}

/** Rounded down, so that a failure always costs something. */
function pointsFor(
  { points, labPoints, allOrNothing }: Item,
  credit: number,
  { isOfASample }: Verdict,
): number {
  if (credit === 1) return points;
  const leastCost = isOfASample ? Math.min(LEAST_COST_OF_A_BUG * labPoints, points / 2) : 0;
  return allOrNothing ? 0 : Math.floor(Math.min(points * credit, points - leastCost) * 100 + 1e-9) / 100;
}

/** If no behaviour check earned anything, blocked checks are plain failures and need no review. */
export function sureIfNothingWorks(checks: CheckReport[]): CheckReport[] {
  const isOpen = ({ kind, score, unsure, blockedBy }: CheckReport): boolean =>
    kind === "behaviour" && (score > 0 || (unsure === true && !blockedBy));
  if (checks.some(isOpen)) return checks;
  return checks.map((check) => (check.blockedBy ? { ...check, unsure: undefined, doubt: undefined } : check));
}
