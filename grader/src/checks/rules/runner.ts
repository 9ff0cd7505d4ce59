import { deriveSeed } from "../../base/seed.ts";
import type { SourceFile } from "../../base/source-file.ts";
import { Dialogue } from "../../dialogue/dialogue.ts";
import type { Pool } from "../../dialogue/pool.ts";
import type { Program } from "../../dialogue/program.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { type Failure, Timeout } from "../finding.ts";
import { Run } from "./run.ts";

export type Script<Result> = (run: Run) => Promise<Result>;

/** Starts one program again and again for a lab's checks, and keeps account of the time. */
export class Runner {
  /** Told of each run when it is over. */
  onRun?: (turns: Turn[]) => void;

  private readonly secondsByScope = new Map<string, number>();
  private seconds = 0;
  /** The inputs after which the program has hung even on a quiet machine. */
  private readonly knownHangs = new Set<string>();
  private readonly running = new Set<Promise<unknown>>();
  private sample?: { seed: number; dialogue: Dialogue };
  private isClosed = false;

  constructor(
    private readonly program: Program,
    private readonly files: SourceFile[],
    private readonly pool: Pool,
    readonly seed: number,
  ) {}

  /** `scope` is the check, or the shared runs, whose time this takes. With `label` it fixes the run's seed. */
  play<Result>(scope: string, label: string | number, script: Script<Result>): Promise<Result> {
    const result = this.playWithRetry(scope, deriveSeed(this.seed, scope, label), script);
    const settled = result.catch(() => {}).finally(() => this.running.delete(settled));
    this.running.add(settled);
    return result;
  }

  /** Plays one of the runs again. It comes out differently if the program has a source of chance that we cannot seed. */
  async isReplayable(): Promise<boolean> {
    if (!this.sample) return true;
    const { turns } = this.sample.dialogue;
    const { seed } = this.sample;
    return this.pool.run(async () => {
      const again = new Dialogue(this.program, seed);
      again.send(turns.flatMap(({ input }) => (input === undefined ? [] : [input])));
      await again.settle().finally(() => again.close());
      return turns.every(({ text }, index) => text === again.turns[index]?.text);
    });
  }

  /** Drops the runs that were started ahead and are no longer needed, and waits for those under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.running);
  }

  private async playWithRetry<Result>(scope: string, seed: number, script: Script<Result>): Promise<Result> {
    let inputs = "";
    const playOnce = (): Promise<Result> =>
      this.converse(scope, seed, script, (dialogue) => {
        inputs = JSON.stringify(dialogue.turns.map(({ input }) => input));
      });
    try {
      return await this.pool.run(playOnce);
    } catch (error) {
      if (!(error instanceof Timeout) || inputs === "") throw error;
      if (this.knownHangs.has(inputs)) throw error;
      return this.pool.runAlone(async () => {
        if (this.knownHangs.has(inputs)) throw error;
        return playOnce().catch((again: unknown) => {
          if (again instanceof Timeout) this.knownHangs.add(inputs);
          throw again;
        });
      });
    }
  }

  private async converse<Result>(
    scope: string,
    seed: number,
    script: Script<Result>,
    onTimeout: (dialogue: Dialogue) => void,
  ): Promise<Result> {
    if (this.isClosed) throw new Error("The lab's checks are over.");
    const allowed = this.secondsLeft(scope);
    if (allowed <= 0) throw this.tooSlow();
    const dialogue = new Dialogue(this.program, seed);
    let deadline: NodeJS.Timeout | undefined;
    let isTooSlow = false;
    try {
      return await Promise.race([
        Run.open(dialogue, this.files).then(script),
        new Promise<never>((_, reject) => {
          deadline = setTimeout(() => {
            isTooSlow = true;
            reject(this.tooSlow());
          }, allowed * 1000);
        }),
      ]);
    } catch (error) {
      if (error instanceof Timeout && dialogue.turns.at(-1)?.state === "looping") onTimeout(dialogue);
      throw error;
    } finally {
      const ended = performance.now();
      clearTimeout(deadline);
      await dialogue.close();
      this.onRun?.(dialogue.turns);
      const state = dialogue.turns.at(-1)?.state;
      // Starting processes is most of the work, and what a busy machine slows most. It is not the program's doing.
      const seconds = (ended - (dialogue.readyAt ?? ended)) / 1000;
      // A hang has its own limit. Counting it here too would let one looping check use up the others' time.
      if (state !== "looping") this.charge(scope, seconds);
      if (state !== "looping" && state !== "flooding" && !isTooSlow) this.keepForReplay(seed, dialogue);
    }
  }

  /** The longest run, because a short one may never have drawn on chance. */
  private keepForReplay(seed: number, dialogue: Dialogue): void {
    if (dialogue.printed > (this.sample?.dialogue.printed ?? 0)) this.sample = { seed, dialogue };
  }

  /** No check may take more than half of the lab's time. */
  private secondsLeft(scope: string): number {
    const { labSeconds } = this.program.limits;
    return Math.min(labSeconds - this.seconds, labSeconds / 2 - (this.secondsByScope.get(scope) ?? 0));
  }

  private charge(scope: string, seconds: number): void {
    this.seconds += seconds;
    this.secondsByScope.set(scope, (this.secondsByScope.get(scope) ?? 0) + seconds);
  }

  private tooSlow(): Failure {
    const { labSeconds } = this.program.limits;
    return new Timeout({
      message: `Your program is too slow: this check used up its share of the lab's ${labSeconds} seconds.`,
    });
  }
}
