/** A check that needs more runs than this, as one of odds may, gets more time in proportion. */
const USUAL_RUNS = 100;

/** What one run draws its time from. */
export interface Account {
  charge(seconds: number): void;
  isSpent(): boolean;
}

/** The time that all the runs of a lab may take together. No check may take more than half of it. */
export class Budget {
  private secondsLeft: number;
  private readonly scopes = new Map<string, { secondsLeft: number; runs: number }>();

  constructor(private readonly labSeconds: number) {
    this.secondsLeft = labSeconds;
  }

  /** `scope` is the check, or the shared work, that starts the run. */
  accountForRun(scope: string): Account {
    const share = this.labSeconds / 2;
    const own = this.scopes.get(scope) ?? { secondsLeft: share, runs: 0 };
    this.scopes.set(scope, own);
    const charge = (seconds: number): void => {
      own.secondsLeft -= seconds;
      this.secondsLeft -= seconds;
    };
    if (++own.runs > USUAL_RUNS) charge(-share / USUAL_RUNS);
    return { charge, isSpent: () => Math.min(own.secondsLeft, this.secondsLeft) <= 0 };
  }
}
