import { range } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import { roundPoints, totalOf } from "../../grading/report.ts";
import { bar, type Content, type Html, html, page } from "../../report/html/page.ts";
import { CONCERNS, type Concern } from "../concerns.ts";
import type { Gradebook } from "../gradebook.ts";
import { placeOf } from "../marks/marks.ts";
import type { Person } from "../people.ts";
import type { SheetRow } from "../sheets/file.ts";
import { isTestStudent, type Standing } from "../standing.ts";
import { reportFile, workFile } from "../state/folder.ts";
import type { FailedCheck } from "./failures.ts";
import { groupedByConcern, groupedByDoubt, headline } from "./summary.ts";

const BANDS = 10;
const MAX_FAILURES_SHOWN = 10;
const MAX_UNFOLDED = 8;

const ADVICE: Partial<Record<Concern["kind"], string>> = {
  error: 'Fix the cause and run again, or enter a score under "override" in the row shown.',
  unreadable: 'Ask the student to resubmit, or enter a score under "override" in the row shown.',
  ambiguous: 'In the row shown, enter the file to grade under "entry", or a score under "override".',
  unsure:
    'Open one student\'s report from each group. Enter "right" or "wrong" under "decision" in the row shown, and run again.',
  unidentified:
    'In the row shown, enter the file to grade under "entry", or a score such as 0 under "override".',
  pending: "Fill in the rows shown, or add --manual full to award full manual points.",
};

/** index.html, for the instructor alone. */
export function overviewPage(standings: Standing[], failures: FailedCheck[], book: Gradebook): string {
  const { course, labs, ignored } = book.record;
  const title = `${course}: ${labs.map((lab) => lab.title).join(", ")}`;
  const max = totalOf(labs, (lab) => lab.max);
  const totals = standings
    .filter(({ person, scores }) => !isTestStudent(person) && !scores.includes(undefined))
    .map(({ scores }) => totalOf(scores, (score) => score ?? 0));
  const isProvisional = standings.some(({ concerns }) => concerns.some(({ kind }) => kind === "pending"));
  return page(title, [
    html`<header><h1>${title}</h1><p class="muted">${headline(standings, book)}</p></header>\n`,
    needALook(standings, book),
    distribution(totals, max, isProvisional),
    commonFailures(failures, standings.filter(({ person }) => person.student).length),
    everyone(standings, book, max),
    ignored.length > 0 && html`<footer>Files not matched to any student: ${ignored.join(", ")}</footer>`,
  ]);
}

function distribution(totals: number[], max: number, isProvisional: boolean): Content {
  if (totals.length === 0 || max === 0) return false;
  const bandOf = (total: number): number => Math.min(BANDS - 1, Math.floor((total * BANDS) / max + 1e-9));
  const counts = range(0, BANDS - 1).map((band) => totals.filter((total) => bandOf(total) === band).length);
  const edge = (band: number): number => roundPoints((band * max) / BANDS);
  const rows = counts.map(
    (
      count,
      band,
    ) => html`<tr><th scope="row">${edge(band)} to ${band < BANDS - 1 && "under "}${edge(band + 1)}</th>
<td class="wide">${bar({ share: count / Math.max(...counts) })}</td><td class="number">${count}</td></tr>`,
  );
  const mean = roundPoints(totalOf(totals, (total) => total) / totals.length);
  return html`<section class="card"><h2>Scores</h2>
<p class="muted">Median ${median(totals)}, mean ${mean}, out of ${max}.${isProvisional && " Manual points are still to come."}</p>
<table><thead><tr><th colspan="2">Points</th><th class="number">Students</th></tr></thead>
<tbody>${rows.reverse()}</tbody></table></section>\n`;
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return roundPoints(totalOf(middle, (value) => value) / middle.length);
}

function commonFailures(failures: FailedCheck[], submissions: number): Content {
  if (failures.length === 0) return false;
  const rows = failures.slice(0, MAX_FAILURES_SHOWN).map(
    ({ lab, title, count }) => html`<tr><td>${title} <span class="muted">${lab}</span></td>
<td class="wide">${bar({ share: count / submissions, tone: "failed" })}</td><td class="number">${count}</td></tr>`,
  );
  return html`<section class="card"><h2>Checks most often failed</h2>
<table><thead><tr><th colspan="2">Check</th><th class="number">Students</th></tr></thead>
<tbody>${rows}</tbody></table></section>\n`;
}

function needALook(standings: Standing[], book: Gradebook): Content {
  const groups = groupedByConcern(standings).map(({ kind, cases }) => {
    const doubts = kind === "unsure" ? doubtRows(standings, book) : [];
    const rows =
      doubts.length > 0
        ? doubts
        : cases.map(
            ({ person, text, labs }) =>
              html`<tr><th scope="row" class="wide">${who(person)}</th><td>${text} ${ADVICE[kind] && places(labs.map((lab) => book.marks.rowFor(person, lab)))}</td></tr>`,
          );
    const advice = ADVICE[kind] && html`<p class="hint">${ADVICE[kind]}</p>`;
    return html`<details${cases.length <= MAX_UNFOLDED && html` open`}>
<summary>${CONCERNS[kind]} (${cases.length})</summary>${advice}<table><tbody>${rows}</tbody></table></details>\n`;
  });
  return groups.length > 0 && html`<section class="card"><h2>Who needs a look</h2>${groups}</section>\n`;
}

function places(rows: (SheetRow | undefined)[]): Html {
  return html`<code class="muted">${rows.flatMap((row) => (row ? placeOf(row) : [])).join(", ")}</code>`;
}

function doubtRows(standings: Standing[], { decisions }: Gradebook): Html[] {
  const people = new Map(standings.map(({ person }) => [person.id, person]));
  return groupedByDoubt(standings).map(({ id, lab, cause, students }) => {
    const names = students.map((student, index) => [index > 0 && ", ", who(people.get(student) as Person)]);
    return html`<tr><th scope="row" class="wide">${names}</th><td>${lab}: ${cause} ${places([decisions.on(lab, id)?.row])}</td></tr>`;
  });
}

function everyone(standings: Standing[], { record: { labs } }: Gradebook, max: number): Html {
  const points = (score: number | undefined): Html => html`<td class="number">${score ?? "–"}</td>`;
  const rows = standings.map(
    ({ person, scores, total }) => html`<tr><th scope="row">${who(person)}</th>
<td>${person.student && html`<a href="${encodeURI(workFile(person.id))}">files</a>`}</td>
${scores.map(points)}${points(total)}</tr>\n`,
  );
  return html`<section class="card"><h2>${plural(standings.length, "student")}</h2><div class="scroll"><table>
<thead><tr><th>Student</th><th>Work</th>${labs.map(({ id }) => html`<th class="number">${id}</th>`)}
<th class="number">Total / ${max}</th></tr></thead>
<tbody>${rows}</tbody></table></div></section>\n`;
}

function who({ id, name, student }: Person): Html {
  const shown = name || id;
  const link = student ? html`<a href="${encodeURI(reportFile(id, "html"))}">${shown}</a>` : shown;
  return html`<bdi>${link}</bdi>${shown !== id && !shown.endsWith(`(${id})`) && html` <span class="muted">${id}</span>`}`;
}
