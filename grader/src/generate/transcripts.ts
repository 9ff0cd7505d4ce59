// Writes samples of the reference as fixtures, with their facts marked.
import { escapeRegExp, printable } from "../base/text.ts";
import { isNothing } from "../checks/calls/values.ts";
import { writtenValue } from "../checks/calls/written.ts";
import { stem } from "../checks/facts/english.ts";
import { inputsOf, promptWording } from "../checks/facts/judge.ts";
import { decimalsIn, isUnrounded } from "../checks/facts/shown.ts";
import { endOf, type Span, type Token } from "../checks/facts/tokens.ts";
import { numbersIn } from "../checks/readers/numbers.ts";
import { linesIn } from "../checks/readers/words.ts";
import { clearlyAsks } from "../checks/transcript/prompts.ts";
import type { Recipe } from "../course/recipe.ts";
import { argumentsSource, lineSource, printedSource } from "../course/syntax.ts";
import type { Part } from "../course/transcript.ts";
import { isForm } from "../course/value.ts";
import { isWaiting, type Turn } from "../dialogue/turn.ts";
import type { Candidate } from "./choose.ts";
import { type Mark, marksOf } from "./marks/mark.ts";
import type { Printed } from "./marks/reply.ts";
import { callsOf, type Input, type Sample } from "./reference.ts";
import { isOnTheBrink, isTie, tiesIn } from "./risks.ts";

export interface Written<Given extends Input> extends Omit<Candidate, "sample"> {
  sample: Sample<Given>;
  /** The lines of each turn, and then of each file. */
  sections: Part[][][];
  marks: Mark[];
}

export interface Marking extends Pick<Recipe, "words" | "ignore"> {
  batch: boolean;
  /** The reference's source. */
  code: string;
}

const ROUNDS = /round|\.0f|toFixed/i;

export function withFacts<Given extends Input>(samples: Sample<Given>[], marking: Marking): Written<Given>[] {
  const bySample = samples.map((sample, run) => repliesOf(sample, run, marking));
  const all = bySample.flat();
  const marks = new Map(marksOf(all, marking.code).map((own, index) => [all[index], own]));
  const decimalsOf = ({ fact }: Mark): number => decimalsIn({ text: fact.text } as Token);
  const returned = samples.flatMap(({ turns }) =>
    turns.flatMap(({ result }) =>
      result?.kind === "returned" ? numbersIn(JSON.stringify(result.value)) : [],
    ),
  );
  const shown = [...marks.values()]
    .flat()
    .flatMap((mark) => (mark.kind === "number" ? decimalsOf(mark) : []));
  const mostReturned = returned.reduce(
    (most, { value }) => Math.max(most, decimalsIn({ text: String(value) } as Token)),
    -1,
  );
  const rounded = [
    ...new Set([...shown, ...(ROUNDS.test(marking.code) && mostReturned >= 0 ? [mostReturned] : [])]),
  ].filter((decimals) => !isUnrounded(decimals) && (decimals > 0 || ROUNDS.test(marking.code)));
  const finest = Math.max(...rounded);

  return samples.map((sample, run) => {
    const replies = bySample[run] ?? [];
    const own = replies.flatMap((reply) => marks.get(reply) ?? []);
    for (const mark of own) {
      const decimals = decimalsOf(mark);
      const listed = mark.kind === "word" ? otherWords(mark, marking) : [];
      // A word listed under `words` is a required outcome, so drop the "" that would make it optional.
      if (listed.length > 0)
        mark.fact.others = [...new Set([...mark.fact.others.filter(Boolean), ...listed])];
      if (
        mark.kind === "number" &&
        rounded.includes(decimals) &&
        isTie(sample, mark.value as number, decimals)
      )
        mark.fact.tolerance = Number(`1e-${decimals}`);
    }
    const lines = replies.flatMap((reply) => linesOf(reply.text, marks.get(reply) ?? []));
    const sections = [...sample.turns, ...textFilesOf(sample)].map(({ text }) =>
      lines.splice(0, text.split("\n").length),
    );
    const hasTie =
      own.some(({ fact }) => fact.tolerance) || (rounded.length > 0 && tiesIn(sample, finest).length > 0);
    const traits = [
      ...replies.flatMap((reply) => traitsOf(reply, marks.get(reply) ?? [])),
      ...sample.turns.flatMap(resultTraits),
    ];
    return {
      sample,
      sections,
      marks: own,
      traits: [...new Set(traits)],
      isRisky: hasTie || isOnTheBrink(sample),
    };
  });
}

/** The text files that the run wrote. Dot files are skipped, since tools write those. */
export function textFilesOf({ files }: Pick<Sample, "files">): { path: string; text: string }[] {
  return files.flatMap(({ path, text }) =>
    text === undefined || text !== printable(text) || /(?:^|\/)\./.test(path) ? [] : { path, text },
  );
}

/** Splits a run into replies, the same way that checks/facts/judge.ts splits a student's run. */
function repliesOf(sample: Sample<Input>, run: number, { batch, ignore }: Marking): Printed[] {
  const { input, turns } = sample;
  const typed = [
    ...input.arguments,
    ...turns.flatMap((turn) => (typeof turn.input === "string" ? turn.input : [])),
  ];
  const reply = (own: Pick<Turn, "text" | "state">[], question: string, given: string[]): Printed => {
    const text = own.map((turn) => turn.text).join("\n");
    let start = 0;
    const prompts = own.flatMap((turn) => {
      const prompt = turn.state === "asking" || turn.state === "listening" ? promptIn(turn.text) : undefined;
      start += turn.text.length + 1;
      return prompt ? { index: start - turn.text.length - 1 + prompt.index, length: prompt.length } : [];
    });
    const ruledOut = ignore.flatMap((words) =>
      Array.from(text.matchAll(clauseWith(words)), ({ 0: { length }, index }) => ({ index, length })),
    );
    return {
      run,
      text,
      question,
      typed: given,
      isLast: own.at(-1)?.state === "finished",
      ignored: [...prompts, ...ruledOut],
    };
  };

  if (input.call.length > 0) {
    const expressions = callsOf(input.call).map(({ statement }) => statement.expression);
    return turns.map(({ text }, nth) => {
      const called = expressions[nth];
      return reply(
        [{ text, state: "finished" }],
        isForm(called) ? called.text : "",
        expressions.slice(0, nth + 1).flatMap(inputsOf),
      );
    });
  }
  const files = textFilesOf(sample).map(({ path, text }) =>
    reply([{ text, state: "finished" }], `file ${path}`, typed),
  );
  if (batch) return [reply(turns, "", typed), ...files];
  const count = typed.length - input.arguments.length;
  const dialogue = turns.slice(0, count + 1).map((_, nth) => {
    const given = typed.slice(0, input.arguments.length + nth);
    const before = turns[nth - 1]?.text ?? "";
    const prompt = promptIn(before);
    const question =
      nth === 0
        ? "the start"
        : promptWording(prompt ? before.slice(prompt.index, endOf(prompt)) : "", given.slice(0, -1));
    // A reference that was still asking when its input ran out has not ended here.
    const own = turns.slice(nth, nth === count ? undefined : nth + 1);
    return {
      ...reply(own, question, given),
      ...(own.length > 1 && promptIn(own[0]?.text ?? "") && { isLast: own[1]?.text.trim() !== "" }),
    };
  });
  return [...dialogue, ...files];
}

/** Matches the whole clause that contains `words`, with its number if it is an item of a list. */
function clauseWith(words: string): RegExp {
  return new RegExp(
    String.raw`(?:(?<!\S)\(?\d{1,2}[.):] +)?(?:(?![,;:.!?]\s)[^\n()]){0,200}${escapeRegExp(words)}(?:(?![,;.!?]\s)[^\n()])*`,
    "giu",
  );
}

/** The last sentence of a turn after which the program waits, if it is a prompt. */
function promptIn(text: string): Span | undefined {
  const line = linesIn(text).at(-1);
  if (!line || (text.endsWith("\n") && !clearlyAsks(line.text))) return undefined;
  const start =
    [...line.text.matchAll(/[.!]\s+(?=\S)/g)].map(({ 0: end, index }) => index + end.length).at(-1) ?? 0;
  return { index: line.index + start, length: line.length - start };
}

function otherWords({ fact }: Mark, { words }: Marking): string[] {
  const spaced = (text: string): string =>
    ` ${(text.match(/[\p{L}\d']+(?:[+-](?!\p{L}))?/gu) ?? []).map(stem).join(" ")} `;
  const denies = (text: string): boolean => /\b(?:not|no|never)\b|n't/i.test(text);
  const said = [fact.text, ...fact.others].filter(Boolean);
  const exact = Object.entries(words).filter(([word]) => said.some((one) => spaced(one) === spaced(word)));
  // Synonyms for "prime" must not be applied to "not prime".
  const partial = Object.entries(words).filter(([word]) =>
    said.some(
      (one) =>
        (spaced(one).includes(spaced(word)) || spaced(word).includes(spaced(one))) &&
        (denies(one) === denies(word) ||
          (!spaced(one)
            .replace(/ an? /, " ")
            .includes(` not${spaced(word)}`) &&
            denies(one))),
    ),
  );
  return (exact.length > 0 ? exact : partial).flatMap(([word, others]) =>
    spaced(word) === spaced(fact.text) ? others : [word, ...others],
  );
}

function linesOf(text: string, marks: Mark[]): Part[][] {
  const lines: Part[][] = [[]];
  let position = 0;
  for (const mark of [...marks, undefined]) {
    if (mark && mark.index < position) continue;
    const [first = "", ...later] = text.slice(position, mark?.index).split("\n");
    lines.at(-1)?.push({ kind: "literal", text: first });
    for (const line of later) lines.push([{ kind: "literal", text: line }]);
    if (mark) lines.at(-1)?.push({ kind: "literal", text: mark.fact.text, fact: mark.fact });
    position = mark ? endOf(mark) : position;
  }
  return lines;
}

function traitsOf({ text, question, isLast }: Printed, marks: Mark[]): string[] {
  const ofMarks = marks.map((mark) => {
    const label = text.slice(text.lastIndexOf("\n", mark.index) + 1, mark.index).match(/\p{L}+/u)?.[0] ?? "";
    const isLabel = mark.kind === "number" && !marks.some((other) => other.kind === "text");
    return mark.kind === "word"
      ? mark.fact.text
      : `${mark.kind} ${isLabel ? `${label} ${Math.sign(mark.value ?? 0)}` : ""}`;
  });
  return [`${isLast} ${marks.length > 0}`, ...ofMarks].map((trait) => `${question}: ${trait}`);
}

function resultTraits({ result }: Turn): string[] {
  if (result?.kind !== "returned") return result ? [result.kind] : [];
  const { name, value } = result;
  const sort =
    typeof value === "number"
      ? Math.sign(value)
      : typeof value === "boolean"
        ? value
        : Array.isArray(value) || typeof value === "string"
          ? Math.min(2, value.length)
          : typeof value;
  return [`${name} ${sort}`];
}

export function transcriptOf({ sample, sections }: Written<Input>, batch: boolean): string[] {
  const { input, turns } = sample;
  const hasFacts = (lines: Part[][] = []): boolean =>
    lines.flat().some((part) => part.kind === "literal" && part.fact);
  const sources = (lines: Part[][] = []): string[] =>
    lines.map((parts) => lineSource(parts)).filter((line, at) => line || at < lines.length - 1);
  const files = textFilesOf(sample).flatMap(({ path }, nth) => [
    `{{file ${path}}}`,
    ...sources(sections[turns.length + nth]),
  ]);
  const lines = input.arguments.length > 0 ? [argumentsSource(input.arguments)] : [];
  for (const [nth, turn] of turns.entries()) {
    const [own = [], next] = [sections[nth], turns[nth + 1]?.input];
    if (typeof next === "string") {
      lines.push(...own.map((parts, at) => lineSource(parts, at === own.length - 1 ? next : undefined)));
      continue;
    }
    lines.push(...sources(own));
    if (!isWaiting(turn)) break;
    const endMatters = next === null && (batch || hasFacts(sections[nth + 1]) || files.length > 0);
    const isIdle = next === null && turn.state === "listening" && !turns[nth + 1]?.text.trim();
    if (endMatters) lines.push("{{end of input}}");
    else return isIdle ? lines : [...lines, "{{stop}}"];
  }
  return [...lines, ...files];
}

/** `answering` names the functions that ever return a value. The others are judged by what they print. */
export function callsSource({ sample, sections }: Written<Input>, answering: Set<string>): string[] {
  return sample.input.call.flatMap((source, nth) => {
    const { result, text } = sample.turns[nth] as Turn;
    if (result?.kind === "threw") return [`>>> ${source}`, "{{throws}}"];
    const value =
      result?.kind === "returned" && !isNothing(result.value) ? writtenValue(result.value) : undefined;
    const prints = text.trim() !== "" && result?.kind === "returned" && !answering.has(result.name);
    const printed = (sections[nth] ?? []).map((parts) => lineSource(parts)).filter((line) => line.trim());
    return [
      `>>> ${source}`,
      ...(value === undefined ? [] : [value]),
      ...(prints ? ["{{prints}}", ...printed.map(printedSource)] : []),
    ];
  });
}
