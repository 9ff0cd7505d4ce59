import { posix } from "node:path";
import { once } from "../base/collections.ts";
import { suggest, UsageError } from "../base/errors.ts";
import type { SourceFile } from "../base/source-file.ts";
import type { Course } from "../course/course.ts";
import type { Sources } from "../languages/language.ts";
import { LANGUAGES, languageOf } from "../languages/languages.ts";
import { outputFolderOf } from "./clutter.ts";
import { starterTest, withLibraries } from "./workspace.ts";

const TOOLING =
  /\.(?:test|spec|config)\.[cm]?[jt]s$|(?:^|\/)(?:conftest\.py$|setup\.py$|__tests__\/|packages\/[^/]+\/test\/)/;
const PACKAGE_LINE = /\b(?:package|import|from|require)\b[ \t("']+[\w./]+/g;
const TEST_NAME = /(?:^|[/_.-])[Tt]est(?:s|er)?(?![a-z])|Test(?:s|er)?\.\w+$/;
const TEST_FRAMEWORK = /\b(?:junit|unittest|pytest|vitest|node:test|@jest)\b/;

export const pathOf = ({ entry }: Sources): string => entry.path;

/** Textbooks call the main class ShapeTest, so a name alone does not rule a program out. */
export function isNamedLikeATest(path: string): boolean {
  return TEST_NAME.test(path);
}

/** Unit tests and the settings of tools. */
export function isTooling({ path, text }: SourceFile): boolean {
  return TOOLING.test(path) || (isNamedLikeATest(path) && TEST_FRAMEWORK.test(text));
}

/** The lab whose packages/<lab>/src holds this file. */
export function packageOf(path: string, course: Course): string | undefined {
  return [...course.labIds, ...course.otherLabs].find((id) => `/${path}`.includes(`/packages/${id}/src/`));
}

/** Every program among the files, in any language. */
export function programsIn(files: SourceFile[], course: Course): Sources[] {
  const paths = new Set(files.map(({ path }) => path));
  // A cli.js beside cli.ts would otherwise be taken for the compiler's output.
  const isReplacedStarter = (file: SourceFile): boolean => {
    const hasTwin = file.path.endsWith(".ts") && paths.has(file.path.replace(/ts$/, "js"));
    const labId = hasTwin && packageOf(file.path, course);
    return labId ? starterTest(course, labId)(file) : false;
  };
  const own = withoutBuildCopies(files).filter((file) => !isTooling(file) && !isReplacedStarter(file));
  const all = withLibraries(own, course);
  return LANGUAGES.flatMap((language) => language.findPrograms(all));
}

/** Build tools copy sources to their folders, as to build/lib/game.py. A package of that name says so in its code. */
export function withoutBuildCopies(files: SourceFile[]): SourceFile[] {
  const nameOf = ({ path }: SourceFile): string => posix.basename(path);
  const originals = new Set(files.filter(({ path }) => !outputFolderOf(path)).map(nameOf));
  const namedInCode = once(
    (): Set<string> =>
      new Set(
        files.flatMap(({ text }) => text.match(PACKAGE_LINE) ?? []).flatMap((line) => line.split(/\W+/)),
      ),
  );
  return files.filter((file) => {
    const folder = outputFolderOf(file.path);
    return !folder || !originals.has(nameOf(file)) || namedInCode().has(folder);
  });
}

/** The program that starts in the file given to --entry, even if that is a module of another. */
export function programStartingIn(given: string, programs: Sources[]): Sources {
  const wanted = posix.normalize(given.replaceAll("\\", "/"));
  const files = [...new Set(programs.flatMap((sources) => sources.files))];
  const exact = files.filter(({ path }) => path === wanted);
  const similar = files.filter(({ path }) => path.endsWith(`/${wanted}`) || wanted.endsWith(`/${path}`));
  const [entry, ...others] = exact.length > 0 ? exact : similar;

  const user = programs.find((sources) => entry && sources.files.includes(entry));
  const language = entry && languageOf(entry.path);
  if (!entry || !user || !language || others.length > 0) {
    throw new UsageError(`No single program starts in "${given}". ${suggest(wanted, programs.map(pathOf))}`);
  }
  const rest = user.files.filter((file) => file !== entry && file !== user.entry);
  return (
    programs.find((sources) => sources.entry === entry) ?? {
      ...user,
      language,
      entry,
      files: [entry, ...rest],
    }
  );
}
