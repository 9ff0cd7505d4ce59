const THEME = `
:root {
  --page: #f5f5f2; --card: #fff; --sunk: #f7f7f5; --line: #deded8; --text: #1d2126; --muted: #5b636c;
  --accent: #2458c5; --passed: #17753f; --failed: #bb2531; --warning: #855a00;
  --accent-wash: #ecf2fe; --failed-wash: #fdecec; --warning-wash: #fdf4dc;
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #111418; --card: #1a1e24; --sunk: #14171c; --line: #323944; --text: #e5e8ec; --muted: #9ca6b2;
    --accent: #8ab2ff; --passed: #5fcf8c; --failed: #ff8f8f; --warning: #e9c062;
    --accent-wash: #1c283d; --failed-wash: #3a1f24; --warning-wash: #322a16;
  }
}`;

/** For every page: .card, .muted, .notice, .scroll around a wide table, td.number, td.wide around a bar. */
const SHARED = `
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif;
  -webkit-text-size-adjust: 100%;
}
main { max-width: 64rem; margin: 0 auto; padding: 2rem 1.25rem; }
h1, h2, h3 { margin: 0; line-height: 1.25; }
h1 { font-size: 1.75rem; letter-spacing: -.02em; }
h2 { font-size: 1.25rem; letter-spacing: -.01em; }
h3 { font-size: 1rem; }
main > h2 { margin-top: 2rem; }
p, ul, ol { margin: .6rem 0; }
a { color: var(--accent); text-underline-offset: .15em; }
code, kbd { font: .875em var(--mono); }
footer { margin-top: 1.5rem; color: var(--muted); font-size: .875rem; }
.card { margin: 1rem 0; padding: 1.1rem 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: .75rem; }
.muted { color: var(--muted); }
.passed { color: var(--passed); }
.failed { color: var(--failed); }
.marked { color: var(--accent); }
.undecided { color: var(--warning); }
.skipped, .pending, .open { color: var(--muted); }
.accent { color: var(--accent); }
.notice, .hint { margin: .75rem 0; padding: .5rem .8rem; border-left: 3px solid; border-radius: 0 .4rem .4rem 0; }
.notice { background: var(--warning-wash); border-color: var(--warning); }
.hint { background: var(--accent-wash); border-color: var(--accent); }
.scroll { overflow-x: auto; }
.scroll table { overflow-wrap: normal; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .45rem .5rem; text-align: left; }
tr > :first-child { padding-left: 0; }
tr > :last-child { padding-right: 0; }
thead th { color: var(--muted); font-size: .8125rem; font-weight: 600; border-bottom: 1px solid var(--line); }
tbody th { font-weight: 600; }
tbody tr + tr { border-top: 1px solid var(--line); }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.wide { width: 35%; }
.bar { display: block; width: 100%; height: .55rem; overflow: visible; }
.bar rect { fill: currentColor; }
.bar .track { fill: var(--line); }
.bar .open { fill: var(--card); stroke: currentColor; }`;

const REPORT = `
.top, .heading { display: flex; gap: .6rem; align-items: baseline; }
.top { flex-wrap: wrap; justify-content: space-between; margin-bottom: .6rem; }
.total { margin: 0; color: var(--muted); font-size: 1.25rem; white-space: nowrap; }
.total strong { color: var(--text); font-size: 2.25rem; line-height: 1; letter-spacing: -.03em; }
header > .bar { height: .75rem; }
.heading > .number { margin-left: auto; }
.lab > .heading > .number { font-size: 1.25rem; font-weight: 600; }
.about { margin: .15rem 0 .75rem; color: var(--muted); font-size: .875rem; }
.symbol { display: inline-block; flex: none; width: 1.1rem; font-weight: 700; text-align: center; }
.labs th { padding-left: 1.7rem; }
.labs .symbol { margin: 0 .6rem 0 -1.7rem; }
.labs a { color: inherit; text-decoration-color: var(--line); }
.labs th .muted { margin-left: .4rem; font-size: .875rem; font-weight: 400; white-space: nowrap; }
.failures h2 { margin-bottom: .3rem; font-size: 1rem; }
.failures ul { margin: 0; padding: 0; list-style: none; }
.failures li::before { content: "✗\\a0" / ""; color: var(--failed); }
.failures.many { font-size: .8125rem; line-height: 1.4; }
.failures.many :is(ul, li) { display: inline; margin-right: .3em; }
.check { padding: .5rem 0; border-top: 1px solid var(--line); }
.check:last-child { padding-bottom: 0; }
.check h3 { font-weight: 400; }
.wrong h3, .wrong > .heading > .number { font-weight: 600; }
.detail { margin-left: 1.7rem; }
.note { margin: .15rem 0; color: var(--muted); font-size: .875rem; }
.message { white-space: pre-wrap; }
.wrong { padding-top: .75rem; }
.tag { padding: 0 .45em; color: var(--muted); border: 1px solid var(--line); border-radius: 1em; font-size: .75rem; font-weight: 400; white-space: nowrap; }
summary { padding: .25rem 0; color: var(--accent); cursor: pointer; }
.pair { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(14rem, auto); gap: .75rem; margin: .75rem 0; }
.pair > figure { display: flex; flex-direction: column; margin: 0; }
.pair .lines { flex: auto; }
figure { min-width: 0; margin: .75rem 0; overflow: hidden; background: var(--sunk); border: 1px solid var(--line); border-radius: .5rem; }
figcaption { padding: .3rem .75rem; color: var(--muted); border-bottom: 1px solid var(--line); font-size: .8125rem; font-weight: 600; }
figure > .note { margin: .4rem .75rem; }
.lines { padding: .4rem 0; overflow-x: auto; font: .8125rem/1.5 var(--mono); font-variant-ligatures: none; }
.line { min-height: 1.5em; padding: 0 .75rem; white-space: pre; }
.line[data-number] { padding-left: 6.5ch; text-indent: -6.5ch; }
.line.here, .line:has(kbd) { white-space: break-spaces; }
.line[data-number]::before {
  content: attr(data-number); display: inline-block; width: 5ch; margin-right: 1.5ch;
  color: var(--muted); text-align: right; text-indent: 0; white-space: pre;
}
.line.here { background: var(--failed-wash); }
.line.here::before { content: "▸" attr(data-number); color: var(--failed); font-weight: 700; }
mark { background: none; color: var(--failed); font-weight: 700; outline: 1.5px solid; border-radius: 2px; }
.comment { margin: .3rem .75rem; padding: .35rem .6rem; background: var(--accent-wash); border-left: 3px solid var(--accent); font: .875rem/1.4 system-ui, sans-serif; white-space: normal; }
.line.here:has(+ .comment) { background: var(--accent-wash); }
.line.here:has(+ .comment)::before { color: var(--accent); }
.remark { margin: 0; padding: .35rem .75rem; color: var(--failed); border-top: 1px solid var(--line); font: .8125rem/1.5 var(--mono); }
kbd { color: var(--accent); font-size: inherit; font-weight: 700; }
.input kbd { margin-right: .75ch; font-size: .875em; white-space: pre-wrap; }
var { color: var(--muted); }
.chart { width: calc(100% - 1.5rem); margin: .25rem .75rem .5rem; font-size: .875rem; }
.chart th, .chart td { padding-block: .2rem; }
.chart thead th { white-space: nowrap; }
.chart tbody th { min-width: 4.5rem; font-weight: 400; }
.chart tbody tr { border: 0; }
.chart .wide { width: 50%; }
.chart .bar { height: .4rem; margin: 2px 0; }
.chart .track { display: none; }
.chart .furthest > * { font-weight: 700; }`;

const ADAPTATIONS = `
@media (max-width: 40rem) {
  main { padding: 1.25rem .6rem; }
  header { padding: 0 .4rem; }
  h1 { font-size: 1.4rem; }
  .card { padding: .85rem; }
  .check.wrong .detail { margin-left: 0; }
  .lines { font-size: .75rem; }
  .labs .wide { display: none; }
  .pair { grid-auto-flow: row; }
  .filler { display: none; }
  .labs th .muted { display: block; margin: 0; }
  .chart th, .chart td { padding-inline: .25rem; }
  .chart, .chart thead th { font-size: .75rem; }
  .chart .wide { width: 28%; }
}
@media (forced-colors: active) {
  .bar { color: CanvasText; }
  .bar rect { fill: CanvasText; }
  .bar .track { fill: Canvas; stroke: GrayText; stroke-dasharray: 1 3; }
  .bar .open { fill: Canvas; stroke: CanvasText; }
  mark { background: Mark; color: MarkText; }
}
@media print {
  body { background: none; }
  figure { break-inside: avoid; }
  .line { white-space: pre-wrap; }
}`;

export const STYLES: string = [THEME, SHARED, REPORT, ADAPTATIONS].join("");
