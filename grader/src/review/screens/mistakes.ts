import { remember, tally } from "../../base/collections.ts";
import { wording } from "../../checks/readers/numbers.ts";
import { isTestStudent } from "../../class/standing.ts";
import type { CheckReport, Finding, LabReport } from "../../grading/report.ts";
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

/** Groups the students who failed a check by how they failed it. Each group's example is typical and short. */
export function mistakeGroups(
  desk: Desk,
  labId: string | undefined,
  checkId: string | undefined,
): MistakeGroup[] {
  const groups = new Map<string, { student: string; finding: Finding }[]>();
  for (const failed of failuresOf(desk).filter(({ lab, id }) => lab.id === labId && id === checkId)) {
    const finding = findingOf(failed);
    remember(groups, wording(summaryOf(finding)), () => []).push({ student: failed.student, finding });
  }
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const counts = tally(group.map(({ finding }) => finding.message));
      const countOf = ({ message }: Finding): number => counts.get(message) ?? 0;
      const sizeOf = (finding: Finding): number => JSON.stringify(finding).length;
      const isBetter = (a: Finding, b: Finding): boolean =>
        (countOf(b) - countOf(a) || sizeOf(a) - sizeOf(b)) < 0;
      const { student, finding } = group.reduce((one, other) =>
        isBetter(other.finding, one.finding) ? other : one,
      );
      return {
        summary: summaryOf(finding),
        students: [...new Set([student, ...group.map((one) => one.student)])],
        exampleHtml: String(findingHtml(finding)),
      };
    });
}

/** A check with no evidence of its own has often failed only because the program crashed. */
function findingOf({ check, lab }: Failed): Finding {
  const own = check.findings?.[0] ?? { message: check.message };
  if (own.dialogue?.length || own.code || own.chart) return own;
  return (
    failedChecks(lab)
      .flatMap(({ findings = [] }) => findings)
      .find(({ error }) => error) ?? own
  );
}

/** The message, without what differs from one student to the next: the file, and the wording that they printed. */
function summaryOf({ message, error }: Finding): string {
  const line = error ? `Crashes: ${error.replace(/(["']).*?\1/g, "…")}` : (message.split("\n", 1)[0] ?? "");
  return line.replace(/\S+\.\w+(?::\d+)?: /, "").replace(/((?<!never )printed|wrote|should:) ".*/, "$1 …");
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
