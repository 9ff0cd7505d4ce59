import { suggest } from "../../base/errors.ts";
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import type { Lab } from "../../course/lab.ts";
import { findIn } from "../../course/paths.ts";
import { mistakesSchema } from "../../course/schema.ts";
import { readYaml } from "../../course/yaml-file.ts";
import { itemsOf } from "../../grading/items.ts";
import type { Sources } from "../../languages/language.ts";
import { lossesIn, type Specimen } from "./specimens.ts";

export function withText(sources: Sources, changed: SourceFile, text: string): Sources {
  const files = sources.files.map((file) => (file === changed ? { ...file, text, bytes: undefined } : file));
  return { ...sources, files, entry: files[0] as SourceFile };
}

/** Each mistake must fail the check that it names, and no other but format checks and those that it owns up to. */
export function knownMistakes(lab: Lab, original: Sources, solutions: Specimen[]): Specimen[] {
  const path = findIn(lab.folder, "mistakes.yaml");
  if (!path) return [];
  const { data, errorAt } = readYaml(path, mistakesSchema);
  const ids = itemsOf(lab).map(({ id }) => id);

  return data.map(({ name, caughtBy, also, solution, and, ...first }, index): Specimen => {
    const unknown = [caughtBy, ...also].find((id) => !ids.includes(id));
    if (unknown)
      throw errorAt([index, "caughtBy"], `there is no check "${unknown}". ${suggest(unknown, ids)}`);
    let sources = solution ? solutions.find((specimen) => specimen.name === solution)?.sources : original;
    if (!sources) throw errorAt([index, "solution"], `there is no solutions/${solution}`);

    for (const edit of [first, ...and]) {
      const own: SourceFile[] = sources.files.filter(
        (file) => isOwn(file) && `/${file.path}`.endsWith(edit.file ? `/${edit.file}` : ""),
      );
      const places = own.flatMap((file) =>
        file.text
          .split(edit.replace)
          .slice(1)
          .map(() => file),
      );
      const [file] = places;
      if (!file || places.length > 1) {
        throw errorAt(
          [index, "replace"],
          `${JSON.stringify(edit.replace)} must be in the program once, but is there ${places.length} times`,
        );
      }
      sources = withText(sources, file, file.text.split(edit.replace).join(edit.with));
    }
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
