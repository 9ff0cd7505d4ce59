import type { ExpectedLine, Step } from "../../course/transcript.ts";

const ASKS = /[?:>]\s*$|^\s*(?:please|enter|type|input|give|choose|select)\b/i;
const NO_PROMPT: ExpectedLine = { number: 0, source: "", parts: [] };

/**
 * The steps with the wording of their prompts set free, for the strictness "loose". There are two readings of each:
 * its prompt is the text on the line of the input, or where that has none, a question on the line above.
 */
export function withFreePrompts(steps: Step[]): [inline: Step[], above: Step[]] {
  const prompts = new Set(
    steps.flatMap(({ lines, next }) => (next.kind === "type" ? [lines.at(-1)?.source.trim()] : [])),
  );
  const isPrompt = (line: ExpectedLine | undefined): boolean =>
    line !== undefined && (ASKS.test(line.source) || prompts.has(line.source.trim()));

  const inline = steps.map((step) => {
    const { lines, next } = step;
    if (next.kind === "type" || (next.kind !== "finish" && isPrompt(lines.at(-1)))) return freeing(step, 1);
    // The input may end at a prompt that the sample does not have.
    return next.kind === "end of input" ? freeing({ lines: [...lines, NO_PROMPT], next }, 1) : step;
  });
  const above = inline.map((step) => {
    const [question, last] = [step.lines.at(-2), step.lines.at(-1)];
    return last?.isFree && last.source.trim() === "" && ASKS.test(question?.source ?? "")
      ? freeing(step, 2)
      : step;
  });
  return [inline, above];
}

/** The step with one free line in place of its last `count`. */
function freeing({ lines, next }: Step, count: number): Step {
  return {
    lines: [...lines.slice(0, -count), { ...(lines.at(-count) as ExpectedLine), isFree: true }],
    next,
  };
}
