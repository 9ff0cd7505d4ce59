// What in a lab's report a person may want to decide. Students with the same cause get the same id.
import { doubtId } from "../grading/doubt.ts";
import type { CheckReport, LabReport } from "../grading/report.ts";
import { hasInput } from "../grading/route/trials.ts";

export interface LabDoubt {
  kind: "unsure" | "ambiguous" | "error" | "uncompiled" | "crash";
  id: string;
  cause: string;
}

export function doubtsOf(lab: LabReport): LabDoubt[] {
  const whole = doubtAboutTheLab(lab);
  if (whole) return [whole];
  const unsure = new Map(lab.checks.flatMap(({ doubt }) => (doubt ? [[doubt.id, doubt.cause]] : [])));
  return [...unsure].map(([id, cause]) => ({ kind: "unsure", id, cause }));
}

export function whyUngraded({ title, message }: CheckReport): string {
  return `"${title}" is not graded. ${message}`;
}

export function doubtAboutTheLab(lab: LabReport): LabDoubt | undefined {
  const about = (kind: LabDoubt["kind"], cause: string): LabDoubt => ({
    kind,
    cause,
    id: doubtId(kind, cause),
  });
  const ungraded = lab.checks.find((check) => check.ungraded);
  if (lab.status === "error" || lab.status === "ambiguous") return about(lab.status, lab.message ?? "");
  if (ungraded) return about("error", whyUngraded(ungraded));
  const failed = lab.checks.filter(({ status }) => status === "failed");
  if (lab.doesNotCompile) return about("uncompiled", withoutPlace(failed[0]?.message ?? ""));
  const [crash] = failed
    .flatMap(({ findings = [] }) => findings)
    .filter((one) => one.error && one.dialogue && !one.called && !hasInput(one));
  const earns = ({ kind, score, unsure }: CheckReport): boolean =>
    kind === "behaviour" && (score > 0 || unsure === true);
  return crash && !lab.checks.some(earns)
    ? about("crash", `The program crashes as it starts: ${crash.error}`)
    : undefined;
}

function withoutPlace(message: string): string {
  return (message.split("\n", 1)[0] ?? "").replace(
    /^Your program (does not compile)\. (?:.*?:\d+: )?/,
    "The program $1: ",
  );
}
