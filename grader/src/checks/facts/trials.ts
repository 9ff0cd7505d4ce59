// Runs the cases whose facts are to be read. Several checks may draw on one run.
import { remember } from "../../base/collections.ts";
import type { Transcript } from "../../course/transcript.ts";
import type { Observation } from "../../dialogue/case.ts";
import { isWaiting, type Turn } from "../../dialogue/turn.ts";
import { breakdownOf, prompts } from "../breakdown.ts";
import { attempt, type Failure } from "../finding.ts";
import type { Order, Runner } from "../rules/runner.ts";
import { caseOf } from "../transcript/judge.ts";
import { abridged } from "./abridge.ts";

export interface Trial {
  transcript: Transcript;
  seen: Observation;
}

/** The time limit for the remaining cases once a program has hung. */
const SHORT_SECONDS = 0.3;
/** After this many hangs and no other result, the remaining cases are skipped. */
const ENOUGH_HANGS = 3;

/** Whether what the transcript asks for can only be seen once the input has ended. */
export function needsEndOfInput({ steps, files, exitStatus }: Transcript, batch: boolean): boolean {
  return (
    batch ||
    files.length > 0 ||
    exitStatus !== undefined ||
    steps.some(({ next }) => next.kind === "end of input")
  );
}

export class Trials {
  private readonly known = new Map<string, Promise<Trial | undefined>>();
  private hangs = 0;
  private hasComeThrough = false;

  constructor(
    private readonly runner: Runner,
    private readonly batch: boolean,
  ) {}

  /** Undefined if the case was not tried. */
  of(transcript: Transcript, order: Order): Promise<Trial | undefined> {
    return remember(this.known, `${order.scope} ${transcript.name}`, async () => {
      if (this.hangs >= ENOUGH_HANGS && !this.hasComeThrough) return undefined;
      const seen = await this.observe(transcript, {
        ...order,
        ...(this.hangs > 0 && { turnSeconds: SHORT_SECONDS }),
      });
      if (seen.turns.at(-1)?.state === "looping") this.hangs++;
      else this.hasComeThrough = true;
      const sample = transcript.steps.flatMap(({ lines }) => lines);
      const turns = seen.turns.map((turn) => ({ ...turn, raw: "", text: abridged(turn.text, sample) }));
      return { transcript, seen: { ...seen, turns } };
    });
  }

  private async observe(transcript: Transcript, order: Order): Promise<Observation> {
    const { runner, batch } = this;
    const { inputs = [], ...given } = caseOf(transcript, batch);
    let seen: Observation = { turns: [], stderr: "", files: [] };
    // The failure is returned only to make the runner retry a hang. The facts are judged later.
    const keep = (observation: Observation): Failure | undefined => {
      seen = observation;
      return this.hangs > 0 ? undefined : breakdownOf(seen.turns, runner.subject);
    };
    if (needsEndOfInput(transcript, batch)) {
      await attempt(runner.examine({ ...order, ...given, inputs }, transcript.name, keep));
      return seen;
    }
    const typed = inputs.filter((input) => input !== null);
    const played = runner.play({ ...order, ...given, inputs: typed }, transcript.name, async (talk) => {
      const { turns } = talk;
      const waitsInSilence = isWaiting(turns.at(-1) as Turn) && !prompts(turns, turns.length - 1);
      if (waitsInSilence && inputs.includes(null)) await talk.send([null]);
      const failure = keep({ ...seen, turns });
      if (failure) throw failure;
    });
    await attempt(played);
    return seen;
  }
}
