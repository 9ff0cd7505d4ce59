import type * as z from "zod";
import type { Lab } from "./lab.ts";
import { findIn } from "./paths.ts";
import { mistakesSchema } from "./schema.ts";
import { readYaml, type YamlFile } from "./yaml-file.ts";

export type Mistake = z.infer<typeof mistakesSchema>[number];

export function readMistakes({ folder }: Lab): YamlFile<Mistake[]> | undefined {
  const path = findIn(folder, "mistakes.yaml");
  return path ? readYaml(path, mistakesSchema) : undefined;
}
