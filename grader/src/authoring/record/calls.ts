// Writes .calls files from what the reference does.
import { range } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { DEFAULT_SEED } from "../../base/seed.ts";
import { failuresOfCalls } from "../../checks/calls/batch.ts";
import { statementsOf } from "../../checks/calls/judge.ts";
import { isNothing } from "../../checks/calls/values.ts";
import { writtenValue } from "../../checks/calls/written.ts";
import type { Failure } from "../../checks/finding.ts";
import type { Comparison } from "../../checks/transcript/tokens.ts";
import { type Call, parseCalls } from "../../course/calls.ts";
import { lineSource, printedSource } from "../../course/syntax.ts";
import { Host } from "../../dialogue/host.ts";
import { observe } from "../../dialogue/observe.ts";
import type { Talk } from "../../dialogue/talk.ts";
import type { Turn } from "../../dialogue/turn.ts";
import { promptForCalls } from "./prompt.ts";
import type { Typist } from "./record.ts";
import { type Reference, runnerFor } from "./replay.ts";

const SEEDS_TO_CHECK = 10;

/** Lets the typist call the reference, and returns the text of a .calls file that passes under any seed. */
export async function recordCalls(
  reference: Reference,
  typist: Typist,
  comparison: Comparison,
): Promise<string> {
  const { program, usual, subject, pool } = reference;
  const host = new Host(program, pool);
  const open = (): Promise<Talk> =>
    host.open({ ...usual, makesCalls: true, seed: DEFAULT_SEED, scope: "record" });
  const { cases, hadTrouble } = await promptForCalls(open, subject, typist);
  // At the keyboard, one sees the trouble and types the line again.
  if (hadTrouble && !typist.isPresent)
    throw new UsageError("Nothing was saved, because one of the lines above failed.");
  if (cases.length === 0) throw new UsageError("Nothing was saved, because no call was made.");

  // That a function returns nothing is an answer only if it can return something.
  const answering = new Set(
    cases
      .flat()
      .flatMap(({ turn: { result } }) =>
        result?.kind === "returned" && !isNothing(result.value) ? result.name : [],
      ),
  );
  const texts = cases.map((calls) =>
    calls.flatMap(({ source, turn }) => {
      const returns = turn.result?.kind === "returned" && answering.has(turn.result.name);
      return [
        `>>> ${source}`,
        ...expectationOf(turn, { returns, prints: turn.text.trim() !== "" }, comparison),
      ];
    }),
  );
  const text = `${texts.map((lines) => lines.join("\n")).join("\n\n")}\n`;
  const failure = await firstFailure(reference, parseCalls(text, "the recording").cases, comparison);
  if (!failure) return text;
  throw new UsageError(
    `Nothing was saved, because the reference does not always give these answers. ${failure.message}\nCheck random results with a rule in rules.ts.`,
  );
}

/** The file's text with the reference's present answers in the cases that fail; or why there is none. */
export async function updateCalls(
  reference: Reference,
  name: string,
  text: string,
  comparison: Comparison,
): Promise<{ text: string } | { problem: string }> {
  const { program, usual } = reference;
  const { cases } = parseCalls(text, name);
  const failures = await failuresOfCalls(cases, comparison, runnerFor(reference), { ...usual, scope: name });
  const lines = text.split("\n").map((line) => [line]);
  for (const calls of cases.filter((_, index) => failures[index])) {
    const inputs = statementsOf(calls).map((statement) => ({
      ...statement,
      ...(!statement.stores && { shows: true }),
    }));
    const { turns } = await observe(program, { ...usual, makesCalls: true, inputs, seed: DEFAULT_SEED });
    for (const [index, { returns, throws, prints, expectedAt }] of calls.entries()) {
      const [turn, first] = [turns[index + 1], expectedAt?.[0]];
      if (!turn || first === undefined) continue;
      for (const number of expectedAt ?? []) lines[number - 1] = [];
      const wanted = { returns: returns !== undefined || throws !== undefined, prints: prints !== undefined };
      lines[first - 1] = expectationOf(turn, wanted, comparison, throws);
    }
  }
  const updated = lines.flat().join("\n");
  const failure =
    failures.some(Boolean) && (await firstFailure(reference, parseCalls(updated, name).cases, comparison));
  return failure ? { problem: failure.message } : { text: updated };
}

async function firstFailure(
  reference: Reference,
  cases: Call[][],
  comparison: Comparison,
): Promise<Failure | undefined> {
  const runner = runnerFor(reference);
  const tries = range(1, SEEDS_TO_CHECK).map((seed) =>
    failuresOfCalls(cases, comparison, runner, { ...reference.usual, scope: `check ${seed}` }),
  );
  return (await Promise.all(tries)).flat().find(Boolean);
}

/** The lines that go below a call. */
function expectationOf(
  { result, text }: Turn,
  { returns, prints }: { returns: boolean; prints: boolean },
  { strictness }: Comparison,
  classes: string[] = [],
): string[] {
  const value = returns && result?.kind === "returned" ? writtenValue(result.value) : undefined;
  const keepsEmptyLines = strictness === "exact" || strictness === "layout";
  const printed = text
    .replace(/\n$/, "")
    .split("\n")
    .flatMap((line) => {
      // An empty line would end the case.
      if (!line.trim()) return keepsEmptyLines && text ? [`{{${line}|${line}}}`] : [];
      return printedSource(lineSource([{ kind: "literal", text: line }]));
    });
  return [
    ...(result?.kind === "threw" ? [`{{${["throws", ...classes].join(" ")}}}`] : []),
    ...(value === undefined ? [] : [value]),
    ...(prints ? ["{{prints}}", ...printed] : []),
  ];
}
