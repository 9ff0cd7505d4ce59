import { plural } from "../../base/text.ts";
import { type CheckReport, type Finding, type LabReport, totalOf } from "../../grading/report.ts";
import { hasScore, isAutomatic, openPoints, pointsOf } from "../points.ts";
import {
  casesText,
  commentText,
  doubtAbout,
  earlierWithSameCause,
  failedChecks,
  inBrief,
  messageOf,
  NOT_A_ZERO,
  NOT_REPEATABLE,
  type Outcome,
  outcomeOf,
  routeText,
  SYMBOLS,
  scoreText,
  titleOf,
} from "../wording.ts";
import { codePane, evidence } from "./evidence.ts";
import { type Content, type Html, html } from "./page.ts";

export function symbol(outcome: Outcome): Html {
  return html`<span class="symbol ${outcome}" role="img" aria-label="${outcome}">${SYMBOLS[outcome]}</span>`;
}

export function anchorOf(check: CheckReport, lab: LabReport): string {
  return `check-${lab.id}.${check.id}`;
}

export function labSection(lab: LabReport): Html {
  const about = [inBrief(lab).words, ...(hasScore(lab) ? openPoints(pointsOf([lab])) : []), lab.entry].filter(
    Boolean,
  );
  const notice = [messageOf(lab), !hasScore(lab) && NOT_A_ZERO].filter(Boolean).join(" ");
  return html`<section class="card lab" id="lab-${lab.id}">
<div class="heading"><h2>${lab.title}</h2><span class="number">${scoreText(lab)}</span></div>
<p class="about">${about.join(" · ")}</p>
${notice && html`<p class="notice message">${notice}</p>`}
${lab.route && html`<p class="note">${routeText(lab)}</p>`}
${lab.replayable === false && html`<p class="note">${NOT_REPEATABLE}</p>`}
${checkList(lab)}${commentList(lab)}
</section>\n`;
}

function commentList({ comments = [] }: LabReport): Content {
  const items = comments.map((comment) => {
    const remark = html`<p class="comment">${commentText(comment)}</p>`;
    return comment.code
      ? codePane(comment.code, remark)
      : html`<p class="note">${comment.file}:${comment.line}</p>${remark}`;
  });
  return (
    items.length > 0 &&
    html`<div class="check"><h3><strong>Your instructor's comments</strong></h3>${items}</div>`
  );
}

/** Failures come first. The other checks are collapsed if nothing failed, or if the program does not compile. */
function checkList(lab: LabReport): Content {
  const row = (check: CheckReport): Html => checkRow(check, lab);
  const failures = failedChecks(lab).map(row);
  const others = lab.checks.filter(({ status }) => status !== "failed").map(row);
  if (others.length === 0 || (failures.length > 0 && !lab.doesNotCompile)) return [failures, others];
  const label = plural(others.length, failures.length > 0 ? "other check" : "check");
  return [failures, html`<details><summary>${label}</summary>${others}</details>`];
}

function checkRow(check: CheckReport, lab: LabReport): Html {
  const { status, message, notes = [], warning, hidden } = check;
  const isFailed = status === "failed";
  const detail = isFailed
    ? failure(check, lab)
    : [message, warning, ...notes].filter(Boolean).map((remark) => html`<p class="note">${remark}</p>`);
  return html`<div class="${isFailed ? "check wrong" : "check"}" id="${anchorOf(check, lab)}">
<div class="heading">${symbol(outcomeOf(check))}<h3>${titleOf(check, lab)}${hidden && html` <span class="tag">hidden</span>`}${check.unsure && html` <span class="tag">unsure</span>`}</h3>
<span class="number">${pointsText(check, lab)}</span></div>
<div class="detail">${detail}</div></div>\n`;
}

function pointsText(check: CheckReport, lab: LabReport): string {
  if (lab.isOverridden && check.status === "skipped") return `– / ${check.max}`;
  if (lab.doesNotCompile && check.status === "failed")
    return `0 / ${totalOf(
      lab.checks.filter(({ kind }) => kind !== "manual"),
      ({ max }) => max,
    )}`;
  return `${isAutomatic(check) && hasScore(lab) ? check.score : "?"} / ${check.max}`;
}

function failure(check: CheckReport, lab: LabReport): Content {
  const { message, findings = [], hint } = check;
  const doubt = doubtAbout(check);
  const advice = doubt
    ? html`<p class="hint">${doubt}</p>`
    : hint && html`<p class="hint"><strong>Hint.</strong> ${hint}</p>`;
  const earlier = earlierWithSameCause(check, lab);
  if (earlier) return html`<p>The same cause as “${earlier.title}” above.</p>`;

  const [first = { message }, ...others] = findings;
  const more =
    others.length > 0 &&
    html`<details${lab.doesNotCompile && html` open`}><summary>${plural(others.length, "more finding")}</summary>${others.map(findingHtml)}</details>`;
  const tally = check.cases && html`<p class="note">${casesText(check.cases)}</p>`;
  return [findingHtml(first), more, tally, advice];
}

export function findingHtml(found: Finding): Html {
  return html`<p class="message">${found.message}</p>${evidence(found)}`;
}
