// Part marks for a program that one slip keeps from working, such as a C variable that is never set to 0.
import type { Verdict } from "../checks/finding.ts";
import type { Verdicts } from "./route/trials.ts";

/** Of what a check earns once the slip is made harmless. */
const SHARE_KEPT = 0.8;

/** Whether making the slip harmless has changed how any check went. */
export function differ(strict: Verdicts, lenient: Verdicts): boolean {
  const outcomeOf = (verdict?: Verdict): string => `${verdict?.credit} ${verdict?.findings[0]?.message}`;
  return [...lenient].some(([id, verdict]) => outcomeOf(verdict) !== outcomeOf(strict.get(id)));
}

/** A check that the slip has spoilt still fails, and still shows that failure first. */
export function forgiven(strict: Verdicts, lenient: Verdicts, note: string): Verdicts {
  return new Map([...strict].map(([id, verdict]) => [id, withMoreCredit(verdict, lenient.get(id), note)]));
}

function withMoreCredit(strict: Verdict, lenient: Verdict | undefined, note: string): Verdict {
  const [slip] = strict.findings;
  if (!slip || !lenient || lenient.undecided) return strict;
  const mayBeRight = isUnsure(lenient) && !isUnsure(strict);
  const creditIfRight = SHARE_KEPT * (lenient.creditIfRight ?? 1);
  const credit = SHARE_KEPT * lenient.credit;
  if ((mayBeRight ? creditIfRight : credit) <= strict.credit) return strict;
  return {
    ...lenient,
    credit: Math.max(credit, strict.credit),
    creditIfRight,
    findings: [{ ...slip, unsure: undefined }, { message: note }, ...lenient.findings],
    cases: undefined,
    symptom: strict.symptom,
  };
}

function isUnsure({ doubt, findings }: Verdict): boolean {
  return doubt !== undefined || findings.some(({ unsure }) => unsure);
}
