import { requireRoom } from "../base/scratch.ts";
import { Budget } from "./budget.ts";
import { clockStarts } from "./clock.ts";
import { Dialogue } from "./dialogue.ts";
import type { Pool } from "./pool.ts";
import type { Program } from "./program.ts";
import { MEASURES_PROCESSOR_TIME } from "./stopwatch.ts";
import type { RunRequest, Talk } from "./talk.ts";
import { isWaiting, type Turn } from "./turn.ts";

/** A run that gets no input for this long lends its place, so that slow reading holds nobody else up. */
const IDLE_MS = 200;

/** Starts one program again and again, each time with a place in the pool and within the lab's time. */
export class Host {
  private readonly budget: Budget;
  private readonly clockStart: (seed: number) => number;
  private readonly talks = new Set<Talk>();
  /** The longest run, because a short one may never have drawn on chance. */
  private sample?: { seed: number; dialogue: Dialogue };
  private isClosed = false;

  /** `onRun` is told of each run when it is over. */
  constructor(
    private readonly program: Program,
    private readonly pool: Pool,
    private readonly onRun?: (turns: Turn[]) => void,
  ) {
    this.budget = new Budget(program.limits.labSeconds);
    this.clockStart = clockStarts(program.date);
  }

  /** Starts a run, and waits for its first turn. */
  async open({ seed, scope, isRetry = false }: RunRequest): Promise<Talk> {
    // Where other work slows a program's stopwatch, its second try has the machine to itself.
    const places = isRetry && !MEASURES_PROCESSOR_TIME ? this.pool.size : 1;
    let leave: (() => void) | undefined = await this.pool.take({ places, isUrgent: isRetry });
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
    const talk: Talk = {
      get turns() {
        return dialogue?.turns ?? [];
      },
      get printed() {
        return dialogue?.printed ?? 0;
      },
      send: async (inputs) => {
        clearTimeout(idle);
        leave ??= await this.pool.take({ places, isUrgent: true });
        if (!this.talks.has(talk)) return release();
        dialogue?.send(inputs);
        await settle();
      },
      close: async () => {
        if (!this.talks.delete(talk)) return;
        await dialogue?.close();
        release();
        if (dialogue) this.review(seed, dialogue);
      },
    };

    this.talks.add(talk);
    try {
      if (this.isClosed) throw new Error("The lab's checks are over.");
      const account = this.budget.accountForRun(scope);
      dialogue = new Dialogue(this.program, seed, { clockStart: this.clockStart(seed), account });
      await settle();
      return talk;
    } catch (error) {
      await talk.close();
      throw error;
    }
  }

  /** Plays one of the runs again. It comes out differently if the program has a source of chance that we cannot seed. */
  async isReplayable(): Promise<boolean> {
    if (!this.sample) return true;
    const { seed, dialogue } = this.sample;
    return this.pool.run(async () => {
      const again = new Dialogue(this.program, seed, { clockStart: this.clockStart(seed) });
      again.send(dialogue.turns.flatMap(({ input }) => (input === undefined ? [] : [input])));
      await again.settle().finally(() => again.close());
      return dialogue.turns.every(({ text }, index) => text === again.turns[index]?.text);
    });
  }

  /** Ends the runs that are under way, and refuses those that still wait for a place. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled([...this.talks].map((talk) => talk.close()));
  }

  private review(seed: number, dialogue: Dialogue): void {
    requireRoom();
    this.onRun?.(dialogue.turns);
    const last = dialogue.turns.at(-1);
    const isWhole = last && (isWaiting(last) || last.state === "finished" || last.state === "crashed");
    if (isWhole && dialogue.printed > (this.sample?.dialogue.printed ?? 0)) this.sample = { seed, dialogue };
  }
}
