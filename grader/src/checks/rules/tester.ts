import { setImmediate } from "node:timers/promises";
import type { Arbitrary } from "fast-check";
import { range, remember } from "../../base/collections.ts";
import { deriveSeed } from "../../base/seed.ts";
import { plural } from "../../base/text.ts";
import type { Case } from "../../dialogue/case.ts";
import type { Talk } from "../../dialogue/talk.ts";
import { combined, withCredit } from "../credit.ts";
import { attempt, Failure, fail, Undecided } from "../finding.ts";
import { creditForOdds } from "../odds/credit.ts";
import { type Odds, percent } from "../odds/odds.ts";
import type { Risks } from "../odds/risks.ts";
import { type DrawRun, judgeOdds, judgeSometimes } from "../odds/sequential.ts";
import { Awaits, withLineOf } from "./awaits.ts";
import { Callee, type CallScript } from "./callee.ts";
import { asData, dropped, requireNoVerdict } from "./dropped.ts";
import { checkProperty, findInOrder, outcomesOf, type PropertyOptions } from "./property.ts";
import { Run, type Script } from "./run.ts";
import type { Order, Runner } from "./runner.ts";
import type { Waits } from "./waits.ts";

/** A rule passes by returning, and fails by throwing a failure. */
export type Rule = (lab: Tester) => Promise<unknown>;

/** What rules.ts exports as `rules`: a rule for each check id. */
export type Rules = Record<string, Rule>;

/** What a run starts with. */
export type Start = Pick<Case, "arguments" | "files">;

/** Calls are cheap, since they share a process. */
const DEFAULT_CALL_RUNS = 100;

/** A check, or the shared work for one key. */
interface Task {
  /** What its runs have in common. The scope fixes their seeds, and whose time they take. */
  order: Order;
  /** What other tasks wait for. */
  id: string | symbol;
}

/** What the checks of one grading have in common. */
export interface LabState {
  runner: Runner;
  risks: Risks;
  waits: Waits;
  /** By the work, and then by the key. Two pieces of work may have one name. */
  sharedResults: Map<object, Map<string, { id: symbol; owner: Tester; result: Promise<unknown> }>>;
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
  play<Result>(script: Script<Result>, start: Start = {}): Promise<Result> {
    return this.awaits.watch("lab.play", this.playAs(this.plays++, script, start).then(asData));
  }

  /** Plays the scripts one after another in one run, as through a menu. If the program has ended, it is started again. */
  playEach(scripts: Script[]): Promise<void> {
    const playFrom = async (first: number): Promise<void> => {
      const next = await this.playAs(
        this.plays++,
        async (run) => {
          let at = first;
          do requireNoVerdict(asData(await scripts[at++]?.(run)));
          while (at < scripts.length && run.last.waits);
          return at;
        },
        {},
      );
      if (next < scripts.length) await playFrom(next);
    };
    return this.awaits.watch("lab.playEach", playFrom(0));
  }

  /** Loads the student's code in a fresh process, for the script to call. */
  load<Result>(script: CallScript<Result>): Promise<Result> {
    const { runner } = this.state;
    const load = async (): Promise<Result> =>
      asData(
        await runner.play(this.callsOrder(), this.plays++, (talk) =>
          Callee.play(talk, runner.subject, script),
        ),
      );
    return this.awaits.watch("lab.load", load());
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

  /** Tests each of the items. They share the check's points, so those that pass still earn theirs. */
  each<Item>(items: Item[], test: (item: Item, index: number) => unknown): Promise<void> {
    return this.awaits.watch("lab.each", this.inParts(items, test));
  }

  /** The same for parts that each have their own test. */
  parts(...tests: (() => unknown)[]): Promise<void> {
    return this.awaits.watch(
      "lab.parts",
      this.inParts(tests, (test) => test()),
    );
  }

  /** Plays the script once for each generated value. A failing value is shrunk to a minimal one. */
  forAll<Value>(
    values: Arbitrary<Value>,
    script: (run: Run, value: Value) => Promise<unknown>,
    options: PropertyOptions<Value> & { start?(value: Value): Start } = {},
  ): Promise<void> {
    const test = async (value: Value, key: string): Promise<string> => {
      let played: Run | undefined;
      const watched: Script<unknown> = async (run) => {
        played = run;
        requireNoVerdict(asData(await script(run, value)));
      };
      const outcome = await attempt(this.playAs(key, watched, options.start?.(value) ?? {}));
      if (!(outcome instanceof Failure)) return played?.last.text ?? "";
      outcome.finding.input ??= played?.inputs;
      throw outcome;
    };
    return this.awaits.watch("lab.forAll", checkProperty(values, test, options, this.nextSearch()));
  }

  /** The same for calls. The values share a process, but only a value that fails in one of its own counts. */
  forAllCalls<Value>(
    values: Arbitrary<Value>,
    script: (code: Callee, value: Value) => Promise<unknown>,
    { examples, runs = DEFAULT_CALL_RUNS }: PropertyOptions<Value> = {},
  ): Promise<void> {
    const { runner } = this.state;
    const answerTo = async (value: Value, talk: Talk): Promise<string> => {
      await Callee.play(talk, runner.subject, async (code) =>
        requireNoVerdict(asData(await script(code, value))),
      );
      const { result, text } = talk.turns.at(-1) ?? {};
      return JSON.stringify([result?.kind === "returned" && result.value, text]);
    };
    const search = this.nextSearch();
    const screen = (all: Value[]): Promise<string[]> =>
      runner.play(this.callsOrder(), `${search.seed} ${all.length}`, async (talk) => {
        const answers: string[] = [];
        for (const value of all) {
          const answer = await attempt(answerTo(value, talk));
          if (answer instanceof Failure) break;
          answers.push(answer);
        }
        return answers;
      });
    const test = (value: Value, key: string): Promise<string> =>
      runner.play(this.callsOrder(), key, (talk) => answerTo(value, talk));
    return this.awaits.watch(
      "lab.forAllCalls",
      checkProperty(values, test, { examples, runs }, { ...search, screen }),
    );
  }

  /** A seed for `fc.sample`, different at each call and for each grading's seed. */
  nextSeed(): number {
    return deriveSeed(this.state.runner.seed, this.task.order.scope, "values", this.plays++);
  }

  /** Whether another check passes. Use it to leave alone a mistake that the other check already charges for. */
  holds(checkId: string): Promise<boolean> {
    this.hasLooked = true;
    return this.awaits.watch("lab.holds", this.state.holds(checkId, this.task.id));
  }

  /** Calls `drawRun` with 0, 1, 2, … until the draws settle whether the program has these odds. */
  expectOdds(odds: Odds, drawRun: DrawRun): Promise<void> {
    const bias = `a chance that is off by ${Number((odds.bias * 100).toFixed(1))} in 100`;
    const judged = judgeOdds(odds, drawRun, this.state.risks.next(this.task.order.scope)).then((result) => {
      this.requireRun();
      if (result === "too few draws")
        throw new Undecided(`The runs gave too few ${odds.of} to detect ${bias}.`);
      this.notes.push(`Detects ${bias} among the ${odds.of}.`);
      if (result !== "right") throw withCredit(new Failure(result.finding), creditForOdds(odds, result));
    });
    return this.awaits.watch("lab.expectOdds", judged);
  }

  /** Fails if something that a right program does with at least this `chance` in each run never happens. */
  expectSometimes(
    { chance, never }: { chance: number; never: string },
    happensIn: (index: number) => Promise<boolean>,
  ): Promise<void> {
    const risk = this.state.risks.next(this.task.order.scope);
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
    const order = { ...this.task.order, scope: `shared ${name}` };
    const byKey = remember(this.state.sharedResults, work, () => new Map());
    const { id, owner, result } = remember(byKey, JSON.stringify([key, order]), () => {
      const task = { order, id: Symbol(name) };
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

  /** One at a time, since a run's seed depends on how many were started before it. */
  private async inParts<Item>(items: Item[], test: (item: Item, index: number) => unknown): Promise<void> {
    if (items.length === 0) throw new Error("There is nothing to test here, so any program would pass.");
    const judged = async (item: Item, index: number): Promise<void> =>
      requireNoVerdict(asData(await test(item, index)));
    const failure = combined(await outcomesOf(items, 1, (item, index) => attempt(judged(item, index))));
    if (failure) throw failure;
  }

  private async playAs<Result>(
    label: string | number,
    script: Script<Result>,
    start: Start,
  ): Promise<Result> {
    const { runner } = this.state;
    this.hasLooked = true;
    const order = { ...this.task.order, arguments: start.arguments?.map(String), files: start.files };
    const outcome = await attempt(
      runner.play(order, label, (talk) => Run.play(talk, runner.subject, script)),
    );
    if (!(outcome instanceof Failure)) return outcome;
    if (order.arguments?.length) outcome.finding.arguments ??= order.arguments;
    throw outcome;
  }

  private callsOrder(): Order {
    if (this.state.runner.subject.functions.length === 0)
      throw new Error('To make calls, name what is called in lab.yaml, as in "functions: [mix]".');
    this.hasLooked = true;
    return { ...this.task.order, makesCalls: true };
  }

  private nextSearch(): { seed: number; concurrency: number; shrinks: boolean } {
    const { concurrency, shrinks } = this.state.runner;
    return { seed: this.nextSeed(), concurrency, shrinks };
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
