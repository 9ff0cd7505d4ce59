import type { Comparison } from "../../checks/transcript/tokens.ts";
import { type ExpectedLine, parseTranscript, type Step } from "../../course/transcript.ts";
import { alignLines } from "./align.ts";
import {
  dateProblem,
  failureOf,
  type Pattern,
  patternOf,
  type Reference,
  replay,
  shapeChange,
} from "./replay.ts";
import { lineSource } from "./syntax.ts";

/** Where the dialogue's shape varies, no one run shows every line, so several are fitted in turn. */
const RUNS_TO_FIT = 5;
const SEEDS_TO_NOTICE = 10;
const ANY_LINES: ExpectedLine = { number: 0, source: "{{lines}}", parts: [{ kind: "lines" }] };

/** The transcript's text with the reference's present wording, and its holes and input as they were; or why there is none. */
export async function updateTranscript(
  reference: Reference,
  name: string,
  text: string,
  comparison: Comparison,
): Promise<{ text: string } | { problem: string }> {
  const transcript = parseTranscript(text, name);
  const failure = await failureOf(reference, transcript, comparison, SEEDS_TO_NOTICE);
  if (!failure) return { text };
  const problem = failure.message;

  const typed = transcript.steps.flatMap(({ next }) => (next.kind === "type" ? [next.text] : []));
  const endsInput = reference.batch || transcript.steps.some(({ next }) => next.kind === "end of input");
  const runs = await replay(reference, endsInput ? [...typed, null] : typed);
  const patterns = shapeChange(runs)
    ? runs.slice(0, RUNS_TO_FIT).map((run) => patternOf([run]))
    : [patternOf(runs)];
  let updated = text;
  for (const pattern of patterns) {
    updated = rewrite(updated, name, pattern, comparison);
    const fitted = parseTranscript(updated, name);
    if (await failureOf(reference, fitted, comparison)) continue;
    const dated = await dateProblem(reference, fitted, comparison);
    return dated ? { problem: `The output depends on the date. ${dated}` } : { text: updated };
  }
  return { problem };
}

function rewrite(text: string, name: string, pattern: Pattern, comparison: Comparison): string {
  const { steps } = parseTranscript(text, name);
  const lines = text.split("\n").map((line) => [line]);
  for (const [index, step] of steps.entries()) {
    // In a batch lab the last step also stands for what comes after the end of input.
    const printed = (
      index === steps.length - 1 ? pattern.slice(index) : pattern.slice(index, index + 1)
    ).flat();
    const [first] = step.lines;
    if (!first) continue;
    for (const { number } of step.lines) lines[number - 1] = [];
    lines[first.number - 1] = rewriteStep(step, printed, comparison);
  }
  return lines.flat().join("\n");
}

function rewriteStep({ lines, next }: Step, printed: Pattern[number], comparison: Comparison): string[] {
  if (next.kind === "stop") {
    const aligned = alignLines([...lines, ANY_LINES], printed, comparison);
    return aligned.filter((parts) => parts !== ANY_LINES.parts).map((parts) => lineSource(parts));
  }
  if (next.kind !== "type") return alignLines(lines, printed, comparison).map((parts) => lineSource(parts));
  // Input is typed on the last line, so the old prompt can only become the new one.
  const above = alignLines(lines.slice(0, -1), printed.slice(0, -1), comparison);
  const prompt = alignLines(lines.slice(-1), printed.slice(-1), comparison);
  return [...above.map((parts) => lineSource(parts)), lineSource(prompt.flat(), next.text)];
}
