import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import type { SourceFile } from "../base/source-file.ts";
import { decode } from "../base/text.ts";
import type { Course } from "../course/course.ts";
import { languageOf } from "../languages/languages.ts";
import { isData } from "./data.ts";
import type { Submission } from "./submission.ts";

const NOT_READ = ["**/node_modules/**"];

/** The source files under `folder` that match the globs. For the course's own, trusted folders. */
export function readSources(folder: string, globs: string[] = ["**"]): SourceFile[] {
  return globSync(globs, { cwd: folder, ignore: NOT_READ, followSymbolicLinks: false })
    .filter((path) => languageOf(path) || path.endsWith(".json"))
    .sort()
    .map((path) => {
      const bytes = readFileSync(join(folder, path));
      return { path, text: decode(bytes), bytes };
    });
}

/** One's own work: the sources under packages/, and the data files beside them. */
export function readWorkspace({ root }: Course): Submission {
  const data = globSync("packages/*/src/**", { cwd: root, ignore: NOT_READ, followSymbolicLinks: false })
    .filter(isData)
    .sort()
    .map((path) => ({ path, bytes: readFileSync(join(root, path)) }));
  return { files: readSources(root, ["packages/*/package.json", "packages/*/src/**"]), data, skipped: [] };
}

/** Marks the submission's copies of the course's libraries as such, and adds those that it lacks. */
export function withLibraries(files: SourceFile[], course: Course): SourceFile[] {
  const folders = course.libraries.map((name) => `packages/${name}/`);
  const isInside = ({ path }: SourceFile, folder: string): boolean => `/${path}`.includes(`/${folder}`);
  const supplied = folders
    .filter((folder) => !files.some((file) => isInside(file, folder)))
    .flatMap((folder) => readSources(course.root, [`${folder}package.json`, `${folder}src/**`]));
  return [...files, ...supplied].map((file) =>
    folders.some((folder) => isInside(file, folder)) ? { ...file, library: true } : file,
  );
}
