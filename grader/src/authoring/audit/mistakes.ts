import { suggest } from "../../base/errors.ts";
import type { Lab } from "../../course/lab.ts";
import { readMistakes } from "../../course/mistakes.ts";
import { withMistake } from "../../grading/hints/mistaken.ts";
import { itemsOf } from "../../grading/items.ts";
import type { Sources } from "../../languages/language.ts";
import { lossesIn, type Specimen } from "./specimens.ts";

/** Each mistake must fail its `caughtBy` check, and no others except format checks and those in its `also`. */
export function knownMistakes(lab: Lab, original: Sources, solutions: Specimen[]): Specimen[] {
  const file = readMistakes(lab);
  if (!file) return [];
  const { data, errorAt } = file;
  const ids = itemsOf(lab).map(({ id }) => id);

  return data.map((mistake, index): Specimen => {
    const { name, caughtBy, also, solution } = mistake;
    const unknown = [caughtBy, ...also].find((id) => !ids.includes(id));
    if (unknown)
      throw errorAt([index, "caughtBy"], `there is no check "${unknown}". ${suggest(unknown, ids)}`);
    const right = solution ? solutions.find((specimen) => specimen.name === solution)?.sources : original;
    if (!right) throw errorAt([index, "solution"], `there is no solutions/${solution}`);
    const sources = withMistake(right, mistake, (cause) => {
      throw errorAt([index, "replace"], cause);
    });
    return {
      role: "mistake",
      focus: caughtBy,
      name,
      sources,
      objections(report) {
        const check = report.checks.find(({ id }) => id === caughtBy);
        const extra = lossesIn(
          report,
          ({ id, kind, blockedBy }) =>
            id !== caughtBy && !also.includes(id) && kind !== "format" && !blockedBy,
        );
        if (report.doesNotCompile) return lossesIn(report);
        return [
          ...(check?.status === "failed" ? [] : [`is not caught by ${caughtBy}`]),
          ...extra.map((loss) => `also ${loss}`),
        ];
      },
    };
  });
}
