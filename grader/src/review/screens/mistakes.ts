import { remember } from "../../base/collections.ts";
import { wording } from "../../checks/readers/numbers.ts";
import { isTestStudent } from "../../class/standing.ts";
import type { CheckReport, LabReport } from "../../grading/report.ts";
import { findingHtml } from "../../report/html/lab.ts";
import { failedChecks, titleOf } from "../../report/wording.ts";
import type { Desk } from "../desk.ts";
import type { MistakeGroup, Mistakes } from "../views.ts";

interface Failed {
  student: string;
  lab: LabReport;
  check: CheckReport;
  /** The check's id, or "" for a program that does not compile. */
  id: string;
}

export function mistakesScreen(desk: Desk): Mistakes {
  const checks = new Map<string, Mistakes["checks"][number]>();
  for (const { lab, check, id } of failuresOf(desk))
    remember(checks, `${lab.id} ${id}`, () => ({ lab: lab.id, id, title: titleOf(check, lab), count: 0 }))
      .count++;
  return {
    submissions: desk.book.record.students.length,
    checks: [...checks.values()].sort((a, b) => b.count - a.count),
  };
}

/** Those who have failed one check, by how they failed it. The example is the one with the least to read. */
export function mistakeGroups(
  desk: Desk,
  labId: string | undefined,
  checkId: string | undefined,
): MistakeGroup[] {
  const groups = new Map<string, Failed[]>();
  for (const failed of failuresOf(desk).filter(({ lab, id }) => lab.id === labId && id === checkId))
    remember(groups, `${wording(summaryOf(failed.check))} ${failed.check.hint}`, () => []).push(failed);
  const sizeOf = ({ check }: Failed): number => JSON.stringify(check.findings?.[0] ?? "").length;
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const { student, check } = group.reduce((one, other) => (sizeOf(other) < sizeOf(one) ? other : one));
      return {
        summary: summaryOf(check),
        students: [...new Set([student, ...group.map((one) => one.student)])],
        exampleHtml: String(findingHtml(check.findings?.[0] ?? { message: check.message })),
      };
    });
}

/** The message, without what differs from one student to the next: the file, and the wording that they printed. */
function summaryOf({ message, findings = [] }: CheckReport): string {
  const error = findings[0]?.error;
  const line = error ? `Crashes: ${error.replace(/(["']).*?\1/g, "…")}` : (message.split("\n", 1)[0] ?? "");
  return line.replace(/\S+\.\w+(?::\d+)?: /, "").replace(/(printed|wrote|should:) ".*/, "$1 …");
}

function failuresOf(desk: Desk): Failed[] {
  const { people, decisions } = desk.book;
  return people
    .filter((person) => !isTestStudent(person))
    .flatMap((person) =>
      (desk.resultOf(person)?.report.labs ?? [])
        .filter(({ status }) => status === "graded")
        .map((lab) => decisions.applyTo(lab))
        .flatMap((lab) =>
          failedChecks(lab).map((check) => ({
            student: person.id,
            lab,
            check,
            id: lab.doesNotCompile ? "" : check.id,
          })),
        ),
    );
}
