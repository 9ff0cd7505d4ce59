import type { Arbitrary } from "fast-check";
import { range, remember } from "../../base/collections.ts";
import { deriveSeed } from "../../base/seed.ts";
import { attempt, Failure, fail } from "../finding.ts";
import { type Odds, percent } from "../odds/odds.ts";
import {
  type DrawRun,
  judgeOdds,
  judgeSometimes,
  LAB_RISK,
  ODDS_RISK,
  SOMETIMES_RISK,
} from "../odds/sequential.ts";
import { checkProperty, findInOrder, type PropertyOptions } from "./property.ts";
import type { Run } from "./run.ts";
import type { Runner, Script } from "./runner.ts";

export const TOO_FEW_DRAWS = "There were too few draws";

/** A rule passes by returning, and fails by throwing a failure. */
export type Rule = (lab: Tester) => Promise<unknown>;

/** What rules.ts exports as `rules`: a rule for each check id. */
export type Rules = Record<string, Rule>;

/** What the checks of one grading have in common. */
export interface LabState {
  runner: Runner;
  concurrency: number;
  sharedResults: Map<string, Promise<unknown>>;
  /** The chance of failing a right program, summed over the tests made so far. */
  risk: number;
  holds(checkId: string, asker: string): Promise<boolean>;
}

/** A rule's handle on the program under test. */
export class Tester {
  /** @internal */
  readonly notes: string[] = [];
  private plays = 0;

  /** @internal */
  constructor(
    private readonly state: LabState,
    private readonly scope: string,
  ) {}

  /** Starts the program afresh and plays the script. Start no other run from inside a script. */
  play<Result>(script: Script<Result>): Promise<Result> {
    return this.state.runner.play(this.scope, this.plays++, script);
  }

  /** Does `count` jobs side by side, and returns their results in order. Stops at the first that fails. */
  async repeat<Result>(count: number, job: (index: number) => Promise<Result>): Promise<Result[]> {
    const results: (Result | Failure)[] = [];
    await findInOrder(range(0, count - 1), this.state.concurrency, async (index) => {
      results[index] = await attempt(job(index));
      return results[index] instanceof Failure;
    });
    const failure = results.find((result) => result instanceof Failure);
    if (failure) throw failure;
    return results as Result[];
  }

  /** Plays the script once for each generated value. A failing value is shrunk to a minimal one. */
  forAll<Value>(
    values: Arbitrary<Value>,
    script: (run: Run, value: Value) => Promise<unknown>,
    options: PropertyOptions<Value> = {},
  ): Promise<void> {
    const { runner, concurrency } = this.state;
    const test = async (value: Value, key: string): Promise<unknown> => {
      let played: Run | undefined;
      const watched: Script<unknown> = (run) => {
        played = run;
        return script(run, value);
      };
      const outcome = await attempt(runner.play(this.scope, key, watched));
      if (!(outcome instanceof Failure)) return outcome;
      outcome.finding.input ??= played?.inputs;
      throw outcome;
    };
    return checkProperty(values, test, options, { seed: this.nextSeed(), concurrency });
  }

  /** A seed for `fc.sample`, different at each call and for each grading's seed. */
  nextSeed(): number {
    return deriveSeed(this.state.runner.seed, this.scope, "values", this.plays++);
  }

  /** Whether another check passes. Use it to leave alone a mistake that the other check already charges for. */
  holds(checkId: string): Promise<boolean> {
    return this.state.holds(checkId, this.scope);
  }

  /** Calls `drawRun` with 0, 1, 2, … until the draws settle whether the program has these odds. */
  async expectOdds(odds: Odds, drawRun: DrawRun): Promise<void> {
    this.takeRisk(ODDS_RISK);
    const result = await judgeOdds(odds, drawRun);
    const bias = `a chance that is off by ${Number((odds.bias * 100).toFixed(1))} in 100`;
    this.notes.push(
      result === "too few draws"
        ? `${TOO_FEW_DRAWS} to detect ${bias}.`
        : `Detects ${bias} among the ${odds.of}.`,
    );
    if (typeof result === "object") throw new Failure(result);
  }

  /** Fails if something that a right program does with at least this `chance` in each run never happens. */
  async expectSometimes(
    { chance, never }: { chance: number; never: string },
    happensIn: (index: number) => Promise<boolean>,
  ): Promise<void> {
    this.takeRisk(SOMETIMES_RISK);
    const { happened, runs } = await judgeSometimes(chance, happensIn);
    if (!happened)
      fail(`In ${runs} runs, ${never}. That should happen in about ${percent(chance)} of runs or more.`);
  }

  /** @internal */
  share<Result>(name: string, key: string | number, work: (lab: Tester) => Promise<Result>): Promise<Result> {
    const owner = new Tester(this.state, `shared ${name}`);
    owner.plays = deriveSeed(key);
    return remember(this.state.sharedResults, `${name} ${key}`, () => work(owner)) as Promise<Result>;
  }

  private takeRisk(risk: number): void {
    this.state.risk += risk;
    if (this.state.risk < LAB_RISK * 0.999) return;
    throw new Error(
      "This lab makes so many tests of chance that a right program could fail once in a million gradings.",
    );
  }
}

/** Work that several checks draw on. It is done once for each key, by whichever check asks first. */
export function shared<Result, Key extends string | number = number>(
  name: string,
  work: (lab: Tester, key: Key) => Promise<Result>,
): (lab: Tester, key?: Key) => Promise<Result> {
  return (lab, key = 0 as Key) => lab.share(name, key, (owner) => work(owner, key));
}
