// Credit in proportion: a check that is partly right earns part of its points.
import { sum } from "../base/collections.ts";
import { Failure } from "./finding.ts";

const MAX_OTHERS = 3;

export function withCredit(failure: Failure, credit: number): Failure {
  if (!(credit >= 0 && credit < 1))
    throw new Error(`A failure's credit is from 0 to below 1, unlike ${credit}.`);
  return Object.assign(failure, { credit });
}

/** The outcomes are failures, or anything else for what has passed. Each is worth the same. */
export function creditOf(outcomes: unknown[]): number {
  return sum(outcomes.map((outcome) => (outcome instanceof Failure ? outcome.credit : 1))) / outcomes.length;
}

export function creditIfRightOf(outcomes: unknown[]): number {
  const own = ({ creditIfRight, finding, credit }: Failure): number =>
    creditIfRight ?? (finding.unsure ? 1 : credit);
  return sum(outcomes.map((outcome) => (outcome instanceof Failure ? own(outcome) : 1))) / outcomes.length;
}

/** One failure for all the parts of a check, if any has failed. */
export function combined(outcomes: unknown[]): Failure | undefined {
  const failures = outcomes.filter((outcome) => outcome instanceof Failure);
  const findings = failures.flatMap(({ finding, others }) => [finding, ...others]);
  const [sure, unsure] = [findings.filter(({ unsure }) => !unsure), findings.filter(({ unsure }) => unsure)];
  const different = sure.filter(
    ({ message }, nth) => nth === sure.findIndex((one) => one.message === message),
  );
  const [first, ...others] = [...different.slice(0, MAX_OTHERS), ...unsure.slice(0, 1)];
  if (!first) return undefined;
  return Object.assign(new Failure(first), {
    others,
    isOfASample: failures.some(({ isOfASample }) => isOfASample),
    credit: creditOf(outcomes),
    creditIfRight: creditIfRightOf(outcomes),
  });
}

/** Whether all the passed cases have the same answer, which a stub that returns a constant would get right too. */
export function isLuck(answers: unknown[]): boolean {
  return new Set(answers).size === 1;
}
