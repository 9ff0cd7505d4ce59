// Which text of a program's output is a prompt: the last line that it printed before it waited for input.
import { question } from "../readers/prompt.ts";
import { linesIn } from "../readers/words.ts";
import type { Reply } from "../rules/reply.ts";
import type { PromptEnds } from "./match.ts";
import { clearlyAsks } from "./prompts.ts";

interface Candidate {
  /** Which reply it ends. */
  turn: number;
  /** In the compared text. */
  end: number;
  asks: boolean;
  isNumbers: boolean;
  /** It asks, leaves its line open or repeats the first prompt, so it is no answer wherever it stands. */
  isPlain: boolean;
}

const ONLY_NUMBERS = /^[-+\d\s.,]*\d[\s.,]*$/;
const LATE_PROMPT = /[^\n?:>=]{0,200}[?:>=]+/y;

/** `positionOf` finds a place of a reply in the compared text. It is asked for places in ascending order. */
export function promptsIn(
  text: string,
  replies: Reply[],
  positionOf: (turn: number, index: number) => number,
): PromptEnds {
  const candidates: Candidate[] = [];
  const candidateAt = new Int32Array(text.length).fill(-1);
  const firstPrompt = question(replies[0]?.text ?? "");
  for (const [turn, reply] of replies.entries()) {
    const line = reply.waits ? linesIn(reply.text).at(-1) : undefined;
    if (!line) continue;
    const asks = clearlyAsks(line.text);
    // A program that did not prompt for its first input is printing answers as it goes.
    if (!asks && !firstPrompt) continue;
    const start = positionOf(turn, line.index);
    const end = positionOf(turn, line.index + line.text.trimEnd().length);
    const isOpen = !reply.text.includes("\n", line.index);
    const isPlain = asks || isOpen || question(line.text) === firstPrompt;
    candidateAt.fill(candidates.length, start, end);
    candidates.push({ turn, end, asks, isPlain, isNumbers: ONLY_NUMBERS.test(line.text) });
  }
  const readsAllFirst =
    replies.length > 2 &&
    replies.at(-1)?.endsInput &&
    replies.slice(1, -1).every((reply) => !reply.text.trim());

  return function* ({ line, step }, start) {
    const isInSample = line.source.trim() !== "";
    // In a batch lab, the prompts for later input may come before the first answer.
    for (let at = start; ; ) {
      const found = candidates[candidateAt[/\s/.test(text.charAt(at)) ? at + 1 : at] ?? -1];
      if (!found || (line.isDoubtful && !found.asks)) break;
      const isOwn = found.turn === step;
      if (found.isNumbers ? !(isOwn && isInSample) : !(isOwn || found.isPlain)) break;
      at = found.end;
      yield at;
    }
    // No wait marks the prompts of a program that has already read everything, so their punctuation must.
    LATE_PROMPT.lastIndex = start;
    const late = readsAllFirst ? LATE_PROMPT.exec(text)?.[0] : undefined;
    if (late && ["?", line.source.trim().at(-1)].includes(late.at(-1))) yield start + late.length;
  };
}
