import { sum } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import type { LabReport, Report } from "../../grading/report.ts";
import { openPoints, pointsOf } from "../points.ts";
import { failedChecks, inBrief, scoreText, titleOf } from "../wording.ts";
import { anchorOf, labSection, symbol } from "./lab.ts";
import { bar, type Content, type Html, html, page } from "./page.ts";

const MAX_LISTED_APART = 8;

export interface HtmlOptions {
  /** The page's title, such as the student's name. */
  heading?: string;
}

/** One self-contained page: the scores, then each lab's checks with the evidence of those that failed. */
export function renderHtml(report: Report, { heading = "Lab report" }: HtmlOptions = {}): string {
  const { labs, seed } = report;
  return page(heading, [
    header(heading, labs),
    failureList(labs),
    labs.length > 1 && overview(labs),
    whereToBegin(labs),
    labs.filter(({ notStarted }) => !notStarted).map(labSection),
    unusedFiles(report),
    html`<footer>Graded by labgrade with <code>--seed ${seed}</code>.</footer>`,
  ]);
}

function header(heading: string, labs: LabReport[]): Html {
  const points = pointsOf(labs);
  const { earned, lost, undecided, max } = points;
  const parts = [`${earned} earned`, ...(lost > 0 ? [`${lost} not earned`] : []), ...openPoints(points)];
  const total = undecided > 0 && earned === 0 ? "?" : earned;
  return html`<header><div class="top"><h1>${heading}</h1>
<p class="total">${undecided > 0 && earned > 0 && "at least "}<strong>${total}</strong> / ${max}</p></div>
${scoreBar(labs)}<p class="muted">${parts.join(" · ")}</p></header>\n`;
}

function scoreBar(labs: LabReport[]): Html {
  const { earned, pending, withheld, undecided, max } = pointsOf(labs);
  return bar(
    { share: earned / max, tone: "passed" },
    { share: (pending + withheld + undecided) / max, tone: "open" },
  );
}

/** A long list runs on from line to line, so that it still fits the first screen of a phone. */
function failureList(labs: LabReport[]): Content {
  const failing = labs.filter((lab) => !lab.notStarted && failedChecks(lab).length > 0);
  if (failing.length === 0) return false;
  const count = sum(failing.map((lab) => failedChecks(lab).length));
  const lists = failing.map((lab) => {
    const links = failedChecks(lab).map(
      (check) => html`<li><a href="#${anchorOf(check, lab)}">${titleOf(check, lab)}</a></li> `,
    );
    return html`<div>${labs.length > 1 && html`<strong>${lab.title}:</strong> `}<ul>${links}</ul></div>`;
  });
  return html`<nav class="card failures${count > MAX_LISTED_APART && " many"}" aria-label="Failed checks"><h2>${plural(count, "check")} failed</h2>${lists}</nav>\n`;
}

function overview(labs: LabReport[]): Html {
  const rows = labs.map((lab) => {
    const { outcome, words } = inBrief(lab);
    const name = lab.notStarted ? lab.title : html`<a href="#lab-${lab.id}">${lab.title}</a>`;
    return html`<tr><th scope="row">${symbol(outcome)}${name} <span class="muted">${words}</span></th>
<td class="wide">${scoreBar([lab])}</td><td class="number">${scoreText(lab)}</td></tr>`;
  });
  return html`<nav class="card" aria-label="Labs"><table class="labs"><tbody>${rows}</tbody></table></nav>\n`;
}

/** Shown for an unchanged starter, instead of a long list of failures. */
function whereToBegin(labs: LabReport[]): Content {
  const fresh = labs.filter(({ notStarted }) => notStarted);
  const [next] = fresh;
  if (!next) return false;
  return html`<section class="card">
<h2>${fresh.length === 1 ? `${next.title} is` : `${fresh.length} labs are`} not started</h2>
<p>To begin, read <code>packages/${next.id}/README.md</code> and edit <code>${next.entry}</code>.</p></section>\n`;
}

function unusedFiles({ skipped = [], unclaimed = [] }: Report): Content {
  const files = [...skipped, ...unclaimed.map((path) => ({ path, reason: "it was not matched to any lab" }))];
  if (files.length === 0) return false;
  return html`<section class="card"><h2>Files that were not graded</h2>
<ul>${files.map(({ path, reason }) => html`<li><code>${path}</code>: ${reason}</li>`)}</ul></section>\n`;
}
