import type { Step, Transcript } from "../../course/transcript.ts";
import type { Reply } from "../rules/reply.ts";
import type { Run } from "../rules/run.ts";
import { compare } from "./compare.ts";
import type { Comparison } from "./tokens.ts";

/** Types the transcript's input, and throws at the first output that differs. */
export async function playTranscript(
  run: Run,
  { steps }: Transcript,
  comparison: Comparison,
  batch: boolean,
): Promise<void> {
  const expect = (expected: Step[], replies: Reply[]): void => {
    const failure = compare(expected, replies, comparison);
    if (failure) throw failure;
  };
  if (batch) {
    // A program that reads everything first prints its prompts at other moments, so only the whole output counts.
    await run.feed(steps.flatMap(({ next }) => (next.kind === "type" ? [next.text] : [])));
    return expect(steps, run.replies);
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
      return expect(steps.slice(index), [run.last]);
    } else {
      expect([step], [run.last]);
      if (next.kind === "type") await run.type(next.text);
      if (next.kind === "end of input") await run.endInput();
    }
  }
}
