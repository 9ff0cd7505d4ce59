import { setImmediate } from "node:timers/promises";
import { deriveSeed } from "../../base/seed.ts";
import { Pool } from "../../dialogue/pool.ts";
import type { OpenRun, RunRequest } from "../../dialogue/talk.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { attempt, Failure } from "../finding.ts";
import { Run, type Script, type Subject } from "./run.ts";

/** Plays scripts on fresh runs of one program. A run that hangs or is killed gets a second try. */
export class Runner {
  private readonly places: Pool;
  /** Second tries take turns, so that one of them can spare the others. */
  private readonly retries = new Pool(1);
  /** The inputs after which the program has broken down twice. */
  private readonly knownBreakdowns = new Set<string>();
  private readonly running = new Set<Promise<unknown>>();

  constructor(
    private readonly open: OpenRun,
    private readonly subject: Subject,
    readonly seed: number,
    readonly concurrency: number,
    /** Whether to look for the smallest input that fails. */
    readonly shrinks: boolean = true,
  ) {
    this.places = new Pool(concurrency);
  }

  /** `scope` is the check, or the shared runs, whose time this takes. With `label` it fixes the run's seed. */
  play<Result>(scope: string, label: string | number, script: Script<Result>): Promise<Result> {
    const request = { scope, seed: deriveSeed(this.seed, scope, label) };
    const result = this.places.run(() => this.playWithRetry(request, script));
    const settled = result.catch(() => {}).finally(() => this.running.delete(settled));
    this.running.add(settled);
    return result;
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

  private async playWithRetry<Result>(request: RunRequest, script: Script<Result>): Promise<Result> {
    const first = await this.playOnce(request, script);
    const { breakdown } = first;
    if (breakdown === undefined) return first.outcome;
    return this.retries.run(async () => {
      if (this.knownBreakdowns.has(breakdown)) return first.outcome;
      const second = await this.playOnce({ ...request, isRetry: true }, script);
      if (second.breakdown !== undefined) this.knownBreakdowns.add(breakdown);
      return second.outcome;
    });
  }

  /** `breakdown` has the inputs of a run whose failure may be the machine's doing. */
  private async playOnce<Result>(
    request: RunRequest,
    script: Script<Result>,
  ): Promise<{ outcome: Promise<Result>; breakdown?: string }> {
    const talk = await this.open(request);
    const outcome = Run.play(talk, this.subject, script);
    const hasFailed = (await attempt(outcome).finally(() => talk.close())) instanceof Failure;
    const { state, crash } = talk.turns.at(-1) as Turn;
    if (!hasFailed || (state !== "looping" && !crash?.wasKilled)) return { outcome };
    return { outcome, breakdown: JSON.stringify(talk.turns.map(({ input }) => input)) };
  }
}
