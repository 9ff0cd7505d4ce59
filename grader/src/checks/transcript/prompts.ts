// Which text of a transcript is a prompt. The strictness "loose" leaves that wording to the program.
import type { ExpectedLine, Part, Step } from "../../course/transcript.ts";

/** A line that ends in a prompt. Its parts are what it states before that, as in "Total is 4. Again?". */
export interface FreeLine extends ExpectedLine {
  isFree: true;
  /** "Input age" asks and "Input valid" does not, so only text that clearly asks may stand in for either. */
  isDoubtful: boolean;
}

const ENDS_ASKING = /[?:]\s*$|^[^<]*>\s*$|(?:^|\s)>+\s*$/;
const VERB = "(?:enter|type|input|give|choose|select)";
const COMMANDS = new RegExp(
  String.raw`^\s*(?:please,? ${VERB}\s|enter\s|${VERB} (?:an?|the|your|in|me|one|two|three|some|any|another)\s+\S)`,
  "i",
);
const MAY_COMMAND = new RegExp(String.raw`^\s*(?:please|${VERB})\b`, "i");
const STATES = /[:=]\s*\S|^\s*\S+ (?:is|was|are|were|has|had)\b|\d\W*$/i;
const GREETS = /^\s*(?:welcome|hello|hi)\b/i;
const FULL_STOP = String.raw`(?<!\b(?:max|min|avg|approx|nr|mrs?|ms|dr|vs|etc|e\.g|i\.e)|^\s*\d+)[.!]+\s+(?!of\b)`;
const LABELLED_NUMBER = String.raw`(?:[:=]|\bis) \p{Sc}?-?\d+(?:\.\d+)?(?:[,;]\s+|\s+(?=\p{L}{2}[^\n]*\?))`;
const STATEMENT_END = new RegExp(String.raw`(?:${FULL_STOP}|(?<!^\s*wh.*)${LABELLED_NUMBER})(?=\S)`, "giu");
const NO_PROMPT: ExpectedLine = { number: 0, source: "", parts: [] };

export function clearlyAsks(text: string): boolean {
  return ENDS_ASKING.test(text) || COMMANDS.test(text);
}

export function isFree(line: ExpectedLine | undefined): line is FreeLine {
  return line?.isFree === true;
}

/**
 * The steps with the wording of their prompts set free. There are two readings of each: its prompt is on the
 * line of the input, or where that has no text, a question on the line above.
 */
export function withFreePrompts(steps: Step[]): [inline: Step[], above: Step[]] {
  const prompts = new Set(
    steps.flatMap(({ lines, next }) => (next.kind === "type" ? [lines.at(-1)?.source.trim()] : [])),
  );
  const inline = steps.map((step, index): Step => {
    const { lines, next } = step;
    if (next.kind === "finish") return step;
    const last = lines.at(-1);
    const free = last && freed(last, { isKnown: prompts.has(last.source.trim()), isOpening: index === 0 });
    // After {{stop}} nothing is read that could settle a doubt.
    if (free && !(free.isDoubtful && next.kind === "stop")) return { lines: lines.with(-1, free), next };
    // The input may end at a prompt that the sample does not have.
    return next.kind === "end of input" ? { lines: [...lines, { ...NO_PROMPT, isFree: true }], next } : step;
  });
  const above = inline.map((step, index): Step => {
    const { lines, next } = step;
    const [question, last] = [lines.at(-2), lines.at(-1)];
    if (!question || !isFree(last) || last.source.trim()) return step;
    const free = freed(question, { isKnown: false, isOpening: index === 0 });
    return free && !(free.isDoubtful && next.kind === "stop")
      ? { lines: [...lines.slice(0, -2), free], next }
      : step;
  });
  return [inline, above];
}

/** The prompt starts at the first sentence that asks. In a line that is known to have one, that is the last at latest. */
function freed(
  line: ExpectedLine,
  { isKnown, isOpening }: { isKnown: boolean; isOpening: boolean },
): FreeLine | undefined {
  const text = line.parts.map(standIn).join("");
  const starts = [0, ...[...text.matchAll(STATEMENT_END)].map(({ 0: end, index }) => index + end.length)];
  const sentences = starts.map((start, index) => text.slice(start, starts[index + 1]));
  const asking = sentences.findIndex(clearlyAsks);
  const isDoubtful = asking === -1 && !isKnown;
  if (isDoubtful && (sentences.length > 1 || !MAY_COMMAND.test(text) || STATES.test(text))) return undefined;
  const stated = sentences.slice(0, asking);
  const isGreeting = isOpening && stated.length === 1 && GREETS.test(text);
  const parts = isGreeting ? [] : partsBefore(line.parts, stated.join("").trimEnd().length);
  return { ...line, parts, isFree: true, isDoubtful };
}

/** Text of the kind that a part matches. */
function standIn(part: Part): string {
  if (part.kind === "literal") return part.text;
  if (part.kind === "choice") return `x${/[.!?:]?\s*$/.exec(part.options.find(Boolean) ?? "")?.[0]}`;
  return part.kind === "integer" || part.kind === "number" ? "0" : "x";
}

function partsBefore(parts: Part[], length: number): Part[] {
  let left = length;
  return parts.flatMap((part): Part[] => {
    if (left <= 0) return [];
    const kept = part.kind === "literal" ? { ...part, text: part.text.slice(0, left) } : part;
    left -= standIn(part).length;
    return [kept];
  });
}
