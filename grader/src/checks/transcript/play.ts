import type { Step, Transcript } from "../../course/transcript.ts";
import type { Reply } from "../rules/reply.ts";
import type { Run } from "../rules/run.ts";
import { compare, matchesAsPiped } from "./compare.ts";
import { withFreePrompts } from "./prompts.ts";
import type { Comparison } from "./tokens.ts";

/** Types the transcript's input, and throws at the first output that differs. */
export async function playTranscript(
  run: Run,
  { steps }: Transcript,
  comparison: Comparison,
  batch: boolean,
): Promise<void> {
  const readings: Step[][] = comparison.strictness === "loose" ? [steps, ...withFreePrompts(steps)] : [steps];
  /** The steps from `first` up to `end` must match in one of the readings. */
  const expect = (replies: Reply[], first: number, end?: number): void => {
    const failures = readings.map((reading) => compare(reading.slice(first, end), replies, comparison));
    if (failures.every(Boolean)) throw failures.at(-1);
  };
  if (batch) {
    // A program that reads everything first prints its prompts at other moments, so only the whole output counts.
    await run.feed(steps.flatMap(({ next }) => (next.kind === "type" ? [next.text] : [])));
    const { replies } = run;
    if (!readings.some((reading) => matchesAsPiped(reading, replies, comparison))) expect(replies, 0);
    return;
  }
  for (const [index, step] of steps.entries()) {
    const { next } = step;
    if (next.kind === "finish") {
      // A further prompt is better reported as waiting than as extra text.
      const { last } = run;
      const failure = compare([step], [last], comparison);
      if (!failure || !compare([{ ...step, next: { kind: "stop" } }], [last], comparison))
        await run.expectEnd();
      if (failure) throw failure;
    } else if (next.kind === "end of input" && !run.last.waits) {
      return expect([run.last], index);
    } else {
      expect([run.last], index, index + 1);
      if (next.kind === "type") await run.type(next.text);
      if (next.kind === "end of input") await run.endInput();
    }
  }
}
