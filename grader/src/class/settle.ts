// Combines a student's result and marks into final scores. A lab with an open doubt gets no score.
import { hasFault, hasNoWork, type LabReport, type Report, totalOf } from "../grading/report.ts";
import type { Concern } from "./concerns.ts";
import { doubtsOf, whyUngraded } from "./doubts.ts";
import type { Gradebook } from "./gradebook.ts";
import { withMark } from "./marks/apply.ts";
import { hasItsEntry } from "./marks/entries.ts";
import { placeOf } from "./marks/marks.ts";
import type { Person } from "./people.ts";
import type { Result } from "./state/formats.ts";

export interface Settled {
  /** For each lab, its points so far; none if it has no score. */
  scores: (number | undefined)[];
  /** Only once every lab is final. */
  total?: number;
  concerns: Concern[];
  /** What the student may see. */
  report?: Report;
}

const MAX_FILES_NAMED = 5;

export function settle(person: Person, result: Result | undefined, book: Gradebook): Settled {
  if (!result) return settleAbsent(person, book);
  const settled = result.report.labs.map((graded) => {
    const lab = book.decisions.applyTo(graded);
    const isOverridden = book.marks.of(person, lab.id)?.override !== undefined;
    const obstacle =
      conflictIn(lab, person, book) ??
      (isOverridden
        ? undefined
        : (markObstacle(lab, person, result, book) ?? obstacleOf(lab, result.report)));
    const report = marked(obstacle ? undecided(lab) : lab, person, book);
    const concern = obstacle ?? (isOverridden ? undefined : remarkOn(report, result.report));
    return {
      report,
      concern: concern && { ...concern, lab: lab.id },
      score: obstacle ? undefined : report.score,
    };
  });

  const labs = settled.map(({ report }) => report);
  const isFinal = settled.every(({ score, report }) => score !== undefined && report.pending === 0);
  const concerns = settled.flatMap(({ concern }) => concern ?? []);
  return {
    scores: settled.map(({ score }) => score),
    total: isFinal ? totalOf(labs, ({ score }) => score) : undefined,
    concerns: [...new Map(concerns.map((concern) => [concern.text, concern])).values()],
    report: { ...result.report, labs },
  };
}

/** Overrides for every lab give a grade to someone whose work came another way. */
function settleAbsent(person: Person, { record, marks }: Gradebook): Settled {
  const own = marks.currentOf(person);
  const scores = record.labs.map(({ id }) => own.find(({ lab }) => lab === id)?.override);
  if (scores.includes(undefined)) return { scores, concerns: [{ kind: "absent", text: "Sent nothing." }] };
  return { scores, total: totalOf(scores, (score) => score ?? 0), concerns: [] };
}

/** With the marks and comments that it has so far. */
export function marked(lab: LabReport, person: Person, { marks, comments, options }: Gradebook): LabReport {
  return withMark(lab, marks.of(person, lab.id), comments.on(person, lab.id), options.manual === "full");
}

function conflictIn({ id }: LabReport, person: Person, { marks, comments }: Gradebook): Concern | undefined {
  const mark = marks.of(person, id);
  const row = mark?.hasConflict ? mark.row : comments.conflictOn(person, id);
  return row && { kind: "conflict", text: `${id}: ${placeOf(row)} has two values in one cell. Keep one.` };
}

function markObstacle(lab: LabReport, person: Person, result: Result, book: Gradebook): Concern | undefined {
  const old = book.marks.outdated(person, lab.id);
  if (old) {
    const about = old.hasOldMaximum
      ? "was marked when the maximum was different"
      : "is for an earlier submission";
    const keep = old.hasOldMaximum
      ? 'correct the old row\'s "manual max" or "lab max"'
      : 'empty only the old row\'s "work" cell';
    return {
      kind: "outdated",
      text: `${lab.id}: ${placeOf(old.row)} ${about}. Fill in the new row, or ${keep} to keep its marks.`,
    };
  }
  const deduction = book.comments.onEarlierWork(person, lab.id).find(({ comment }) => comment.deduction > 0);
  if (deduction && !book.marks.of(person, lab.id) && book.comments.on(person, lab.id).length === 0)
    return {
      kind: "outdated",
      text: `${lab.id}: ${placeOf(deduction.row)} takes points off an earlier submission. Mark the new one, or remove that comment.`,
    };
  if (hasItsEntry(person, lab.id, result, book)) return undefined;
  return {
    kind: "regrade",
    text: `${lab.id}: the entry file has changed. Run "labgrade class" again with the same --out.`,
  };
}

/** Why the lab can have no score without the instructor. */
function obstacleOf(lab: LabReport, { labs, unreadable, unclaimed = [] }: Report): Concern | undefined {
  if (lab.status === "error") return { kind: "error", text: `${lab.id}: ${lab.message}` };
  const ungraded = lab.checks.find((check) => check.ungraded);
  if (ungraded) return { kind: "error", text: `${lab.id}: ${whyUngraded(ungraded)}` };
  if (unreadable) return { kind: "unreadable", text: unreadable };
  if (lab.status === "ambiguous") return { kind: "ambiguous", text: `${lab.id}: ${lab.message}` };
  const unsure = lab.checks.filter((check) => check.unsure);
  if (unsure[0]) {
    const { title, doubt, message } = unsure[0];
    return {
      kind: "unsure",
      text: `${lab.id}: "${title}" may be right. ${doubt?.cause ?? message}`,
      doubts: doubtsOf(lab),
    };
  }
  if (hasNoWork(lab) && unclaimed.length > 0)
    return {
      kind: "unidentified",
      text: `${lab.id}: no work was found, but it may be in ${some(unclaimed)}.`,
    };
  // More likely the wrong file, or the wrong download, than work worth nothing.
  if (labs.every(({ status }) => status === "missing"))
    return { kind: "unidentified", text: "None of the files is a program for this assignment." };
  return undefined;
}

function remarkOn(lab: LabReport, { unclaimed = [] }: Report): Concern | undefined {
  if (lab.status === "missing")
    return { kind: "missing", text: `${lab.id} is missing, and scores ${lab.score}.` };
  if (lab.notStarted)
    return {
      kind: "missing",
      text: `${lab.id} is still the unchanged starter code, and scores ${lab.score}.`,
    };
  if (lab.pending > 0) return { kind: "pending", text: `${lab.id}: ${lab.pending} to be marked by hand.` };
  if (lab.missingPackage)
    return {
      kind: "check",
      text: `${lab.id} imports ${lab.missingPackage}, which the course does not provide.`,
    };
  const earnedNothing = lab.checks.every(({ kind, score }) => kind !== "behaviour" || score === 0);
  if (earnedNothing && lab.score < lab.max && unclaimed.length > 0)
    return {
      kind: "check",
      text: `${lab.id} does not work. The real program may be in a file that was not graded: ${some(unclaimed)}.`,
    };
  return undefined;
}

/** The cause of an error is for the instructor, as it may quote a hidden check. */
function undecided(lab: LabReport): LabReport {
  const status = hasFault(lab) ? "error" : "ambiguous";
  return {
    ...lab,
    status,
    isWaiting: true,
    notStarted: undefined,
    candidates: undefined,
    message: "Your instructor will look at this lab.",
  };
}

function some(paths: string[]): string {
  const more = paths.length > MAX_FILES_NAMED ? ` and ${paths.length - MAX_FILES_NAMED} more` : "";
  return paths.slice(0, MAX_FILES_NAMED).join(", ") + more;
}
