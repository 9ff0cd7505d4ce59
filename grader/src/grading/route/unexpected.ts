// A question that the task does not have takes the input that was meant for another, so what follows proves nothing.
import { quote } from "../../checks/excerpt.ts";
import { isFiller, refuses } from "../../checks/facts/english.ts";
import type { DialogueLine, Finding } from "../../checks/finding.ts";
import { wording } from "../../checks/readers/numbers.ts";
import { clearlyAsks } from "../../checks/transcript/prompts.ts";
import { gateIn } from "./gates.ts";
import { overlap, type Sample, wordsIn } from "./sample.ts";

/** Words that any prompt may have. */
const ASKING = /^(?:enter|type|please|input|give|press|what|which|your|you|now|next|another)$/;

export function askedTooMuch(prompt: string): string {
  return `Your program asks ${quote(prompt)}, which is not in the task, so the grader had no answer for it. Ask only what the task says, in its order.`;
}

/** The prompt in a failure's dialogue that the lab has no input for. */
export function unexpectedPrompt({ dialogue = [], breakdown }: Finding, sample: Sample): string | undefined {
  const isLeftWaiting = (index: number): boolean => breakdown === "waiting" && index === dialogue.length - 1;
  const prompts = dialogue.flatMap((line, index) =>
    line.typed !== undefined || isLeftWaiting(index) ? promptAt(dialogue, index) : [],
  );
  const gate = prompts.find((prompt) => sample.transcripts.length > 0 && gateIn(prompt, sample.lines));
  if (gate || sample.transcripts.length === 0) return gate;

  // A program words its prompts as it likes, but it cannot have more kinds of them than the sample.
  const kinds: string[] = [];
  for (const prompt of prompts.filter((one) => !refuses(one) && tellingWords(one).size > 0))
    if (!kinds.some((other) => overlap(tellingWords(other), prompt) > 0)) kinds.push(prompt);
  if (kinds.length <= new Set(sample.prompts.map(wording)).size) return undefined;
  const known = tellingWords(sample.prompts.join(" "));
  return kinds.findLast((prompt) => overlap(known, prompt) === 0) ?? kinds.at(-1);
}

/** It may stand on the line above the input. */
function promptAt(dialogue: DialogueLine[], index: number): string[] {
  const [above, own] = [dialogue[index - 1], dialogue[index]?.printed ?? ""];
  if (own.trim()) return [own];
  return above && above.typed === undefined && (clearlyAsks(above.printed) || gateIn(above.printed, []))
    ? [above.printed]
    : [];
}

function tellingWords(text: string): Set<string> {
  return new Set([...wordsIn(text)].filter((word) => !isFiller(word) && !ASKING.test(word)));
}
