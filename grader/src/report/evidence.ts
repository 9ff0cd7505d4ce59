import type { CodeExcerpt } from "../base/source-file.ts";
import { expandTabs, printable } from "../base/text.ts";
import type { Bar, DialogueLine, Finding } from "../grading/report.ts";
import type { Palette } from "./palette.ts";

const BAR_WIDTH = 24;
const LABEL_WIDTH = 22;
const MAX_INPUT_SHOWN = 30;

/** A finding's evidence as blocks of lines, for the terminal and for every report that is plain text. */
export function evidenceBlocks(
  { dialogue, expected, input, chart, code, file, arguments: given }: Finding,
  palette: Palette,
): string[][] {
  const blocks = [
    given && [argumentsText(given)],
    dialogue && (file ? fileLines(file, dialogue, palette) : dialogueLines(dialogue, palette)),
    input && inputLines(input),
    expected && [
      "Expected:",
      ...trimBlank(expected).map(
        (line) => `${palette.dim(`${" ".repeat(gutterWidth(dialogue ?? []))} │`)} ${expandTabs(line)}`,
      ),
    ],
    chart && chartLines(chart, palette),
    code && codeLines(code, palette),
  ];
  return blocks.filter((block): block is string[] => block !== undefined && block.length > 0);
}

export function typedText(typed: string | null): string {
  return typed === null ? "(end of input)" : `${typed}⏎`;
}

export function argumentsText(given: string[]): string {
  const words = given.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word)));
  return printable(`Arguments: ${words.join(" ")}`);
}

function fileLines(file: string, lines: DialogueLine[], palette: Palette): string[] {
  const name = printable(file);
  return lines.length === 0 ? [`${name} is empty.`] : [`${name}:`, ...dialogueLines(lines, palette)];
}

function gutterWidth(lines: DialogueLine[]): number {
  return Math.max(2, String(lines.at(-1)?.number ?? "").length);
}

export function trimBlank(lines: string[]): string[] {
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
}

function dialogueLines(lines: DialogueLine[], { dim, cyan, red }: Palette): string[] {
  if (lines.length === 0) return ["Your program printed nothing."];
  const width = gutterWidth(lines);
  const gutter = (label: string | number): string => dim(`${String(label).padStart(width)} │`);
  return lines.flatMap(({ number, printed, typed, mark }, index) => [
    ...(number > (lines[index - 1]?.number ?? 0) + 1 ? [gutter("…")] : []),
    `${gutter(number)} ${printed}${typed === undefined ? "" : cyan(typedText(typed))}`,
    ...(mark
      ? [`${gutter("")} ${" ".repeat(mark.column)}${red(`${"^".repeat(mark.length)} ${mark.note}`)}`]
      : []),
  ]);
}

function inputLines(input: string[]): string[] {
  if (input.length === 0) return [];
  const more = input.length > MAX_INPUT_SHOWN ? ` and ${input.length - MAX_INPUT_SHOWN} more lines` : "";
  return [`Smallest input found: ${input.slice(0, MAX_INPUT_SHOWN).map(typedText).join(" ")}${more}`];
}

function chartLines(bars: Bar[], { dim }: Palette): string[] {
  const longest = Math.max(...bars.flatMap(({ expected, observed }) => [expected, observed]));
  const labels = bars.map(({ label }) =>
    printable(label.length > LABEL_WIDTH ? `${label.slice(0, LABEL_WIDTH - 1)}…` : label),
  );
  const labelWidth = Math.max(...labels.map((label) => label.length));
  const bar = (share: number, block: string): string =>
    `${`${(share * 100).toFixed(1)}%`.padStart(6)} ${block.repeat(Math.round((share / longest) * BAR_WIDTH))}`.padEnd(
      BAR_WIDTH + 8,
    );
  return [
    dim(`${" ".repeat(labelWidth)}  ${"expected".padEnd(BAR_WIDTH + 8)}your program`),
    ...bars.map(
      ({ expected, observed }, index) =>
        `${labels[index]?.padStart(labelWidth)} ${dim(bar(expected, "░"))}${bar(observed, "█")}`,
    ),
  ];
}

function codeLines({ file, line, lines }: CodeExcerpt, { dim, red }: Palette): string[] {
  const width = String(lines.at(-1)?.number).length;
  const shown = lines.map(
    ({ number, text }) =>
      `${number === line ? red(">") : " "} ${dim(`${String(number).padStart(width)} │`)} ${text}`,
  );
  return [dim(`${file}:${line}`), ...shown];
}
