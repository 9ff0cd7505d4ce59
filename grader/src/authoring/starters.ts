import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../base/source-file.ts";
import { readSources } from "../submission/workspace.ts";

/** The starters in a lab's package, by the name of their folder: starter, starter-java and so on. */
export function startersIn(packageFolder: string): Map<string, SourceFile[]> {
  const names = existsSync(packageFolder) ? readdirSync(packageFolder).sort() : [];
  return new Map(
    names
      .filter((name) => name.startsWith("starter"))
      .map((name) => [name, readSources(join(packageFolder, name))]),
  );
}

export function holdsSolution(starter: SourceFile[], packageFolder: string): boolean {
  const solution = readSources(join(packageFolder, "src"));
  return (
    solution.length > 0 &&
    solution.every((file) => starter.some(({ text }) => text.trim() === file.text.trim()))
  );
}
