/** A promise that knows whether anything has waited for it. */
class Watched<Result> extends Promise<Result> {
  onAwait?: () => void;

  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }

  // biome-ignore lint/suspicious/noThenProperty: `await` calls this, which is the point.
  override then<Kept = Result, Caught = never>(
    onKept?: ((value: Result) => Kept | PromiseLike<Kept>) | null,
    onCaught?: ((reason: unknown) => Caught | PromiseLike<Caught>) | null,
  ): Promise<Kept | Caught> {
    this.onAwait?.();
    return super.then(onKept, onCaught);
  }
}

/** Finds the calls of a rule that lack an `await`, since their failures would go unseen. */
export class Awaits {
  // Each error is made at its call, so that its stack has the rule's line.
  private readonly unawaited = new Set<Error>();
  private readonly unfinished = new Set<Error>();

  watch<Result>(call: string, work: Promise<Result>): Promise<Result> {
    const mistake = new Error(`Nothing waits for this call of ${call}. Is an "await" missing?`);
    this.unawaited.add(mistake);
    this.unfinished.add(mistake);
    const watched = new Watched<Result>((resolve, reject) => {
      work
        .finally(() => this.unfinished.delete(mistake))
        .then(resolve, (error: unknown) => {
          // An error that the grader makes has no line of the rule in its own stack.
          if (error instanceof Error) error.stack += `\n${mistake.stack}`;
          reject(error);
        });
    });
    watched.catch(() => {});
    watched.onAwait = () => this.unawaited.delete(mistake);
    return watched;
  }

  requireAwaited(): void {
    for (const mistake of this.unawaited) throw mistake;
  }

  /** Also finds a call inside a function that was itself not awaited. */
  requireFinished(): void {
    this.requireAwaited();
    for (const mistake of this.unfinished) throw mistake;
  }
}
