/** A promise that knows whether anything has waited for it. */
export class Watched<Result> extends Promise<Result> {
  onAwait?: () => void;
  /** Called when it is taken for its result, as in `promise.text` or `/4/.test(promise)`. */
  onMisuse?: () => void;
  /** Its stack has the rule's line. */
  call?: Error;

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

Object.setPrototypeOf(
  Watched.prototype,
  new Proxy(Object.create(Promise.prototype), {
    get(inherited, key, promise) {
      const isOfResult = typeof key === "string" || key === Symbol.toPrimitive || key === Symbol.iterator;
      if (isOfResult && !(key in inherited) && Object.hasOwn(promise, "onMisuse")) promise.onMisuse?.();
      return Reflect.get(inherited, key, promise);
    },
  }),
);

/** An error that the grader makes has no line of the rule in its own stack. */
export function withLineOf<Thrown>(call: Error | undefined, error: Thrown): Thrown {
  if (call && error instanceof Error) error.stack += `\n${call.stack}`;
  return error;
}

/** Finds the calls of a rule that lack an `await`, since their failures would go unseen. */
export class Awaits {
  // Each error is made at its call, so that its stack has the rule's line.
  private readonly unawaited = new Set<Error>();
  private readonly unfinished = new Set<Error>();
  private readonly misused = new Set<Error>();
  /** The calls made since the rule last waited for any. */
  private readonly recent = new Set<Error>();
  /** What the calls themselves have thrown. */
  private readonly passedOn = new Set<unknown>();
  lastCall?: Error;

  watch<Result>(call: string, work: Promise<Result>): Promise<Result> {
    const mistake = new Error(`Nothing waits for this call of ${call}. Is an "await" missing?`);
    this.unawaited.add(mistake);
    this.unfinished.add(mistake);
    this.recent.add(mistake);
    this.lastCall = mistake;
    const watched = new Watched<Result>((resolve, reject) => {
      work
        .finally(() => this.unfinished.delete(mistake))
        .then(resolve, (error: unknown) => {
          this.passedOn.add(error);
          reject(withLineOf(mistake, error));
        });
    });
    watched.catch(() => {});
    watched.call = mistake;
    watched.onMisuse = () => this.misused.add(mistake);
    watched.onAwait = () => {
      this.unawaited.delete(mistake);
      this.recent.clear();
    };
    return watched;
  }

  requireAwaited(): void {
    for (const mistake of this.unawaited) throw mistake;
  }

  /**
   * A rule may fail before it has got as far as awaiting all that it started. So a call is blamed only if its
   * promise was taken for the result, or if the rule went straight from the call to a failure of its own.
   */
  requireAwaitedBefore(failure: Error): void {
    const isOwn = !this.passedOn.has(failure);
    for (const mistake of this.unawaited)
      if (this.misused.has(mistake) || (isOwn && this.recent.has(mistake))) throw mistake;
  }

  /** Also finds a call inside a function that was itself not awaited. */
  requireFinished(): void {
    this.requireAwaited();
    for (const mistake of this.unfinished) throw mistake;
  }
}
