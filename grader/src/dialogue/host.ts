import { sum } from "../base/collections.ts";
import { requireRoom } from "../base/scratch.ts";
import { Budget } from "./budget.ts";
import type { Case, Input, Observation } from "./case.ts";
import { clockStarts } from "./clock.ts";
import { Dialogue, type Timing } from "./dialogue.ts";
import type { Forker } from "./forks/forker.ts";
import { Forkers } from "./forks/forkers.ts";
import { observe } from "./observe.ts";
import type { Pool } from "./pool.ts";
import type { Program } from "./program.ts";
import { MEASURES_PROCESSOR_TIME } from "./stopwatch.ts";
import type { RunRequest, Runs, Talk } from "./talk.ts";
import { isWaiting, type Turn } from "./turn.ts";

/** A run that gets no input for this long lends its place, so that slow reading holds nobody else up. */
const IDLE_MS = 200;

/** Starts one program again and again, each time with a place in the pool and within the lab's time. */
export class Host implements Runs {
  private readonly budget: Budget;
  private readonly clockStart: (seed: number) => number;
  private readonly forkers: Forkers;
  private readonly talks = new Set<Talk>();
  /** The longest run, because a short one may not have used any random numbers. */
  private sample?: { given: Case; turns: Turn[]; printed: number };
  private readonly observing = new Set<Promise<unknown>>();
  private isClosed = false;

  /** `onRun` is told of each run when it is over. */
  constructor(
    private readonly program: Program,
    private readonly pool: Pool,
    private readonly onRun?: (turns: Turn[]) => void,
  ) {
    this.budget = new Budget(program.limits.labSeconds);
    this.forkers = new Forkers(program);
    this.clockStart = clockStarts(program.date);
  }

  async observe(request: RunRequest): Promise<Observation> {
    const leave = await this.pool.take({ places: this.placesFor(request), isUrgent: request.isRetry });
    const observed = (async () => {
      const timing = this.timingOf(request);
      return observe(this.program, request, timing, await this.forkerFor(request));
    })();
    this.observing.add(observed);
    try {
      const observation = await observed;
      this.review(request, observation.turns);
      return observation;
    } finally {
      this.observing.delete(observed);
      leave();
    }
  }

  /** Starts a run, and waits until it has answered the case's inputs. */
  async open(request: RunRequest): Promise<Talk & { readonly observation: Observation }> {
    const places = this.placesFor(request);
    const sent: Input[][] = [request.inputs ?? []];
    let leave: (() => void) | undefined = await this.pool.take({ places, isUrgent: request.isRetry });
    let idle: NodeJS.Timeout | undefined;
    let dialogue: Dialogue | undefined;
    const release = (): void => {
      clearTimeout(idle);
      leave?.();
      leave = undefined;
    };
    const settle = async (): Promise<void> => {
      await dialogue?.settle();
      idle = setTimeout(release, IDLE_MS).unref();
    };
    const talk = {
      /** It has the files once the run is closed. */
      get observation(): Observation {
        return (dialogue as Dialogue).observation;
      },
      get turns(): Turn[] {
        return dialogue?.turns ?? [];
      },
      get printed(): number {
        return dialogue?.printed ?? 0;
      },
      send: async (inputs: Input[]): Promise<void> => {
        clearTimeout(idle);
        leave ??= await this.pool.take({ places, isUrgent: true });
        if (!this.talks.has(talk)) return release();
        sent.push(inputs);
        dialogue?.send(inputs);
        await settle();
      },
      close: async (): Promise<void> => {
        if (!this.talks.delete(talk)) return;
        await dialogue?.close();
        release();
        if (dialogue) this.review({ ...request, inputs: sent.flat() }, dialogue.turns);
      },
    };

    this.talks.add(talk);
    try {
      const timing = this.timingOf(request);
      const forker = await this.forkerFor(request);
      this.requireOpen();
      dialogue = new Dialogue(this.program, request, timing, forker);
      await settle();
      return talk;
    } catch (error) {
      await talk.close();
      throw error;
    }
  }

  /** Replays a run. The output differs if the program uses randomness that the grader cannot seed. */
  async isReplayable(): Promise<boolean> {
    if (!this.sample) return true;
    const { given, turns } = this.sample;
    const timing = { clockStart: this.clockStart(given.seed) };
    const again = await this.pool.run(() => observe(this.program, given, timing));
    return turns.every(({ text }, index) => text === again.turns[index]?.text);
  }

  /** Ends the runs that are under way, and refuses those that still wait for a place. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled([...[...this.talks].map((talk) => talk.close()), ...this.observing]);
    this.forkers.close();
  }

  /** Where other work slows a program's stopwatch, its second try has the machine to itself. */
  private placesFor({ isRetry }: RunRequest): number {
    return isRetry && !MEASURES_PROCESSOR_TIME ? this.pool.size : 1;
  }

  /** A second try starts afresh, in case a forker was to blame for the first. */
  private async forkerFor(request: RunRequest): Promise<Forker | undefined> {
    return request.isRetry ? undefined : this.forkers.take(request);
  }

  private requireOpen(): void {
    if (this.isClosed) throw new Error("The lab's checks are over.");
  }

  private timingOf({ seed, scope }: RunRequest): Timing {
    this.requireOpen();
    return { clockStart: this.clockStart(seed), account: this.budget.accountForRun(scope) };
  }

  private review(given: Case, turns: Turn[]): void {
    requireRoom();
    this.onRun?.(turns);
    const last = turns.at(-1);
    const isWhole = last && (isWaiting(last) || last.state === "finished" || last.state === "crashed");
    const printed = sum(turns.map(({ raw }) => raw.length));
    // Output from calls, such as an object's address, can vary without any randomness.
    if (isWhole && !given.makesCalls && printed > (this.sample?.printed ?? 0))
      this.sample = { given, turns, printed };
  }
}
