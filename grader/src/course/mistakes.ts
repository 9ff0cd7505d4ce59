import type * as z from "zod";
import { readText } from "../base/text.ts";
import type { Lab } from "./lab.ts";
import { findIn } from "./paths.ts";
import { mistakesSchema } from "./schema.ts";
import { readYaml, type YamlFile } from "./yaml-file.ts";

export type Mistake = z.infer<typeof mistakesSchema>[number];

/** Grading and handouts need only these, so a file that has none is not held against them. */
export function hintedMistakes(lab: Lab): (Mistake & { hint: string })[] {
  const path = findIn(lab.folder, "mistakes.yaml");
  if (!path || !/\bhint"?\s*:/.test(readText(path))) return [];
  return readYaml(path, mistakesSchema).data.flatMap(({ hint, ...mistake }) =>
    hint ? { ...mistake, hint } : [],
  );
}

export function readMistakes({ folder }: Lab): YamlFile<Mistake[]> | undefined {
  const path = findIn(folder, "mistakes.yaml");
  return path ? readYaml(path, mistakesSchema) : undefined;
}
