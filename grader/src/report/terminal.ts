import { plural, printable } from "../base/text.ts";
import {
  type CheckReport,
  type Finding,
  hasFault,
  type LabReport,
  lostPoints,
  type Report,
  totalOf,
} from "../grading/report.ts";
import { evidenceBlocks } from "./evidence.ts";
import type { Palette } from "./palette.ts";
import { openPoints, pointsOf } from "./points.ts";
import {
  SYMBOLS as COMMON_SYMBOLS,
  casesText,
  commentText,
  doubtAbout,
  earlierWithSameCause,
  inBrief,
  isUnsure,
  messageOf,
  NOT_REPEATABLE,
  outcomeOf,
  routeText,
} from "./wording.ts";

export interface TerminalOptions {
  palette: Palette;
  /** The command that grades again with these arguments, as this user would type it. */
  command(args: string[]): string;
}

const WIDTH = 78;
const MAX_OTHER_CALLS = 3;
const SYMBOLS = { ...COMMON_SYMBOLS, skipped: "-" };

/** A short table of scores, then each failure with its evidence, a hint and a way to see it again. */
export function renderTerminal(report: Report, options: TerminalOptions): string {
  const { palette } = options;
  const sections = [
    scoreTable(report, palette),
    (report.skipped ?? []).flatMap(({ path, reason }) => wrap(`Skipped ${path}: ${reason}.`)),
    ...report.labs.flatMap((lab) => (lab.notStarted ? [] : problemsOf(lab, report, options))),
    closing(report, options),
  ];
  const lines = sections.filter((section) => section.length > 0).flatMap((section) => ["", ...section]);
  return `${lines.map((line) => line.trimEnd()).join("\n")}\n`;
}

function scoreTable({ labs }: Report, palette: Palette): string[] {
  const { green, red, dim, bold } = palette;
  const nameWidth = Math.max(5, ...labs.map(({ id }) => id.length));
  const row = (symbol: string, name: string, score: string | number, max: number, remark: string): string =>
    `${symbol} ${name.padEnd(nameWidth)}  ${String(score).padStart(6)} / ${String(max).padEnd(5)} ${dim(remark)}`;

  const rows = labs.map((lab) => {
    const symbol = lab.notStarted ? dim("-") : lostPoints(lab) ? red("✗") : hasFault(lab) ? "?" : green("✓");
    const hasScore = lab.status === "graded" || lab.status === "missing";
    return row(symbol, lab.id, hasScore ? lab.score : "?", lab.max, remarkOn(lab));
  });
  const [only] = labs;
  if (only && labs.length === 1) {
    return only.status === "graded" && !only.notStarted && !only.doesNotCompile
      ? [...rows, ...only.checks.map((check) => checkRow(check, palette))]
      : rows;
  }
  return [
    ...rows,
    bold(
      row(
        " ",
        "total",
        totalOf(labs, ({ score }) => score),
        totalOf(labs, ({ max }) => max),
        "",
      ),
    ),
  ];
}

function remarkOn(lab: LabReport): string {
  if (lab.isWaiting || lab.isOverridden) return inBrief(lab).words;
  if (lab.status !== "graded") return lab.status === "error" ? "not graded" : lab.status;
  if (lab.notStarted) return "not started";
  if (lab.doesNotCompile) return "does not compile";
  const failed = lab.checks.filter(({ status }) => status === "failed").length;
  return [
    failed > 0 && `${plural(failed, "check")} failed`,
    isUnsure(lab) && "unsure",
    ...openPoints(pointsOf([lab])),
    !lab.entry?.endsWith("/src/cli.ts") && printable(lab.entry ?? ""),
  ]
    .filter(Boolean)
    .join(", ");
}

function checkRow(check: CheckReport, { green, red, dim }: Palette): string {
  const { title, score, max, withheld, ungraded } = check;
  const status = outcomeOf(check);
  const colour = status === "passed" ? green : status === "failed" ? red : dim;
  const points =
    status === "pending"
      ? `${max} ${ungraded ? "not graded" : "by hand"}`
      : withheld
        ? `${max} hidden`
        : `${score} / ${max}`;
  return spread(`    ${SYMBOLS[status]} ${title}`, points).replace(SYMBOLS[status], colour(SYMBOLS[status]));
}

function problemsOf(lab: LabReport, report: Report, options: TerminalOptions): string[][] {
  const { red, bold, dim } = options.palette;
  const heading = (text: string, points: string = ""): string =>
    bold(spread(`✗ ${text}`, points)).replace("✗", red("✗"));
  const cause = lab.status === "graded" ? undefined : messageOf(lab);
  const sections = cause ? [[heading(`${lab.id}: ${remarkOn(lab)}`), "", ...indent(wrap(cause))]] : [];
  const route = routeText(lab);
  if (route) sections.push(wrap(`${lab.id}: ${route}`));
  for (const { ungraded, warning, title, message, max } of lab.checks) {
    if (warning) sections.push([bold(`! ${lab.id} › ${title}`), "", ...indent(wrap(warning))]);
    if (ungraded)
      sections.push([
        bold(spread(`? ${lab.id} › ${title}`, `? / ${max}`)),
        "",
        ...indent(wrap(`Not graded. ${message}`)),
      ]);
  }

  for (const check of lab.checks.filter(({ status }) => status === "failed")) {
    const title = lab.doesNotCompile
      ? heading(`${lab.id} › Compiles`, `${lab.score} / ${lab.max}`)
      : heading(`${lab.id} › ${check.title}`, `${check.score} / ${check.max}`);
    const earlier = earlierWithSameCause(check, lab);
    if (earlier) {
      sections.push([title, dim(`  The same cause as "${earlier.title}" above.`)]);
      continue;
    }
    const again = options.command([lab.id, "--only", check.id, "--seed", String(report.seed)]);
    const caveat = lab.replayable === false && check.kind !== "source" ? [dim(NOT_REPEATABLE)] : [];
    const blocks = [...explanation(check, options.palette), [`${dim("See it again:")}  ${again}`, ...caveat]];
    sections.push([title, ...blocks.flatMap((block) => ["", ...indent(block)])]);
  }
  for (const comment of lab.comments ?? []) {
    const code = evidenceBlocks({ message: "", code: comment.code }, options.palette).flat();
    const place = code.length > 0 ? code : [printable(`${comment.file}:${comment.line}`)];
    sections.push([
      bold(`✎ ${lab.id} › Your instructor's comment`),
      "",
      ...indent([...place, "", ...wrap(commentText(comment))]),
    ]);
  }
  return sections;
}

/** What went wrong in a failed check, as blocks of lines. */
export function explanation(check: CheckReport, palette: Palette): string[][] {
  const { message, findings = [], hint, cases } = check;
  const doubt = doubtAbout(check);
  const [first, ...others] = findings;
  const withSource = (text: string, { transcript, line }: Partial<Finding> = {}): string =>
    transcript ? `${text} (${transcript}${line ? `:${line}` : ""})` : text;
  const shown = cases ? others.slice(0, MAX_OTHER_CALLS) : others;
  const rest = shown.map((finding) =>
    finding.transcript && !finding.line
      ? `${finding.transcript} fails too.`
      : withSource(finding.message, finding),
  );
  return [
    wrap(withSource(message, first)),
    ...(first ? evidenceBlocks(first, palette).map(indent) : []),
    ...(cases ? [...rest, casesText(cases)].map(wrap) : [rest.flatMap(wrap)]),
    doubt ? wrap(doubt) : hint ? wrap(hint) : [],
  ].filter((block) => block.length > 0);
}

function closing({ labs, unclaimed = [] }: Report, { palette, command }: TerminalOptions): string[] {
  const fresh = labs.filter(({ notStarted }) => notStarted);
  const [next] = fresh;
  if (next) {
    return [
      `${fresh.length === 1 ? `${next.id} is` : `${fresh.length} labs are`} not started. To begin:`,
      `  1. Read  packages/${next.id}/README.md`,
      `  2. Edit  ${printable(next.entry ?? "")}`,
      `  3. Run   ${command([next.id])}`,
    ];
  }
  if (!labs.some(lostPoints) && !labs.some(hasFault)) return [palette.green("Every automatic check passed.")];
  const isAnyMissing = labs.some(({ status }) => status === "missing");
  return isAnyMissing && unclaimed.length > 0
    ? wrap(`These files were not matched to any lab: ${unclaimed.slice(0, 10).join(", ")}.`)
    : [];
}

function spread(left: string, right: string): string {
  return `${left.padEnd(WIDTH - right.length - 2)}  ${right}`.trimEnd();
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Lines that are indented already, such as commands, stay as they are. */
function wrap(text: string): string[] {
  const fitting = new RegExp(`\\S.{0,${WIDTH - 3}}(?=\\s|$)|\\S+`, "g");
  return printable(text.trim())
    .split("\n")
    .flatMap((line) => (line.startsWith(" ") ? [line] : (line.match(fitting) ?? [""])));
}
