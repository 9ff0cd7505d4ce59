// A compiler's warning costs nothing, but it often explains a failure.
import { codeAt } from "../base/source-file.ts";
import { printable } from "../base/text.ts";
import type { Suspicion } from "../dialogue/program.ts";
import type { Sources } from "../languages/language.ts";
import type { CheckReport } from "./report.ts";

const MAX_SHOWN = 3;

/** Adds them to the first check in which the program has done something wrong. */
export function withSuspicions(
  checks: CheckReport[],
  suspicions: Suspicion[],
  { files }: Sources,
): CheckReport[] {
  const failed = checks.filter(({ kind, findings }) => kind !== "source" && findings?.length);
  const first = failed.find(({ kind }) => kind === "behaviour") ?? failed[0];
  const added = suspicions.slice(0, MAX_SHOWN).map(({ place, message }) => ({
    message: printable(`Could ${place.file}:${place.line} be the cause? ${message}`),
    code: codeAt(place, files),
  }));
  return checks.map((check) =>
    check === first ? { ...check, findings: check.findings?.toSpliced(1, 0, ...added) } : check,
  );
}
