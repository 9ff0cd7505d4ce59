import { UsageError } from "../../base/errors.ts";
import { DEFAULT_SEED } from "../../base/seed.ts";
import { attempt, Failure } from "../../checks/finding.ts";
import { Run } from "../../checks/rules/run.ts";
import type { Comparison } from "../../checks/transcript/tokens.ts";
import { parseTranscript } from "../../course/transcript.ts";
import { Dialogue } from "../../dialogue/dialogue.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { failureOf, type Pattern, patternOf, type Reference, replay, shapeChange } from "./replay.ts";
import { lineSource } from "./syntax.ts";

/** The instructor's side of a recording. */
export interface Typist {
  show(text: string): void;
  /** The next line, or undefined when there is no more. */
  nextLine(): Promise<string | undefined>;
}

/** Plays the reference with the typist, and returns the text of a transcript that passes under any seed. */
export async function recordTranscript(
  reference: Reference,
  typist: Typist,
  comparison: Comparison,
): Promise<string> {
  const { inputs, isCutShort } = await converse(reference, typist);
  const runs = await replay(reference, inputs);
  const change = shapeChange(runs);
  if (change) {
    throw new UsageError(
      `Nothing was saved, because the shape of this dialogue varies: ${change}.\n` +
        "A transcript would pass only by luck. Type input whose reply is the same under every seed, judge this with a rule, or write it by hand with optional holes or {{lines}}.",
    );
  }
  const text = transcriptText(patternOf(runs), runs[0] ?? [], isCutShort);
  const failure = await failureOf(reference, parseTranscript(text, "the recording"), comparison);
  if (failure)
    throw new UsageError(
      `Nothing was saved, because the reference does not always pass the recording. ${failure.message}`,
    );
  return text;
}

async function converse(
  { program, files, batch }: Reference,
  typist: Typist,
): Promise<{ inputs: (string | null)[]; isCutShort: boolean }> {
  const dialogue = new Dialogue(program, DEFAULT_SEED);
  try {
    const run = await Run.open(dialogue, files);
    typist.show(run.opening.text);
    while (run.last.waits) {
      const line = await typist.nextLine();
      if (line === undefined) break;
      typist.show((await run.type(line)).text);
    }
    if (!batch || !run.last.waits)
      return { inputs: run.inputs, isCutShort: (await attempt(run.expectEnd())) instanceof Failure };
    typist.show((await run.endInput()).text);
    return { inputs: [...run.inputs, null], isCutShort: false };
  } catch (error) {
    throw error instanceof Failure
      ? new UsageError(`Nothing was saved, because the reference failed. ${error.message}`)
      : error;
  } finally {
    await dialogue.close();
  }
}

/** What a program does when its input ends at a prompt is rarely part of a lab, so a recording that is cut short stops there. */
function transcriptText(pattern: Pattern, turns: Turn[], isCutShort: boolean): string {
  const lines = pattern.flatMap((turn, index) => {
    const input = turns[index + 1]?.input;
    const printed = turn.map((cells, line) => {
      const parts = cells.map(({ part }) => part);
      return lineSource(parts, line === turn.length - 1 ? (input ?? undefined) : undefined);
    });
    if (typeof input === "string") return printed;
    const directive = input === null ? ["{{end of input}}"] : isCutShort ? ["{{stop}}"] : [];
    return [...(printed.at(-1) === "" ? printed.slice(0, -1) : printed), ...directive];
  });
  return `${lines.join("\n")}\n`;
}
