import type { CodeExcerpt } from "../../base/source-file.ts";
import { expandTabs, plural } from "../../base/text.ts";
import type { DialogueLine, Finding } from "../../grading/report.ts";
import { argumentsText, trimBlank, typedText } from "../evidence.ts";
import { rowsBeside } from "./beside.ts";
import { chart } from "./chart.ts";
import { type Content, type Html, html } from "./page.ts";

const MAX_INPUT_SHOWN = 30;
const HOLE = /(‹.*?›)/;

export function evidence(finding: Finding): Html {
  const {
    dialogue,
    expected,
    input = [],
    chart: bars = [],
    code,
    transcript,
    file,
    arguments: given,
  } = finding;
  const sides = [
    dialogue && dialoguePane(dialogue, file),
    expected && expectedPane(expected, dialogue ?? [], transcript),
  ];
  return html`${[
    given && html`<p class="input">${argumentsText(given)}</p>`,
    sides.some(Boolean) && html`<div class="pair">${sides}</div>`,
    input.length > 0 && smallestInput(input),
    bars.length > 0 && chart(bars),
    code && codePane(code),
  ]}`;
}

/** Wrapping would spoil tables and drawings, so long lines scroll, unless that could hide a mark or an input. */
function pane(caption: Content, lines: Html[], after?: Content): Html {
  return html`<figure><figcaption>${caption}</figcaption>
${lines.length > 0 && html`<div class="lines" tabindex="0">${lines}</div>`}${after}</figure>`;
}

function numbered(number: number | string, content: Content, isMarked: boolean = false): Html {
  return html`<div class="${isMarked ? "line here" : "line"}" data-number="${number}">${content}</div>`;
}

function dialoguePane(dialogue: DialogueLine[], file: string | undefined): Html {
  const caption = file ?? "Your program";
  if (dialogue.length === 0)
    return pane(caption, [], html`<p class="note">${file ? "It is empty." : "It printed nothing."}</p>`);
  const lines = dialogue.flatMap((line, index) => {
    const typed = line.typed !== undefined && html`<kbd>${typedText(line.typed)}</kbd>`;
    const row = numbered(line.number, [withMark(line), typed], line.mark !== undefined);
    return line.number > (dialogue[index - 1]?.number ?? 0) + 1 ? [numbered("⋮", ""), row] : [row];
  });
  const remarks = dialogue.map(
    ({ number, mark }) => mark?.note && html`<p class="remark">▸ Line ${number}: ${mark.note}</p>`,
  );
  return pane(caption, lines, remarks);
}

function withMark({ printed, mark }: DialogueLine): Content {
  if (!mark) return printed;
  const end = mark.column + mark.length;
  // What is missing is marked past the end of the line.
  const text = printed.padEnd(end);
  return html`${text.slice(0, mark.column)}<mark>${text.slice(mark.column, end)}</mark>${text.slice(end)}`;
}

function expectedPane(expected: string[], dialogue: DialogueLine[], transcript: string | undefined): Html {
  const lines = trimBlank(expected).map(expandTabs);
  const rows = rowsBeside(dialogue, lines).map((line) =>
    line === undefined ? html`<div class="line filler"></div>` : numbered("", withHoles(line)),
  );
  return pane(transcript ? `Expected (${transcript})` : "Expected", rows);
}

function withHoles(line: string): Content {
  return line.split(HOLE).map((part, index) => (index % 2 === 0 ? part : html`<var>${part}</var>`));
}

function smallestInput(input: string[]): Html {
  const lines = input.slice(0, MAX_INPUT_SHOWN).map((line) => html`<kbd>${typedText(line)}</kbd> `);
  const more = input.length > MAX_INPUT_SHOWN && `and ${plural(input.length - MAX_INPUT_SHOWN, "more line")}`;
  return html`<p class="input"><span class="muted">Smallest input found:</span> ${lines}${more}</p>`;
}

/** `remark` goes directly below the line. */
export function codePane({ file, line, lines }: CodeExcerpt, remark?: Html): Html {
  const rows = lines.map(
    ({ number, text }) => html`${numbered(number, text, number === line)}${number === line && remark}`,
  );
  return pane(`${file}:${line}`, rows);
}
