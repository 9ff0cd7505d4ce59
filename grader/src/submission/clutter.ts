import { languageOf } from "../languages/languages.ts";

/** What tools leave in a project. It is neither read nor counted. */
const CLUTTER =
  /(?:^|\/)(?:\.[^/.][^/]*|__MACOSX|__pycache__|node_modules|site-packages|venv|CMakeFiles|[^/]+\.dSYM)\/|(?:^|\/)\._/;
/** Tools write to folders of these names, but a student's package may have one of them too. */
const OUTPUT_FOLDER = /(?:^|\/)(out|dist|build|target|coverage|nbproject)\//;
/** Sources that may be a tool's output. */
const COMPILED_SCRIPT = /\.[cm]?js$|\.d\.[cm]?ts$/i;
/** Files that mark a copy of the course's repository. Its fixtures and grader are ignored. */
const COURSE_MARK = /(?<=^|\/)(?:pnpm-workspace\.yaml|fixtures\/course\.yaml|grader\/package\.json)$/;
const COURSE_OWN = /(?<=^|\/)(?:fixtures|grader|bench|docs|your-edits|packages\/[^/]+\/starter[^/]*)\//g;
const MAX_FOLDERS_CHECKED = 10;

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

/** The name of the folder, such as "build", that makes this look like a tool's output. */
export function outputFolderOf(path: string): string | undefined {
  return OUTPUT_FOLDER.exec(path)?.[1];
}

/** Whether it lies in such a folder, and is of a kind that tools write. */
export function isGenerated(path: string): boolean {
  return outputFolderOf(path) !== undefined && (!languageOf(path) || COMPILED_SCRIPT.test(path));
}

/** Leaves out the clutter, and in a copy of the course all that is not the student's to write. */
export function withoutClutter<Item extends { path: string }>(items: Item[]): Item[] {
  const marks = items.filter(({ path }) => COURSE_MARK.test(path));
  const courses = new Set(marks.map(({ path }) => path.replace(COURSE_MARK, "")));
  const isCourseOwn = (path: string): boolean =>
    [...path.matchAll(COURSE_OWN)]
      .slice(0, MAX_FOLDERS_CHECKED)
      .some(({ index }) => courses.has(path.slice(0, index)));
  return items.filter(({ path }) => !isClutter(path) && !isCourseOwn(path));
}
