import { UsageError } from "../../base/errors.ts";
import { DEFAULT_SEED } from "../../base/seed.ts";
import { attempt, Failure } from "../../checks/finding.ts";
import { Run } from "../../checks/rules/run.ts";
import type { Comparison } from "../../checks/transcript/tokens.ts";
import { argumentsSource, lineSource } from "../../course/syntax.ts";
import { parseTranscript } from "../../course/transcript.ts";
import type { Observation } from "../../dialogue/case.ts";
import { Host } from "../../dialogue/host.ts";
import type { Talk } from "../../dialogue/talk.ts";
import type { Turn } from "../../dialogue/turn.ts";
import {
  dateProblem,
  failureOf,
  type Pattern,
  patternOf,
  type Reference,
  replay,
  shapeChange,
} from "./replay.ts";

/** The instructor's side of a recording. */
export interface Typist {
  /** Whether a person is typing, and reads what is shown. */
  isPresent: boolean;
  show(text: string): void;
  /** The next line, or undefined when there is no more. */
  nextLine(): Promise<string | undefined>;
}

/** Plays the reference with the typist, and returns the text of a transcript that passes under any seed. */
export async function recordTranscript(
  reference: Reference,
  typist: Typist,
  comparison: Comparison,
  given: string[],
): Promise<string> {
  const { inputs, isCutShort } = await converse(reference, typist, given);
  const runs = await replay(reference, { arguments: given, inputs, writes: [] });
  const change = shapeChange(runs);
  if (change) {
    throw new UsageError(
      `Nothing was saved, because this dialogue changes from run to run: ${change}.\n` +
        "A transcript would pass only by luck. Type input whose reply is the same under every seed, judge this with a rule, or write it by hand with optional holes or {{lines}}.",
    );
  }
  const pattern = patternOf(runs);
  const lines = [
    ...(given.length > 0 ? [argumentsSource(given)] : []),
    ...dialogueLines(pattern, runs[0]?.turns ?? [], isCutShort),
    ...(isCutShort ? [] : endingLines(pattern, runs)),
  ];
  const text = `${lines.join("\n")}\n`;
  const transcript = parseTranscript(text, "the recording");
  const failure = await failureOf(reference, transcript, comparison);
  if (failure)
    throw new UsageError(
      `Nothing was saved, because the reference does not always pass the recording. ${failure.message}`,
    );
  const problem = await dateProblem(reference, transcript, comparison);
  if (problem) throw new UsageError(`Nothing was saved, because the output depends on the date. ${problem}`);
  return reference.markFacts(text);
}

interface Typing {
  inputs: (string | null)[];
  isCutShort: boolean;
}

async function converse(
  { program, subject, usual, batch, pool }: Reference,
  typist: Typist,
  given: string[],
): Promise<Typing> {
  const talk = await new Host(program, pool).open({
    ...usual,
    arguments: given,
    seed: DEFAULT_SEED,
    scope: "record",
  });
  try {
    return await Run.play(talk, subject, async (run) => {
      typist.show(run.opening.text);
      while (run.last.waits) {
        const line = await typist.nextLine();
        if (line === undefined) return endInput(run, talk, batch, typist);
        typist.show((await run.type(line)).text);
      }
      return { inputs: run.inputs, isCutShort: false };
    });
  } catch (error) {
    throw error instanceof Failure
      ? new UsageError(`Nothing was saved, because the reference failed. ${error.message}`)
      : error;
  } finally {
    await talk.close();
  }
}

/** The end of input is part of the recording if the reference ends cleanly on it. If not, the recording stops before. */
async function endInput(run: Run, talk: Talk, batch: boolean, typist: Typist): Promise<Typing> {
  const { inputs } = run;
  // A program that has only left its input open has ended, and needs no end of input.
  const isIdle =
    !batch &&
    talk.turns.at(-1)?.state === "listening" &&
    !((await attempt(run.expectEnd())) instanceof Failure);
  if (isIdle && run.last.text === "") return { inputs, isCutShort: false };
  if (batch) await run.endInput();
  else await attempt(run.endInput());
  if (!batch && talk.turns.at(-1)?.exitStatus !== 0) return { inputs, isCutShort: true };
  typist.show(run.last.text);
  return { inputs: [...inputs, null], isCutShort: false };
}

function dialogueLines(pattern: Pattern, turns: Turn[], isCutShort: boolean): string[] {
  return pattern.turns.flatMap((turn, index) => {
    const input = turns[index + 1]?.input;
    const printed = turn.map((slots, line) => {
      const parts = slots.map(({ part }) => part);
      return lineSource(parts, line === turn.length - 1 ? (input ?? undefined) : undefined);
    });
    if (typeof input === "string") return printed;
    const directive = input === null ? ["{{end of input}}"] : isCutShort ? ["{{stop}}"] : [];
    return [...(printed.at(-1) === "" ? printed.slice(0, -1) : printed), ...directive];
  });
}

/** A status of 0 is left out, since a task seldom asks for it. */
function endingLines({ files }: Pattern, runs: Observation[]): string[] {
  const [status, ...others] = new Set(runs.map(({ turns }) => turns.at(-1)?.exitStatus));
  const written = [...files].flatMap(([path, lines]) => {
    const sources = lines.map((slots) => lineSource(slots.map(({ part }) => part)));
    return [`{{file ${path}}}`, ...(sources.at(-1) === "" ? sources.slice(0, -1) : sources)];
  });
  return [...(status && others.length === 0 ? [`{{exit ${status}}}`] : []), ...written];
}
