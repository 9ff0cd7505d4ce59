// Fits the lines of an old transcript to what the reference prints now, keeping as much of them as still holds.
import { diffArrays } from "diff";
import { best, remember } from "../../base/collections.ts";
import { firstDifference } from "../../checks/transcript/match.ts";
import { type Comparison, foldCase, tokensOf } from "../../checks/transcript/tokens.ts";
import type { ExpectedLine, Part } from "../../course/transcript.ts";
import { type Slot, splitIntoWords } from "./holes.ts";

interface Alignment {
  cost: number;
  lines: Part[][];
}

/** Whether the parts match these slots, as every run printed them. */
function fits(parts: Part[], slots: Slot[], comparison: Comparison): boolean {
  const tokens = tokensOf(
    [{ lines: [{ number: 1, source: "", parts }], next: { kind: "finish" } }],
    comparison,
  );
  const runs = (slots[0]?.variants ?? [""]).map((_, run) =>
    slots.map(({ variants }) => variants[run]).join(""),
  );
  return [...new Set(runs)].every((text) => {
    const compared = comparison.strictness === "exact" ? text : text.trim().replace(/\s+/g, " ");
    return !firstDifference(tokens, foldCase(compared, comparison), false);
  });
}

/** The cheapest way from the old lines to the new: keeping a line is free, rewording it cheaper than replacing it. */
export function alignLines(old: ExpectedLine[], printed: Slot[][], comparison: Comparison): Part[][] {
  const known = new Map<string, Alignment>();
  const align = (at: number, newAt: number): Alignment =>
    remember(known, `${at} ${newAt}`, () => {
      const [parts, slots] = [old[at]?.parts, printed[newAt]];
      const step = (oldLines: number, newLines: number, cost: number, line?: Part[]): Alignment => {
        const rest = align(at + oldLines, newAt + newLines);
        return { cost: cost + rest.cost, lines: line ? [line, ...rest.lines] : rest.lines };
      };
      const ways: Alignment[] = [];
      const isAnyLines = parts?.some(({ kind }) => kind === "lines");
      if (parts && slots && isAnyLines) ways.push(step(0, 1, 0.01));
      if (parts && slots && !isAnyLines) {
        const isKept = fits(parts, slots, comparison);
        const reworded = isKept ? { parts, change: 0 } : reword(parts, slots, comparison);
        ways.push(step(1, 1, reworded.change, reworded.parts));
      }
      if (parts)
        ways.push(isAnyLines || fits(parts, [], comparison) ? step(1, 0, 0.02, parts) : step(1, 0, 1));
      if (slots)
        ways.push(
          step(
            0,
            1,
            slots.length === 0 ? 0.01 : 1,
            slots.length === 0 && comparison.strictness !== "exact"
              ? undefined
              : slots.map(({ part }) => part),
          ),
        );
      return best(ways, ({ cost }) => -cost)[0] ?? { cost: 0, lines: [] };
    });
  return align(0, 0).lines;
}

/** The new line's words, with each old hole wherever it still fits. `change` runs from 0 to about 1. */
function reword(parts: Part[], slots: Slot[], comparison: Comparison): { parts: Part[]; change: number } {
  const old = parts.flatMap((part): Part[] =>
    part.kind === "literal" && !part.fact
      ? splitIntoWords(part.text).map((text) => ({ kind: "literal", text }))
      : [part],
  );
  const isBlank = (part: Part): boolean => part.kind === "literal" && part.text.trim() === "";
  const isWide = (part: Part): boolean => part.kind === "text" || part.kind === "word";
  const changes = diffArrays<Part | Slot>(old, slots, {
    comparator: (part, slot) =>
      !isBlank(part as Part) &&
      !isWide(part as Part) &&
      !isBlank((slot as Slot).part) &&
      fits([part as Part], [slot as Slot], comparison),
  });

  const result: Part[] = [];
  let [position, kept] = [0, 0];
  let loose: Part[] = [];
  const keepOptional = (): void => void result.push(...loose.filter((hole) => fits([hole], [], comparison)));
  for (const { added, removed, value } of changes) {
    if (added) {
      const placed = placeHoles(loose, value as Slot[], comparison);
      result.push(...placed.parts);
      kept += loose.length - placed.left.length;
      loose = placed.left;
      continue;
    }
    keepOptional();
    const own = old.slice(position, position + value.length);
    position += value.length;
    loose = removed ? own.filter(({ kind }) => kind !== "literal") : [];
    if (!removed) result.push(...own);
    if (!removed) kept += own.length;
  }
  keepOptional();
  return { parts: result, change: 1.1 - kept / Math.max(1, old.filter((part) => !isBlank(part)).length) };
}

/** Gives each hole in turn the longest stretch of slots that it matches. */
function placeHoles(holes: Part[], slots: Slot[], comparison: Comparison): { parts: Part[]; left: Part[] } {
  const [hole, ...others] = holes;
  if (!hole) return { parts: slots.map(({ part }) => part), left: [] };
  const isFilled = (index: number): boolean => slots[index]?.variants[0]?.trim() !== "";
  for (let length = slots.length; length > 0; length--) {
    const start = slots.findIndex(
      (_, first) =>
        first + length <= slots.length &&
        isFilled(first) &&
        isFilled(first + length - 1) &&
        fits([hole], slots.slice(first, first + length), comparison),
    );
    if (start === -1) continue;
    const rest = placeHoles(others, slots.slice(start + length), comparison);
    return {
      parts: [...slots.slice(0, start).map(({ part }) => part), hole, ...rest.parts],
      left: rest.left,
    };
  }
  const rest = placeHoles(others, slots, comparison);
  return { parts: rest.parts, left: [hole, ...rest.left] };
}
