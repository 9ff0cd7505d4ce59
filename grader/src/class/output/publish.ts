import { asJson } from "../../base/json.ts";
import { codeAt } from "../../base/source-file.ts";
import type { Report } from "../../grading/report.ts";
import { renderHtml } from "../../report/html/report.ts";
import { type Gradebook, withSheetsRead } from "../gradebook.ts";
import { addBlankRows } from "../marks/blank-rows.ts";
import { settle } from "../settle.ts";
import { isTestStudent, type Standing, standingOf } from "../standing.ts";
import { type OutputFolder, reportFile } from "../state/folder.ts";
import { Failures } from "./failures.ts";
import { feedbackZip } from "./feedback.ts";
import { gradesCsv, uploadCsv } from "./grades.ts";
import { overviewPage } from "./overview.ts";
import { groupedByDoubt } from "./summary.ts";

export interface Published {
  standings: Standing[];
  /** The files of marks and of doubts that this run has added. */
  newMarks?: string;
  newDoubts?: string;
}

/** Writes all that people read, from the stored results alone, so that merged shards equal a single run. */
export async function publish(opened: Gradebook): Promise<Published> {
  const { out, people, roster, record, sheets } = opened;
  sheets.save();
  const newMarks = addBlankRows(opened);
  const failures = new Failures();
  const standings: Standing[] = [];
  for (const person of people) {
    const settled = settle(person, person.student && out.readResult(person.id), opened);
    const report = settled.report && (await withCode(settled.report, person.id, out));
    if (report) {
      out.write(reportFile(person.id, "json"), asJson(report));
      out.write(reportFile(person.id, "html"), renderHtml(report, { heading: person.name }));
      if (!isTestStudent(person)) failures.add(report);
    }
    standings.push(standingOf(person, settled, opened));
  }
  const ids = record.students.map(({ id }) => id);
  removeOtherReports(out, ids);

  const doubts = groupedByDoubt(standings).filter(({ lab, id }) => !opened.decisions.on(lab, id));
  const newDoubts = sheets.addFile(
    "doubts",
    doubts.map(({ id, lab, cause, students }) => ({
      lab,
      cause,
      students: `${students.length}`,
      example: `${students[0]}`,
      doubt: id,
    })),
  );
  const book = withSheetsRead(opened);
  out.publish("grades.csv", gradesCsv(standings, book));
  out.publish("index.html", overviewPage(standings, failures.commonestFirst(), book));
  const feedback = await feedbackZip(standings, out);
  if (feedback) out.publish("feedback.zip", feedback);
  if (roster) out.publish("upload.csv", uploadCsv(standings, roster));
  return { standings, newMarks, newDoubts };
}

/** Gives each comment the lines around it. */
async function withCode(report: Report, id: string, out: OutputFolder): Promise<Report> {
  if (!report.labs.some(({ comments }) => comments)) return report;
  const { files } = await out.readWork(id);
  const labs = report.labs.map((lab) => ({
    ...lab,
    comments: lab.comments?.map((one) => ({ ...one, code: codeAt(one, files) })),
  }));
  return { ...report, labs };
}

/** Those of students who have left the download, and the temporary files of a killed run. */
function removeOtherReports(out: OutputFolder, ids: string[]): void {
  const current = new Set(ids.flatMap((id) => [reportFile(id, "json"), reportFile(id, "html")]));
  for (const file of out.list("reports").map((name) => `reports/${name.normalize()}`))
    if (/\.(?:json|html)(?:\.\d+)?$/.test(file) && !current.has(file)) out.remove(file);
}
