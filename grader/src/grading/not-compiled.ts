import { UsageError } from "../base/errors.ts";
import { codeAt } from "../base/source-file.ts";
import { printable } from "../base/text.ts";
import { allOrNothing } from "../checks/finding.ts";
import type { CodeError, CompileError, Sources } from "../languages/language.ts";
import { inPlainWords } from "./advice.ts";
import { type Item, isJudged, scored, unjudged } from "./items.ts";
import type { LabReport } from "./report.ts";

/**
 * Reports one failure with the compiler's message, and skips the other checks. Throws if the compiler may
 * just be too old.
 */
export function notCompiled(
  items: Item[],
  { message, place, others = [], compiler, mayNeed, missingPackage }: CompileError,
  sources: Sources,
): Pick<LabReport, "checks" | "doesNotCompile" | "missingPackage"> {
  const cause = described({ message, place });
  if (mayNeed) {
    throw new UsageError(
      `The program does not compile with ${compiler}. ${cause}\n\n` +
        `It may be right in ${mayNeed}, so this is not a grade. Correct that line, or grade again with ${mayNeed} on the PATH.`,
    );
  }
  const finding = {
    message: printable(`Your program does not compile. ${cause}\n(Compiled with ${compiler}.)`),
    code: place && codeAt(place, sources.files),
  };
  const later = others.map((other) => ({
    message: printable(described(other)),
    code: other.place && codeAt(other.place, sources.files),
  }));
  const runnable = items.filter(isJudged);
  const blamed =
    runnable.find((item) => item.source?.some(({ rule }) => rule === "compiles")) ??
    runnable.find(({ kind }) => kind === "behaviour") ??
    runnable[0];
  const hint = missingPackage
    ? printable(
        `"${missingPackage}" is neither one of your files nor a package that the course provides. Is the name misspelt, or is a file missing?`,
      )
    : [
        inPlainWords(message, sources.language.advice),
        others.length > 0 && "Start with the first error: it may have caused the others.",
        "Nothing else in this lab can be checked until it compiles.",
      ]
        .filter(Boolean)
        .join(" ");
  const checks = items.map((item) =>
    item === blamed
      ? scored({ ...item, hint }, allOrNothing([finding, ...later]), {
          showHidden: true,
          language: sources.language,
        })
      : unjudged(item, "Not run, because the program does not compile."),
  );
  return {
    checks,
    doesNotCompile: true,
    ...(missingPackage && { missingPackage: printable(missingPackage) }),
  };
}

function described({ message, place }: CodeError): string {
  return `${place ? `${place.file}:${place.line}: ` : ""}${message}`;
}
