// Tells questions that a program added from the task's own questions in different words.
import { isOutOfStep } from "../../checks/breakdown.ts";
import { refuses } from "../../checks/facts/english.ts";
import type { Finding } from "../../checks/finding.ts";
import { wording } from "../../checks/readers/numbers.ts";
import { question } from "../../checks/readers/prompt.ts";
import { typedIn } from "../../course/transcript.ts";
import { gateIn, menuIn, optionsIn } from "./gates.ts";
import { distinctPrompts, overlap, type Sample, tellingWords } from "./sample.ts";

/** The prompts in failed runs that only wait for Enter. */
export function pausesIn(findings: Finding[], sample: Sample): string[] {
  const all = findings
    .flatMap(({ prompts = [] }) => prompts)
    .filter((prompt) => gateIn(prompt, sample.lines)?.key === "");
  return distinctPrompts(all);
}

/** The question with which a program opens, if the task has none like it. */
export function unexpectedOpening(opening: string, sample: Sample): string | undefined {
  const { transcripts, prompts } = sample;
  const menu = menuIn(opening);
  if (transcripts.length === 0 || !menu.trim()) return undefined;
  const takesNoInput =
    prompts.length === 0 && transcripts.some(({ steps }) => steps[0]?.next.kind === "finish");
  const keys = optionsIn(menu).flatMap(({ key, label }) =>
    /\p{L}{3}/u.test(label) ? key.toLowerCase() : [],
  );
  const typed = transcripts.flatMap(({ steps }) => typedIn(steps)).map((line) => line.toLowerCase());
  const isOwnMenu =
    optionsIn(menuIn(sample.opening.join("\n"))).length > 1 || keys.some((key) => typed.includes(key));
  return takesNoInput || (keys.length > 1 && !isOwnMenu) || isAdded(question(menu), sample)
    ? menu
    : undefined;
}

/** The prompt in a failed run that the lab has no input for. */
export function unexpectedPrompt(finding: Finding, sample: Sample): string | undefined {
  const { prompts = [] } = finding;
  const gate = prompts.find((prompt) => sample.transcripts.length > 0 && isAdded(prompt, sample));
  if (gate || sample.transcripts.length === 0) return gate;

  // A program words its prompts as it likes, but it cannot have more kinds of them than the sample.
  const kinds: string[] = [];
  for (const prompt of prompts.filter((one) => !refuses(one) && tellingWords(one).size > 0))
    if (!kinds.some((other) => overlap(tellingWords(other), prompt) > 0)) kinds.push(prompt);
  if (kinds.length <= new Set(sample.prompts.map(wording)).size) return undefined;
  const known = tellingWords(sample.prompts.join(" "));
  const stranger = kinds.findLast((prompt) => overlap(known, prompt) === 0);
  return stranger ?? (isOutOfStep(finding) ? kinds.at(-1) : undefined);
}

/** "How many apples?" is a common extra question, but not in a lab that asks about apples. */
function isAdded(prompt: string, { lines, prompts }: Sample): boolean {
  const gate = gateIn(prompt, lines);
  return (
    gate !== undefined && (gate.key !== undefined || overlap(tellingWords(prompts.join(" ")), prompt) === 0)
  );
}
