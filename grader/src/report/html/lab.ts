import { plural } from "../../base/text.ts";
import type { CheckReport, Finding, LabReport } from "../../grading/report.ts";
import { hasScore, isAutomatic, openPoints, pointsOf } from "../points.ts";
import {
  failedChecks,
  NOT_A_ZERO,
  type Outcome,
  SYMBOLS,
  scoreText,
  standingOf,
  titleOf,
} from "../standing.ts";
import { evidence } from "./evidence.ts";
import { type Content, type Html, html } from "./page.ts";

export function symbol(outcome: Outcome): Html {
  return html`<span class="symbol ${outcome}" role="img" aria-label="${outcome}">${SYMBOLS[outcome]}</span>`;
}

export function labSection(lab: LabReport): Html {
  const about = [
    standingOf(lab).words,
    ...(hasScore(lab) ? openPoints(pointsOf([lab])) : []),
    lab.entry,
  ].filter(Boolean);
  const notice = [lab.message, !hasScore(lab) && NOT_A_ZERO].filter(Boolean).join(" ");
  return html`<section class="card lab" id="lab-${lab.id}">
<div class="heading"><h2>${lab.title}</h2><span class="number">${scoreText(lab)}</span></div>
<p class="about">${about.join(" · ")}</p>
${notice && html`<p class="notice message">${notice}</p>`}
${lab.replayable === false && html`<p class="note">Your program's chance cannot be seeded, so another run will differ.</p>`}
${checkList(lab)}
</section>\n`;
}

/** Folded where it is not the news, so that the page opens on what there is to mend. */
function checkList(lab: LabReport): Content {
  const rows = lab.checks.map((check) => checkRow(check, lab));
  if (lab.status === "graded" && failedChecks(lab).length > 0) return rows;
  return html`<details><summary>${plural(rows.length, "check")}</summary>${rows}</details>`;
}

function checkRow(check: CheckReport, lab: LabReport): Html {
  const { status, message, notes = [], hidden } = check;
  const isFailed = status === "failed";
  const remarks = status === "skipped" && isAutomatic(check) && lab.doesNotCompile ? [] : [message, ...notes];
  const detail = isFailed
    ? failure(check, lab)
    : remarks.filter(Boolean).map((remark) => html`<p class="note">${remark}</p>`);
  return html`<div class="${isFailed ? "check wrong" : "check"}">
<div class="heading">${symbol(status)}<h3>${titleOf(check, lab)}${hidden && html` <span class="tag">hidden</span>`}</h3>
<span class="number">${pointsText(check, lab)}</span></div>
<div class="detail">${detail}</div></div>\n`;
}

function pointsText(check: CheckReport, lab: LabReport): string {
  return `${isAutomatic(check) && hasScore(lab) ? check.score : "?"} / ${check.max}`;
}

function failure(check: CheckReport, lab: LabReport): Content {
  const { message, findings = [], hint } = check;
  const advice = hint && html`<p class="hint"><strong>Hint.</strong> ${hint}</p>`;
  const earliest = failedChecks(lab).find((other) => other.findings && other.message === message);
  if (findings.length === 1 && earliest && earliest !== check)
    return html`<p>The same cause as “${earliest.title}” above.</p>`;

  const [first = { message }, ...others] = findings;
  const more =
    others.length > 0 &&
    html`<details><summary>${plural(others.length, "more finding")}</summary>${others.map(finding)}</details>`;
  return [finding(first), more, advice];
}

function finding(found: Finding): Html {
  return html`<p class="message">${found.message}</p>${evidence(found)}`;
}
