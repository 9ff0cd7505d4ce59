import { tally } from "../../base/collections.ts";
import type { SourceFile } from "../../base/source-file.ts";
import type { Gradebook } from "../../class/gradebook.ts";
import { columnOfCheck } from "../../class/marks/marks.ts";
import type { Person } from "../../class/people.ts";
import { marked } from "../../class/settle.ts";
import { decisionColumns, keyOf } from "../../class/sheets/sheets.ts";
import type { ClassLab } from "../../class/state/formats.ts";
import { hasNoWork, type LabReport } from "../../grading/report.ts";
import { languageOf } from "../../languages/languages.ts";
import { labSection } from "../../report/html/lab.ts";
import { hasScore } from "../../report/points.ts";
import { highlighted, programOf } from "../code.ts";
import type { Desk } from "../desk.ts";
import type { Cell, LabView, SavedCommentView, StudentView } from "../views.ts";
import { cellAt, markCell } from "./cells.ts";

/** A whole repository has more, and the labs' own come first. */
const MAX_FILES_SHOWN = 40;

/** `addressOf` says where one of the student's files can be opened. */
export async function studentScreen(
  desk: Desk,
  person: Person,
  addressOf: (path: string) => string,
): Promise<StudentView> {
  const { files, data, documents = [] } = await desk.out.readWork(person.id);
  const { book } = desk;
  const reports = desk.resultOf(person)?.report.labs ?? [];
  const labs = book.record.labs.map((lab) =>
    labView(
      book,
      person,
      lab,
      reports.find(({ id }) => id === lab.id),
      files,
    ),
  );
  const own = [
    ...labs.flatMap(({ paths, comments }) => [...paths, ...comments.map(({ file }) => file)]),
    ...reports.flatMap(({ candidates = [] }) => candidates),
  ];
  const rank = ({ path }: SourceFile): number => (own.includes(path) ? own.indexOf(path) : Infinity);
  const shown = files
    .filter(({ path }) => languageOf(path))
    .toSorted((a, b) => Math.sign(rank(a) - rank(b)) || 0)
    .slice(0, MAX_FILES_SHOWN);
  const others = new Set(
    [...documents, ...data, ...files.filter((file) => !shown.includes(file))].map(({ path }) => path),
  );
  return {
    id: person.id,
    work: person.work,
    concerns:
      desk.standings
        .find((one) => one.person.id === person.id)
        ?.concerns.filter(({ kind }) => kind !== "pending")
        .map(({ text }) => text) ?? [],
    labs,
    code: shown.map(highlighted),
    documents: [...others].map((path) => ({ path, address: addressOf(path) })),
    saved: savedComments(book),
  };
}

/** Whether a manual check of the student's still has no mark. */
export function isUnmarked(desk: Desk, person: Person): boolean {
  const { marks, record, options } = desk.book;
  const reports = desk.resultOf(person)?.report.labs ?? [];
  return record.labs.some(({ id, manualChecks = [] }) => {
    const [mark, report] = [marks.of(person, id), reports.find((one) => one.id === id)];
    const isSettled =
      !report ||
      hasNoWork(report) ||
      options.manual === "full" ||
      (mark?.override ?? mark?.manual) !== undefined;
    return !isSettled && manualChecks.some((check) => !mark?.byCheck.has(check.id));
  });
}

function labView(
  book: Gradebook,
  person: Person,
  lab: ClassLab,
  graded: LabReport | undefined,
  files: SourceFile[],
): LabView {
  const cell = (column: string): Cell => markCell(book, person, lab, column);
  const report = graded && marked(book.decisions.applyTo(graded), person, book);
  const manual = graded?.checks.filter(({ kind }) => kind === "manual") ?? [];
  const automatic = report && {
    ...report,
    candidates: undefined,
    comments: undefined,
    checks: report.checks.filter(({ kind }) => kind !== "manual"),
  };
  return {
    id: lab.id,
    title: lab.title,
    score: report && hasScore(report) ? report.score : undefined,
    max: lab.max,
    paths: graded ? programOf(graded, files).map(({ path }) => path) : [],
    resultsHtml: automatic ? String(labSection(automatic)) : "",
    manual: (graded && hasNoWork(graded) ? [] : manual).map(({ id, title, max }) => ({
      title,
      max,
      cell: cell(columnOfCheck(lab, id)),
    })),
    together: manual.length > 1 && cell("manual").value ? cell("manual") : undefined,
    override: cell("override"),
    entry: cell("entry"),
    remark: cell("comment"),
    earlier: earlierMarks(book, person, lab),
    comments: book.comments.on(person, lab.id).map(({ comment, file, line, row }) => ({
      id: comment.id,
      file,
      line,
      cell: cellAt(book, { sheet: "line-comments", key: keyOf("line-comments", row), column: "given" }),
    })),
  };
}

function earlierMarks(book: Gradebook, person: Person, lab: ClassLab): LabView["earlier"] {
  const old = book.marks.outdated(person, lab.id);
  const columns = old ? decisionColumns("marks", old.row).filter((column) => old.row.get(column)) : [];
  const comments = book.comments
    .onEarlierWork(person, lab.id)
    .map(
      ({ file, line, comment }) =>
        `${file}:${line}: ${comment.text}${comment.deduction ? ` (−${comment.deduction})` : ""}`,
    );
  const edits = columns.map((column) => {
    const { value, ...cell } = markCell(book, person, lab, column);
    return { ...cell, before: value, after: old?.row.get(column) ?? "" };
  });
  const summary = [...edits.map(({ column, after }) => `${column}: ${after}`), ...comments].join("; ");
  return summary ? { summary, edits } : undefined;
}

function savedComments(book: Gradebook): SavedCommentView[] {
  const { comments, people, record } = book;
  const uses = tally(
    people.flatMap((person) => [
      ...new Set(record.labs.flatMap(({ id }) => comments.on(person, id).map(({ comment }) => comment.id))),
    ]),
  );
  return [...comments.saved.values()].map(({ id, row }) => {
    const cell = (column: string): Cell =>
      cellAt(book, { sheet: "comments", key: keyOf("comments", row), column });
    return { id, text: cell("text"), deduction: cell("deduction"), uses: uses.get(id) ?? 0 };
  });
}
