// Marks the facts of one transcript, by trying the reference on inputs that are a little different.
import { range } from "../../base/collections.ts";
import { deriveSeed } from "../../base/seed.ts";
import { numbersIn } from "../../checks/readers/numbers.ts";
import { type Check, isHidden, type Lab } from "../../course/lab.ts";
import { lineSource } from "../../course/syntax.ts";
import {
  type ExpectedLine,
  hasFacts,
  type Part,
  parseTranscript,
  sectionsOf,
  typedIn,
} from "../../course/transcript.ts";
import type { Pool } from "../../dialogue/pool.ts";
import { keyOf } from "../../generate/explore.ts";
import { type Builds, codeOf, settingOf } from "../../generate/make.ts";
import { constantsIn } from "../../generate/probes.ts";
import { type Input, Reference } from "../../generate/reference.ts";
import { textFilesOf, withFacts } from "../../generate/transcripts.ts";

const VARIANTS = 60;
const PIECE = /-?\d+(?:\.\d+)?|\p{L}+/gu;
const OTHER_WORDS = ["kayak", "Walrus", "fig", "rhythm", "Zebra", "banana", "ox"];

/** Lines that have holes or facts already are left as they are. */
export async function withFactsMarked(
  text: string,
  name: string,
  lab: Lab,
  check: Check,
  builds: Builds,
  pool: Pool,
): Promise<string> {
  const transcript = parseTranscript(text, name);
  const own: Input = { arguments: transcript.arguments, type: typedIn(transcript.steps), call: [] };
  const code = codeOf(builds.sources);
  const variants = range(1, VARIANTS).map((nth) => variantOf(own, nth, code, constantsIn(builds.sources)));
  const inputs = [...new Map([own, ...variants, own].map((input) => [keyOf(input), input])).values()];

  const setting = settingOf(lab, builds.sources, {
    isHidden: isHidden({ name }),
    ignoresStderr: check.ignoreStderr,
  });
  const reference = new Reference(builds.probed.program, pool, setting, builds.probed.operators);
  const samples = await reference.samplesOf(inputs).finally(() => reference.close());
  const marking = {
    words: {},
    ignore: [],
    ...lab.checks.find(({ recipe }) => recipe)?.recipe,
    batch: lab.batch,
    code,
  };
  const marked = withFacts(
    samples.filter(({ fault }) => !fault),
    marking,
  ).find(({ sample }) => sample.input === own);
  if (!marked) return text;

  const { sections, sample } = marked;
  const dialogue = transcript.steps.map((_, nth) =>
    sections.slice(nth, nth === transcript.steps.length - 1 ? sample.turns.length : nth + 1).flat(),
  );
  const files = transcript.files.map(
    ({ path }) =>
      sections[sample.turns.length + textFilesOf(sample).findIndex((file) => file.path === path)] ?? [],
  );
  const lines = text.split("\n");
  for (const [nth, step] of sectionsOf(transcript).entries()) {
    const left = [...([...dialogue, ...files][nth] ?? [])];
    for (const line of step.lines.filter(isPlain)) {
      const at = left.findIndex((parts) => textOf(parts).trim() === textOf(line.parts).trim());
      const parts = left.splice(0, at + 1).at(-1);
      const isPrompt = line === step.lines.at(-1) && step.next.kind === "type";
      // With no input, nothing can vary, and every number is taken for a result.
      const withMarks = inputs.length > 1 ? parts : parts && !isPrompt && numbersMarked(textOf(parts));
      if (withMarks && hasFacts([{ ...line, parts: withMarks }]))
        lines[line.number - 1] = lineSource(
          withMarks,
          isPrompt && step.next.kind === "type" ? step.next.text : undefined,
        );
    }
  }
  return lines.join("\n");
}

function isPlain(line: ExpectedLine): boolean {
  return line.number > 0 && !hasFacts([line]) && line.parts.every(({ kind }) => kind === "literal");
}

function textOf(parts: Part[]): string {
  return parts.map((part) => (part.kind === "literal" ? part.text : "")).join("");
}

function numbersMarked(line: string): Part[] {
  let position = 0;
  const parts = numbersIn(line).flatMap(({ index, length }): Part[] => {
    const [before, text] = [line.slice(position, index), line.slice(index, index + length)];
    position = index + length;
    return [
      { kind: "literal", text: before },
      { kind: "literal", text, fact: { text, others: [] } },
    ];
  });
  return [...parts, { kind: "literal", text: line.slice(position) }];
}

/** Most variants change one number or word, so that the dialogue keeps its course. */
function variantOf(input: Input, nth: number, code: string, constants: number[]): Input {
  let draws = 0;
  const random = (): number => deriveSeed("variant", nth, draws++) / 2 ** 31;
  const oneOf = <Item>(items: Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const commands = Array.from(
    code.matchAll(/(?:[=(,[{]|case|in) ?["'](\p{L}{1,12})["']/gu),
    ([, word = ""]) => word,
  );
  const count = [...input.arguments, ...input.type].flatMap((line) => line.match(PIECE) ?? []).length;

  const other = (piece: string): string => {
    if (/\p{L}/u.test(piece))
      return oneOf(commands.includes(piece.toLowerCase()) ? commands : OTHER_WORDS) ?? piece;
    const [value, decimals] = [Number(piece), piece.split(".")[1]?.length ?? 0];
    const step = 10 ** -decimals * (oneOf([-2, -1, 1, 2]) ?? 0);
    const options = [
      value + step,
      value * 4 * random() + step,
      value * random(),
      (oneOf(constants) ?? 0) + step,
    ];
    return Math.min(1e15, oneOf(options) ?? value).toFixed(decimals);
  };
  let position = 0;
  const changed = (line: string): string =>
    line.replace(PIECE, (piece) =>
      position++ === nth % count || random() < (nth % 3) / (count + 1) ? other(piece) : piece,
    );
  return { arguments: input.arguments.map(changed), type: input.type.map(changed), call: [] };
}
