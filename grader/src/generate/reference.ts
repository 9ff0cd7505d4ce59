// Runs a lab's reference on inputs, and says what it did.
import pMap from "p-map";
import { DEFAULT_SEED } from "../base/seed.ts";
import { breakdownOf, type Subject } from "../checks/breakdown.ts";
import { failureToLoad, isAccident, judgeCall } from "../checks/calls/judge.ts";
import type { Call } from "../course/calls.ts";
import type { Draft } from "../course/draft.ts";
import { parseStatement } from "../course/expression.ts";
import type { Case, WrittenFile } from "../dialogue/case.ts";
import { Host } from "../dialogue/host.ts";
import type { Pool } from "../dialogue/pool.ts";
import type { Program } from "../dialogue/program.ts";
import { isWaiting, type Turn } from "../dialogue/turn.ts";
import { PROBE_RESET, type Reading, readingsIn, withoutReadings } from "./probes.ts";

export type Input = Pick<Draft, "arguments" | "type" | "call">;

export interface Sample<Given extends Input = Draft> {
  input: Given;
  /** For calls, one for each. A dialogue's last turn may answer the end of input. */
  turns: Turn[];
  files: WrittenFile[];
  readings: Reading[];
  /** The error message, if the run crashed or hung. */
  fault?: string;
}

export interface Setting {
  subject: Subject;
  batch: boolean;
  usual: Pick<Case, "isHidden" | "ignoresStderr">;
  /** Whether the code may write files. Checking for them slows each run. */
  mayWrite: boolean;
}

const CASES_A_PROCESS = 250;
const UNLIMITED_SECONDS = 1e6;

export class Reference {
  private readonly host: Host;
  /** After one hang, the other inputs are not tried: each might take as long. */
  private hasHung = false;

  /** `operators` are those of its probes. */
  constructor(
    program: Program,
    private readonly pool: Pool,
    private readonly setting: Setting,
    private readonly operators: string[] = [],
  ) {
    this.host = new Host({ ...program, limits: { ...program.limits, labSeconds: UNLIMITED_SECONDS } }, pool);
  }

  close(): Promise<void> {
    return this.host.close();
  }

  /** With `alone`, each case of calls has a process of its own. */
  async samplesOf<Given extends Input>(
    inputs: Given[],
    seed: number = DEFAULT_SEED,
    alone: boolean = false,
  ): Promise<Sample<Given>[]> {
    const size = inputs.some(({ call }) => call.length > 0) && !alone ? CASES_A_PROCESS : 1;
    const batches = Array.from({ length: Math.ceil(inputs.length / size) }, (_, nth) =>
      inputs.slice(nth * size, (nth + 1) * size),
    );
    const sample = async (batch: Given[]): Promise<Sample<Given>[]> => {
      if (this.hasHung) return [];
      const samples = batch.some(({ call }) => call.length > 0)
        ? await this.call(batch, seed)
        : await this.run(batch, seed);
      this.hasHung ||= samples.some(({ turns }) => turns.at(-1)?.state === "looping");
      return samples;
    };
    return (await pMap(batches, sample, { concurrency: this.pool.size })).flat();
  }

  private async run<Given extends Input>([input]: Given[], seed: number): Promise<Sample<Given>[]> {
    if (!input) return [];
    const { usual, subject, batch, mayWrite } = this.setting;
    const given = {
      ...usual,
      arguments: input.arguments,
      inputs: [...input.type, null],
      ...(mayWrite && { writes: [] }),
    };
    const seen = await this.host.observe({ ...given, seed, scope: "generate" });
    const { turns, readings } = this.read(seen.turns);
    // A reference that crashes because the input ran out is not at fault, so that last turn is dropped.
    const [asking, last] = [turns.at(-2), turns.at(-1)];
    const ranOut = asking?.state === "asking" && last?.input === null && last.crash?.failedRead !== undefined;
    const kept = ranOut && !batch ? turns.slice(0, -1) : turns;
    return [{ input, turns: kept, files: seen.files, readings, fault: breakdownOf(kept, subject)?.message }];
  }

  private async call<Given extends Input>(inputs: Given[], seed: number): Promise<Sample<Given>[]> {
    const { usual, subject } = this.setting;
    const reset = this.operators.length > 0 ? callsOf([PROBE_RESET]) : [];
    const cases = inputs.map(({ call }) => callsOf(call));
    const statements = cases.flatMap((calls) => [...reset, ...calls].map(({ statement }) => statement));
    const { turns: all } = await this.host.observe({
      ...usual,
      makesCalls: true,
      inputs: statements,
      seed,
      scope: "generate",
    });
    const notLoaded = failureToLoad(all[0] as Turn, subject)?.message;
    const samples: Sample<Given>[] = [];
    let position = 1;
    for (const [index, calls] of cases.entries()) {
      const start = position + reset.length;
      position = start + calls.length;
      const { turns, readings } = this.read(all.slice(start, position));
      const fault = notLoaded ?? faultOf(calls, turns, subject);
      samples.push({ input: inputs[index] as Given, turns, files: [], readings, fault });
      const last = turns.at(-1);
      if (!last || !isWaiting(last) || !last.result) break;
    }
    return samples;
  }

  private read(turns: Turn[]): { turns: Turn[]; readings: Reading[] } {
    return {
      turns: turns.map((turn) => ({ ...turn, raw: "", text: withoutReadings(turn.text) })),
      readings: turns.flatMap(({ text }) => readingsIn(text, this.operators)),
    };
  }
}

export function callsOf(sources: string[]): Call[] {
  return sources.map((source, index) => {
    const statement = parseStatement(source, (cause) => {
      throw new Error(`In ${source}: ${cause}`);
    });
    return {
      line: index + 1,
      statement: {
        ...statement,
        ...(index === 0 && { isFirst: true }),
        ...(!statement.stores && { shows: true }),
      },
    };
  });
}

/** An error is not a fault if the reference throws it on purpose, with raise, throw or assert. */
function faultOf(calls: Call[], turns: Turn[], subject: Subject): string | undefined {
  const made = turns.map((turn, index) => {
    const { result } = turn;
    const place = result?.kind === "threw" && !isAccident(result, subject) ? result.crash.place : undefined;
    const line = subject.files.find(({ path }) => path === place?.file)?.text.split("\n")[
      (place?.line ?? 0) - 1
    ];
    return {
      call: {
        ...(calls[index] as Call),
        ...(/\b(?:raise|throw|assert)\b/.test(line ?? "") && { throws: [] }),
      },
      turn,
    };
  });
  const comparison = { strictness: "normal", ignoreCase: false } as const;
  return made.map((_, index) => judgeCall(made, index, comparison, subject)?.message).find(Boolean);
}
