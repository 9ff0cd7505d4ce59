import { setImmediate } from "node:timers/promises";
import { deriveSeed } from "../../base/seed.ts";
import type { Observation } from "../../dialogue/case.ts";
import { Pool } from "../../dialogue/pool.ts";
import type { RunRequest, Runs, Talk } from "../../dialogue/talk.ts";
import type { Turn } from "../../dialogue/turn.ts";
import type { Subject } from "../breakdown.ts";
import { attempt, Failure, Timeout } from "../finding.ts";

/** A case without its seed. Its scope and a label fix that. */
export type Order = Omit<RunRequest, "seed">;

/** One try: how it came out, and the turns that it took. */
type Try<Result> = (request: RunRequest) => Promise<{ outcome: Result | Failure; turns: Turn[] }>;

/** Starts fresh, seeded runs of one program. */
export class Runner {
  private readonly places: Pool;
  /** Retries run one at a time, so that one result can make the others unnecessary. */
  private readonly retries = new Pool(1);
  /** The cases in which the program has broken down twice. */
  private readonly knownBreakdowns = new Set<string>();
  private readonly running = new Set<Promise<unknown>>();

  constructor(
    private readonly runs: Runs,
    readonly subject: Subject,
    readonly seed: number,
    readonly concurrency: number,
    /** Whether to look for the smallest input that fails. */
    readonly shrinks: boolean = true,
  ) {
    this.places = new Pool(concurrency);
  }

  observe(order: Order, label: string | number): Promise<Observation> {
    return this.start(() => this.runs.observe(this.seeded(order, label)));
  }

  /** Observes a case, and throws the failure that `judge` finds in it. */
  examine(
    order: Order,
    label: string | number,
    judge: (seen: Observation) => Failure | undefined,
  ): Promise<unknown> {
    return this.withRetry(this.seeded(order, label), async (request) => {
      const seen = await this.runs.observe(request);
      return { outcome: judge(seen), turns: seen.turns };
    });
  }

  /** Keeps a run open for as long as the script takes. */
  play<Result>(
    order: Order,
    label: string | number,
    script: (talk: Talk) => Promise<Result>,
  ): Promise<Result> {
    return this.withRetry(this.seeded(order, label), async (request) => {
      const talk = await this.runs.open(request);
      return { outcome: await attempt(script(talk)).finally(() => talk.close()), turns: talk.turns };
    });
  }

  /** Lets one more run start, for a script that waits for other runs. Returns false if none is waiting. */
  unblock(): boolean {
    return this.places.grow();
  }

  /** Waits for the runs under way, and for those that they lead to. */
  async drain(): Promise<void> {
    do {
      await Promise.all(this.running);
      await setImmediate();
    } while (this.running.size > 0);
  }

  private seeded(order: Order, label: string | number): RunRequest {
    return { ...order, seed: deriveSeed(this.seed, order.scope, label) };
  }

  private start<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.places.run(work);
    const settled = result.catch(() => {}).finally(() => this.running.delete(settled));
    this.running.add(settled);
    return result;
  }

  /** A run that hangs or is killed gets a second try, since that may be the machine's doing. */
  private withRetry<Result>(request: RunRequest, tryOnce: Try<Result>): Promise<Result> {
    const isDoubtful = ({ outcome, turns }: Awaited<ReturnType<Try<Result>>>): boolean => {
      const { state, crash } = turns.at(-1) as Turn;
      return (
        (outcome instanceof Timeout && state === "looping") ||
        (outcome instanceof Failure && !!crash?.wasKilled)
      );
    };
    return this.start(async () => {
      let last = await tryOnce(request);
      if (isDoubtful(last)) {
        const key = JSON.stringify([
          request.arguments,
          request.makesCalls,
          last.turns.map(({ input }) => input),
        ]);
        await this.retries.run(async () => {
          if (this.knownBreakdowns.has(key)) return;
          last = await tryOnce({ ...request, isRetry: true });
          if (isDoubtful(last)) this.knownBreakdowns.add(key);
        });
      }
      if (last.outcome instanceof Failure) throw last.outcome;
      return last.outcome;
    });
  }
}
