import { setImmediate } from "node:timers/promises";
import type { Arbitrary } from "fast-check";
import { range, remember } from "../../base/collections.ts";
import { deriveSeed } from "../../base/seed.ts";
import { plural } from "../../base/text.ts";
import { attempt, Failure, fail, Undecided } from "../finding.ts";
import { type Odds, percent } from "../odds/odds.ts";
import type { Risks } from "../odds/risks.ts";
import { type DrawRun, judgeOdds, judgeSometimes } from "../odds/sequential.ts";
import { Awaits, withLineOf } from "./awaits.ts";
import { asData, dropped, requireNoVerdict } from "./dropped.ts";
import { checkProperty, findInOrder, type PropertyOptions } from "./property.ts";
import type { Run, Script } from "./run.ts";
import type { Runner } from "./runner.ts";
import type { Waits } from "./waits.ts";

/** A rule passes by returning, and fails by throwing a failure. */
export type Rule = (lab: Tester) => Promise<unknown>;

/** What rules.ts exports as `rules`: a rule for each check id. */
export type Rules = Record<string, Rule>;

/** A check, or the shared work for one key. */
interface Task {
  /** Fixes the seeds of its runs, and whose time they take. */
  scope: string;
  /** What other tasks wait for. */
  id: string | symbol;
}

/** What the checks of one grading have in common. */
export interface LabState {
  runner: Runner;
  risks: Risks;
  waits: Waits;
  /** By the work, and then by the key. Two pieces of work may have one name. */
  sharedResults: Map<object, Map<string | number, { id: symbol; owner: Tester; result: Promise<unknown> }>>;
  holds(checkId: string, asker: Task["id"]): Promise<boolean>;
}

/** A rule's handle on the program under test. */
export class Tester {
  /** @internal */
  readonly notes: string[] = [];
  private readonly awaits = new Awaits();
  private plays = 0;
  /** Whether it has started the program, or asked how another check went. */
  private hasLooked = false;
  /** Those who do the shared work that it has asked for. */
  private readonly sources = new Set<Tester>();

  /** @internal */
  constructor(
    private readonly state: LabState,
    private readonly task: Task,
  ) {}

  /** Starts the program afresh and plays the script. */
  play<Result>(script: Script<Result>): Promise<Result> {
    this.hasLooked = true;
    const played = this.state.runner.play(this.task.scope, this.plays++, script);
    return this.awaits.watch("lab.play", played.then(asData));
  }

  /** Does `count` jobs side by side, and returns their results in order. Stops at the first that fails. */
  repeat<Result>(count: number, job: (index: number) => Promise<Result>): Promise<Result[]> {
    const results: (Result | Failure)[] = [];
    const done = findInOrder(range(0, count - 1), this.state.runner.concurrency, async (index) => {
      results[index] = await attempt(job(index));
      return results[index] instanceof Failure;
    });
    return this.awaits.watch(
      "lab.repeat",
      done.then(() => {
        const failure = results.find((result) => result instanceof Failure);
        if (failure) throw failure;
        return results as Result[];
      }),
    );
  }

  /** Plays the script once for each generated value. A failing value is shrunk to a minimal one. */
  forAll<Value>(
    values: Arbitrary<Value>,
    script: (run: Run, value: Value) => Promise<unknown>,
    options: PropertyOptions<Value> = {},
  ): Promise<void> {
    const { runner } = this.state;
    const test = async (value: Value, key: string): Promise<unknown> => {
      let played: Run | undefined;
      const watched: Script<unknown> = async (run) => {
        played = run;
        requireNoVerdict(asData(await script(run, value)));
      };
      this.hasLooked = true;
      const outcome = await attempt(runner.play(this.task.scope, key, watched));
      if (!(outcome instanceof Failure)) return outcome;
      outcome.finding.input ??= played?.inputs;
      throw outcome;
    };
    const settings = { seed: this.nextSeed(), concurrency: runner.concurrency, shrinks: runner.shrinks };
    return this.awaits.watch("lab.forAll", checkProperty(values, test, options, settings));
  }

  /** A seed for `fc.sample`, different at each call and for each grading's seed. */
  nextSeed(): number {
    return deriveSeed(this.state.runner.seed, this.task.scope, "values", this.plays++);
  }

  /** Whether another check passes. Use it to leave alone a mistake that the other check already charges for. */
  holds(checkId: string): Promise<boolean> {
    this.hasLooked = true;
    return this.awaits.watch("lab.holds", this.state.holds(checkId, this.task.id));
  }

  /** Calls `drawRun` with 0, 1, 2, … until the draws settle whether the program has these odds. */
  expectOdds(odds: Odds, drawRun: DrawRun): Promise<void> {
    const bias = `a chance that is off by ${Number((odds.bias * 100).toFixed(1))} in 100`;
    const judged = judgeOdds(odds, drawRun, this.state.risks.next(this.task.scope)).then((result) => {
      this.requireRun();
      if (result === "too few draws")
        throw new Undecided(`The runs gave too few ${odds.of} to detect ${bias}.`);
      this.notes.push(`Detects ${bias} among the ${odds.of}.`);
      if (result !== "right") throw new Failure(result);
    });
    return this.awaits.watch("lab.expectOdds", judged);
  }

  /** Fails if something that a right program does with at least this `chance` in each run never happens. */
  expectSometimes(
    { chance, never }: { chance: number; never: string },
    happensIn: (index: number) => Promise<boolean>,
  ): Promise<void> {
    const risk = this.state.risks.next(this.task.scope);
    const judged = judgeSometimes(chance, happensIn, risk).then(({ happened, runs }) => {
      if (happened) return;
      this.requireRun();
      const share = chance === 1 ? "every run" : `about ${percent(chance)} of runs or more`;
      fail(`In ${plural(runs, "run")}, ${never}. That should happen in ${share}.`);
    });
    return this.awaits.watch("lab.expectSometimes", judged);
  }

  /** @internal */
  async judge(rule: Rule): Promise<void> {
    requireNoVerdict(await this.perform((lab) => dropped(rule(lab))));
    this.requireRun();
  }

  /** @internal */
  share<Result, Key extends string | number>(
    name: string,
    key: Key,
    work: (lab: Tester, key: Key) => Promise<Result>,
  ): Promise<Result> {
    const byKey = remember(this.state.sharedResults, work, () => new Map());
    const { id, owner, result } = remember(byKey, key, () => {
      const task = { scope: `shared ${name}`, id: Symbol(name) };
      const owner = new Tester(this.state, task);
      owner.plays = deriveSeed(key);
      // Not before it is known who waits for it.
      return {
        id: task.id,
        owner,
        result: Promise.resolve().then(() => owner.perform((lab) => work(lab, key))),
      };
    });
    this.state.waits.add(this.task.id, id);
    this.sources.add(owner);
    return this.awaits.watch(`the shared "${name}"`, result as Promise<Result>);
  }

  private get hasEvidence(): boolean {
    return this.hasLooked || [...this.sources].some((source) => source.hasEvidence);
  }

  private requireRun(): void {
    if (this.hasEvidence) return;
    const message = "This rule never ran the program, so it would judge all programs alike.";
    throw withLineOf(this.awaits.lastCall, new Error(message));
  }

  private async perform<Result>(work: (lab: Tester) => Promise<Result>): Promise<Result> {
    const result = await (async () => work(this))().catch(async (error: unknown) => {
      // Another branch of the rule may be just about to await its call.
      await setImmediate();
      if (error instanceof Failure || error instanceof Undecided) this.awaits.requireAwaitedBefore(error);
      else this.awaits.requireAwaited();
      throw error;
    });
    this.awaits.requireAwaited();
    return result;
  }
}

/** Work that several checks draw on. It is done once for each key, by whichever check asks first. */
export function shared<Result, Key extends string | number = number>(
  name: string,
  work: (lab: Tester, key: Key) => Promise<Result>,
): (lab: Tester, key?: Key) => Promise<Result> {
  const own: typeof work = (lab, key) => work(lab, key);
  return (lab, key = 0 as Key) => lab.share(name, key, own);
}
