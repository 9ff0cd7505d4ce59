// A result that nothing reads must not be a verdict, or wrong programs would pass.
import { Failure } from "../finding.ts";
import { Watched, withLineOf } from "./awaits.ts";

/** The name under which compiled rules call `dropped`. */
export const DROPPED = "__labgradeDropped";

const data = new WeakSet<unknown[]>();

/** Marks the result of one run. A `false` in such a list is something that was read, such as a lost round. */
export function asData<Result>(result: Result): Result {
  if (Array.isArray(result)) data.add(result);
  return result;
}

/** Checks the result of a call of `lab` that the rule does not read. Anything else is handed back as it is. */
export function dropped(work: Promise<unknown>): Promise<unknown> {
  if (!(work instanceof Watched)) return work;
  return work.then((result) => {
    try {
      requireNoVerdict(result);
    } catch (error) {
      throw withLineOf(work.call, error);
    }
  });
}

/** A failure that is returned, where it should have been thrown, still fails the check. The rest are slips. */
export function requireNoVerdict(result: unknown, isData = false): void {
  if (result instanceof Failure) throw result;
  if (result instanceof Error || (result === false && !isData)) {
    const what = result === false ? "false" : "an Error";
    throw new Error(`A rule cannot fail by returning ${what}. Write "throw reply.failure(…)".`);
  }
  if (typeof result === "function")
    throw new Error('The rule returns a function that nothing calls. Is "lab.play(…)" missing around it?');
  if (Array.isArray(result)) for (const one of result) requireNoVerdict(one, isData || data.has(result));
}
