import { readFileSync } from "node:fs";
import { readText } from "../../base/text.ts";
import { type ZippedFile, zipOf } from "../../base/zip.ts";
import type { Report } from "../../grading/report.ts";
import { NO_COLOUR } from "../../report/palette.ts";
import { renderTerminal } from "../../report/terminal.ts";
import { isZip } from "../../submission/allowance.ts";
import type { Standing } from "../standing.ts";
import { type OutputFolder, reportFile } from "../state/folder.ts";
import type { Student } from "../state/formats.ts";

/** The reports of those whose grade is uploaded, named so that the platform hands them out; none if nobody's can be. */
export async function feedbackZip(standings: Standing[], out: OutputFolder): Promise<Buffer | undefined> {
  const students = standings.flatMap(({ upload, person }) =>
    upload && person.student?.attachment ? [person.student] : [],
  );
  async function* files(): AsyncGenerator<ZippedFile> {
    for (const student of students) yield await feedbackFor(student, out);
  }
  return students.length > 0 ? zipOf(files()) : undefined;
}

async function feedbackFor({ id, platform, attachment }: Student, out: OutputFolder): Promise<ZippedFile> {
  const prefix = attachment?.prefix.replace(/[\\/:]/g, "");
  const page = (): Buffer => readFileSync(out.pathOf(reportFile(id, "html")));
  if (platform === "moodle") return [`${prefix}_assignsubmission_file_/report.html`, page()];
  // Canvas shows feedback under the name of the student's own file, so it must open as that kind of file.
  if (isZip(attachment?.name ?? "")) return [`${prefix}report.zip`, await zipOf([["report.html", page()]])];
  const report: Report = JSON.parse(readText(out.pathOf(reportFile(id, "json"))));
  return [`${prefix}report.txt`, asPlainText(report)];
}

/** The terminal's report leaves out what the instructor has said about a graded lab. */
function asPlainText(report: Report): string {
  const command = (args: string[]): string => ["labgrade", ...args].join(" ");
  const remarks = report.labs.flatMap(({ id, status, message }) =>
    status === "graded" && message ? [`\n${id}: ${message}\n`] : [],
  );
  return [...remarks, renderTerminal(report, { palette: NO_COLOUR, command })].join("");
}
