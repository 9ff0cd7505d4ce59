import { remember } from "../../base/collections.ts";
import { CONCERNS, type Concern } from "../../class/concerns.ts";
import { doubtsOf, type LabDoubt } from "../../class/doubts.ts";
import type { Gradebook } from "../../class/gradebook.ts";
import { hasConflict } from "../../class/marks/cells.ts";
import { SHEET_NAMES, sidesOf } from "../../class/sheets/layout.ts";
import { decisionColumns, keyOf } from "../../class/sheets/sheets.ts";
import { isTestStudent } from "../../class/standing.ts";
import { type LabReport, roundPoints, totalOf } from "../../grading/report.ts";
import { findingHtml } from "../../report/html/lab.ts";
import { html } from "../../report/html/page.ts";
import { isAutomatic } from "../../report/points.ts";
import { failedChecks } from "../../report/wording.ts";
import type { Desk } from "../desk.ts";
import type { Doubts, DoubtView } from "../views.ts";
import { cellAt } from "./cells.ts";

const KINDS: Record<LabDoubt["kind"], string> = {
  unsure: CONCERNS.unsure,
  ambiguous: "Which program?",
  error: CONCERNS.error,
  crash: "Crashes on startup",
  uncompiled: "Does not compile",
};
const FOR_ONE_STUDENT: Concern["kind"][] = ["unreadable", "unidentified", "outdated", "unmatched", "check"];

interface Group {
  doubt: LabDoubt;
  example: LabReport;
  students: string[];
  /** An entry has settled it, so the reports no longer show it. */
  isPast: boolean;
}

export function doubtsScreen(desk: Desk): Doubts {
  return {
    conflicts: conflictsIn(desk.book),
    groups: groupsOf(desk).map((group) => viewOf(group, desk.book)),
    singles: singlesOf(desk),
  };
}

export function countDoubts(desk: Desk): { open: number; all: number } {
  const groups = groupsOf(desk);
  const others =
    conflictsIn(desk.book).length +
    singlesOf(desk).filter(({ kind }) => kind !== CONCERNS.check && kind !== CONCERNS.unmatched).length;
  return {
    open: groups.filter((group) => isOpen(group, desk.book)).length + others,
    all: groups.length + others,
  };
}

/** Those that hold grades back come first, and then the largest. */
function groupsOf(desk: Desk): Group[] {
  const { people, marks, decisions } = desk.book;
  const groups = new Map<string, Group>();
  for (const person of people.filter((one) => !isTestStudent(one))) {
    const result = desk.resultOf(person);
    for (const lab of result?.report.labs ?? []) {
      if (marks.of(person, lab.id)?.override !== undefined) continue;
      const id = result?.gradedWith[lab.id]?.doubt;
      const past: LabDoubt[] = id
        ? [{ kind: "ambiguous", id, cause: decisions.on(lab.id, id)?.row.get("cause") ?? "" }]
        : [];
      for (const doubt of [...past, ...doubtsOf(lab)]) {
        const group = remember(groups, `${lab.id} ${doubt.id}`, () => ({
          doubt,
          example: lab,
          students: [],
          isPast: past.includes(doubt),
        }));
        if (group.students.at(-1) !== person.id) group.students.push(person.id);
      }
    }
  }
  return [...groups.values()].sort(
    (a, b) => Number(holdsBack(b)) - Number(holdsBack(a)) || b.students.length - a.students.length,
  );
}

function holdsBack({ doubt: { kind } }: Group): boolean {
  return kind !== "crash" && kind !== "uncompiled";
}

function isOpen({ doubt, example, isPast }: Group, { decisions }: Gradebook): boolean {
  const { share, entry } = decisions.on(example.id, doubt.id) ?? {};
  // If an entry leads to the same doubt again, that doubt is still open.
  return (
    share === undefined &&
    (entry === undefined || !isPast || doubtsOf(example).some(({ id }) => id === doubt.id))
  );
}

function viewOf(group: Group, book: Gradebook): DoubtView {
  const { doubt, example: lab, students, isPast } = group;
  const doubted = lab.checks.filter((check) => check.doubt?.id === doubt.id);
  const inDoubt =
    doubt.kind === "unsure"
      ? totalOf(doubted, (check) => (check.doubt?.scoreIfRight ?? 0) - check.score)
      : totalOf(
          lab.checks.filter((check) => isAutomatic(check) || check.ungraded),
          ({ score, max }) => max - score,
        );
  const findings = (doubted.length > 0 ? doubted : failedChecks(lab)).flatMap(
    (check) => check.findings ?? [],
  );
  const finding = findings.find(({ unsure }) => unsure) ?? findings[0];
  const cell = (column: string): DoubtView["decision"] =>
    cellAt(
      book,
      { sheet: "doubts", key: { lab: lab.id, doubt: doubt.id }, column },
      { cause: doubt.cause, students: `${students.length}`, example: `${students[0]}` },
    );
  return {
    key: `${lab.id} ${doubt.id}`,
    kind: isPast ? "Graded again with an entry" : KINDS[doubt.kind],
    lab: lab.title,
    cause: doubt.cause,
    students,
    isOpen: isOpen(group, book),
    isUnsure: doubt.kind === "unsure",
    holdsBack: holdsBack(group),
    stakes: {
      now: lab.score,
      ifRight: roundPoints(lab.score + inDoubt),
      max: roundPoints(lab.max - lab.pending),
    },
    evidenceHtml: String(html`${finding && !isPast && findingHtml(finding)}`),
    candidates: lab.candidates ?? [],
    decision: cell("decision"),
    entry: cell("entry"),
  };
}

function singlesOf({ standings }: Desk): Doubts["singles"] {
  return standings.flatMap(({ person, concerns }) =>
    concerns.flatMap(({ kind, text }) =>
      FOR_ONE_STUDENT.includes(kind) ? { student: person.id, kind: CONCERNS[kind], text } : [],
    ),
  );
}

function conflictsIn({ sheets }: Gradebook): Doubts["conflicts"] {
  return SHEET_NAMES.flatMap((sheet) =>
    sheets
      .rowsOf(sheet)
      .filter(hasConflict)
      .flatMap((row) =>
        decisionColumns(sheet, row).flatMap((column) => {
          const [value, key] = [row.get(column), keyOf(sheet, row)];
          const about = [row.get("lab"), row.get("cause"), column === "text" ? "" : row.get("text"), column]
            .filter(Boolean)
            .join(" · ");
          const sides = sidesOf(value);
          return sides
            ? { about, student: row.get("student") || undefined, cell: { sheet, key, column, value }, sides }
            : [];
        }),
      ),
  );
}
