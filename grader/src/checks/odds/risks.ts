/** A right program fails a lab less often than this, over all its checks. */
const LAB_RISK = 1e-6;

/** Shares out a lab's risk of failing a right program, so that any number of tests stay within it. */
export class Risks {
  private readonly testsMade = new Map<string | undefined, number>();

  /** Each check that has a rule gets an equal part, and so does all the shared work together. */
  constructor(private readonly checkIds: string[]) {}

  /** The nth test of a part takes 1 / (n (n + 1)) of it, and those add up to 1. */
  next(scope: string): number {
    const part = this.checkIds.find((id) => id === scope);
    const nth = (this.testsMade.get(part) ?? 0) + 1;
    this.testsMade.set(part, nth);
    return LAB_RISK / (this.checkIds.length + 1) / (nth * (nth + 1));
  }
}
