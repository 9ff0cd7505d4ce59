import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import type { SourceFile } from "../base/source-file.ts";
import { decode } from "../base/text.ts";
import type { Course } from "../course/course.ts";
import { languageOf } from "../languages/languages.ts";
import type { Submission } from "./submission.ts";

/** The source files under `folder` that match the globs. For the course's own, trusted folders. */
export function readSources(folder: string, globs: string[] = ["**"]): SourceFile[] {
  return globSync(globs, { cwd: folder, ignore: ["**/node_modules/**"], followSymbolicLinks: false })
    .filter((path) => languageOf(path) || path.endsWith(".json"))
    .sort()
    .map((path) => {
      const bytes = readFileSync(join(folder, path));
      return { path, text: decode(bytes), bytes };
    });
}

/** One's own work: the sources under packages/. */
export function readWorkspace(course: Course): Submission {
  return { files: readSources(course.root, ["packages/*/package.json", "packages/*/src/**"]), skipped: [] };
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

/** Returns the test of whether a file is still as one of the lab's starters has it. */
export function starterTest(course: Course, labId: string): (file: SourceFile) => boolean {
  const starters = readSources(join(course.root, "packages", labId), ["starter*/**"]);
  const texts = new Set(starters.map(({ text }) => text.trim()));
  return (file) => file.library === true || texts.has(file.text.trim());
}
