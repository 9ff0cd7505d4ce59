import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../base/text.ts";
import { packageRoot } from "../package-root.ts";
import { type Files, filesIn, fromTemplate } from "./files.ts";

/** The built grader, with a manifest and a lockfile for the few packages that cannot be bundled. `review` stays behind. */
export function graderFiles(): Files {
  // In a checkout, dist/ also has what earlier builds left.
  const built: string[] = JSON.parse(readText(join(packageRoot, "dist", "files.json")));
  const others = ["scripts/labgrade.js", "scripts/machine/*", "lab.schema.json", "LICENSE"];
  return new Map([
    ...fromTemplate("grader", {}, "grader/"),
    ...built
      .filter((name) => !name.startsWith("review"))
      .map((name) => [`grader/dist/${name}`, readFileSync(join(packageRoot, "dist", name))] as const),
    ...filesIn(packageRoot, others, "grader/"),
  ]);
}
