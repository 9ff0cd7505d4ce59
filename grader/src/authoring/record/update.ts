import { caseOf } from "../../checks/transcript/judge.ts";
import type { Comparison } from "../../checks/transcript/tokens.ts";
import { lineSource } from "../../course/syntax.ts";
import {
  type ExpectedLine,
  hasFacts,
  parseTranscript,
  type Step,
  sectionsOf,
  type Transcript,
} from "../../course/transcript.ts";
import { alignLines } from "./align.ts";
import {
  dateProblem,
  failureOf,
  type Lines,
  type Pattern,
  patternOf,
  type Reference,
  replay,
  shapeChange,
} from "./replay.ts";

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

  const { inputs = [], ...given } = caseOf(transcript, reference.batch);
  const endsInput = reference.batch || transcript.steps.some(({ next }) => next.kind === "end of input");
  // A program that has only left its input open writes its files once that is closed.
  const typed = endsInput || given.writes ? inputs : inputs.filter((input) => input !== null);
  const runs = await replay(reference, { ...given, inputs: typed });
  const patterns = shapeChange(runs)
    ? runs.slice(0, RUNS_TO_FIT).map((run) => patternOf([run]))
    : [patternOf(runs)];
  let updated = text;
  for (const pattern of patterns) {
    updated = rewrite(updated, name, pattern, comparison);
    const fitted = parseTranscript(updated, name);
    if (await failureOf(reference, fitted, comparison)) continue;
    const dated = await dateProblem(reference, fitted, comparison);
    if (dated) return { problem: `The output depends on the date. ${dated}` };
    return { text: factsIn(fitted) < factsIn(transcript) ? await reference.markFacts(updated) : updated };
  }
  return { problem };
}

function factsIn(transcript: Transcript): number {
  return sectionsOf(transcript).flatMap(({ lines }) => lines.filter((line) => hasFacts([line]))).length;
}

function rewrite(text: string, name: string, pattern: Pattern, comparison: Comparison): string {
  const transcript = parseTranscript(text, name);
  const { steps, files } = transcript;
  const printed = [
    // In a batch lab the last step also stands for what comes after the end of input.
    ...steps.map((_, index) =>
      pattern.turns.slice(index, index === steps.length - 1 ? undefined : index + 1).flat(),
    ),
    ...files.map(({ path }) => pattern.files.get(path) ?? []),
  ];
  const lines = text.split("\n").map((line) => [line]);
  for (const [index, step] of sectionsOf(transcript).entries()) {
    const written = step.lines.filter(({ number }) => number > 0);
    const [first] = written;
    if (!first) continue;
    for (const { number } of written) lines[number - 1] = [];
    const fresh = rewriteStep(step, printed[index] ?? [], comparison);
    // The directive below stands for the end of the last line.
    lines[first.number - 1] =
      written.length < step.lines.length && fresh.at(-1) === "" ? fresh.slice(0, -1) : fresh;
  }
  return lines.flat().join("\n");
}

function rewriteStep({ lines, next }: Step, printed: Lines, comparison: Comparison): string[] {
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
