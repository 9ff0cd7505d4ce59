import { composed } from "../../base/text.ts";
import type { CheckKind, Strictness } from "../../course/schema.ts";
import type { ExpectedLine, HoleKind, Part, Step } from "../../course/transcript.ts";
import { type FreeLine, isFree } from "./prompts.ts";

export interface Comparison {
  strictness: Strictness;
  ignoreCase: boolean;
  /** For facts, and for the values of calls. */
  anyOrder?: boolean;
  /** In a format check, a ruled line may have any length. */
  kind?: CheckKind;
}

/**
 * "space" and "line end" also match nothing where there is already a gap, which lets a hole be empty.
 * A "gap" is where input was typed in a batch lab: the program may have printed a line end there, or not.
 * A "rule" is its sign, repeated any number of times.
 * "spacing" is white space that must be just so, except at the end of a line.
 */
export type Token = { line: ExpectedLine } & (
  | { kind: "texts"; options: string[] }
  | { kind: "spacing" | "rule"; text: string }
  | { kind: HoleKind | "space" | "line end" | "gap" | "empty lines" }
  | PromptToken
);

export interface PromptToken {
  kind: "any prompt";
  line: FreeLine;
  /** Which of the compared steps it ends. */
  step: number;
}

/** Stars are left out, since a row of them is often a bar that stands for a number. */
const RULED_LINE = /^(?=.*[-=_~─═]{5})[-=_~─═+|\s┼┬┴├┤┌┐└┘]+$/;
const RULE = /^[-=_~─═]{3}/;

/** Lower case, letter for letter, so that positions in the text stay valid. */
export function foldCase(text: string, { strictness, ignoreCase }: Comparison): string {
  if (strictness !== "loose" && !ignoreCase) return text;
  return text.replace(/\p{Lu}/gu, (letter) =>
    letter.toLowerCase().length === letter.length ? letter.toLowerCase() : letter,
  );
}

export function tokensOf(steps: Step[], comparison: Comparison): Token[] {
  if (comparison.strictness === "layout") return steps.flatMap((step) => tokensOfLayout(step, comparison));
  const isExact = comparison.strictness === "exact";
  return steps.flatMap((step, stepIndex) =>
    step.lines.flatMap((line, index): Token[] => {
      const isLast = index === step.lines.length - 1;
      const tokens = line.parts.flatMap((part) => tokensOfPart(part, line, comparison));
      if (isFree(line)) {
        // What the line states may be printed above the prompt, too.
        if (tokens.length > 0) tokens.push({ kind: "space", line }, { kind: "gap", line });
        if (step.next.kind === "stop") return tokens;
        tokens.push({ kind: "any prompt", line, step: stepIndex });
      }
      const isFollowed = isLast && stepIndex < steps.length - 1;
      if (!isExact) return [...tokens, { kind: isFollowed ? "gap" : "line end", line }];
      if (line.parts.some(({ kind }) => kind === "lines")) return tokens;
      if (!isLast) return [...tokens, { kind: "texts", options: ["\n"], line }];
      // The line before {{end of input}} or {{stop}} may be a prompt, which does not end its line.
      if (step.next.kind === "end of input") return [...tokens, { kind: "texts", options: ["\n", ""], line }];
      return step.next.kind === "stop" ? [...tokens, { kind: "line end", line }] : tokens;
    }),
  );
}

/** Empty lines count between the lines of a step, and not around them. */
function tokensOfLayout({ lines, next }: Step, comparison: Comparison): Token[] {
  const isFilled = ({ source }: ExpectedLine): boolean => source.trim() !== "";
  const kept = lines.slice(Math.max(0, lines.findIndex(isFilled)), lines.findLastIndex(isFilled) + 1);
  const edge = (line: ExpectedLine | undefined): Token[] => (line ? [{ kind: "empty lines", line }] : []);
  const inner = kept.flatMap((line, index): Token[] => {
    const tokens = line.parts.flatMap((part) => tokensOfPart(part, line, comparison));
    if (line.parts.some(({ kind }) => kind === "lines")) return tokens;
    // In a pipe, the answer follows the prompt on its line.
    if (index === kept.length - 1 && (next.kind === "type" || next.kind === "end of input")) return tokens;
    return [...tokens, { kind: "texts", options: ["\n"], line }];
  });
  return [...edge(kept[0]), ...inner, ...edge(lines.at(-1))];
}

function tokensOfPart(part: Part, line: ExpectedLine, comparison: Comparison): Token[] {
  const { strictness } = comparison;
  const keepsSpacing = strictness === "exact" || strictness === "layout";
  const texts = (...options: string[]): Token => ({
    kind: "texts",
    options: options
      .map(composed)
      .map((option) => foldCase(keepsSpacing ? option : option.replace(/\s+/g, " "), comparison)),
    line,
  });
  if (part.kind === "choice") return [texts(...part.options)];
  if (part.kind !== "literal") return [{ kind: part.kind, line }];
  const isRuled = comparison.kind === "format" && !keepsSpacing && RULED_LINE.test(line.source);
  const pieces = part.text.match(isRuled ? /\s+|(\S)\1*/g : /\s+|\S+/g) ?? [];
  return pieces.map((piece): Token => {
    if (isRuled && RULE.test(piece)) return { kind: "rule", text: piece.charAt(0), line };
    if (strictness === "exact" || !/\s/.test(piece)) return texts(piece);
    return keepsSpacing ? { kind: "spacing", text: piece, line } : { kind: "space", line };
  });
}
