import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { UsageError } from "../base/errors.ts";
import { writeCreatingFolders } from "../base/files.ts";
import { packageRoot } from "../package-root.ts";

/** Files to be written, by their paths with forward slashes. */
export type Files = Map<string, string | Buffer>;

/** The files under `folder` that match the globs, with `prefix` before their paths. Links are not followed. */
export function filesIn(folder: string, globs: string[], prefix: string = ""): Files {
  const paths = globSync(globs, {
    cwd: folder,
    followSymbolicLinks: false,
    ignore: ["**/node_modules/**", "**/__pycache__/**"],
  });
  return new Map(paths.sort().map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

/**
 * A folder of templates/, with each `%name%` filled in. A name that starts with "dot-" gets a dot instead,
 * because packing drops some dot files.
 */
export function fromTemplate(name: string, values: Record<string, string>, prefix: string = ""): Files {
  const fill = (text: string): string =>
    text.replace(/%(\w+)%/g, (placeholder, key: string) => values[key] ?? placeholder);
  const files = [...filesIn(join(packageRoot, "templates", name), ["**"], prefix)];
  if (files.length === 0)
    throw new UsageError("This copy of labgrade only grades. Run that command in the instructor's course.");
  return new Map(
    files.map(([path, content]) => [fill(path).replace(/(?<=^|\/)dot-/g, "."), fill(content.toString())]),
  );
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) writeCreatingFolders(join(folder, path), content);
}
