import { posix } from "node:path";
import { once, remember } from "../base/collections.ts";
import { isNamedLikeATest, isOwn, type SourceFile } from "../base/source-file.ts";
import { bareName } from "../base/text.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Links, Sources } from "../languages/language.ts";
import { isOf, LANGUAGES, languageOf } from "../languages/languages.ts";
import { outputFolderOf } from "./clutter.ts";
import { isWithin } from "./data.ts";
import { preferringDrivers, providedSources, withProvided } from "./provided.ts";
import { starterTest } from "./starters.ts";
import type { Submission } from "./submission.ts";
import { withLibraries } from "./workspace.ts";

const TOOLING =
  /\.(?:test|spec|config)\.[cm]?[jt]s$|(?:^|\/)(?:conftest\.py$|setup\.py$|__tests__\/|packages\/[^/]+\/test\/)/;
const PACKAGE_LINE = /\b(?:package|import|from|require)\b[ \t("']+[\w./]+/g;
/** pytest finds its tests by their names, so they need no import. */
const TEST_FRAMEWORK = /\b(?:junit|unittest|pytest|vitest|node:test|@jest)\b|^def test_/m;

const definedNames = new WeakMap<SourceFile, Set<string>>();

/** The path that names a program: its entry file, or the student's first file if the course provides the entry. */
export const mainPathOf = ({ entry, files }: Sources): string => (files.find(isOwn) ?? entry).path;

/** The same, but versions of one program are told apart. Reports and --entry use this. */
export const pathOf = (sources: Sources): string => sources.version ?? mainPathOf(sources);

/** Unit tests and the settings of tools. */
export function isTooling({ path, text }: SourceFile): boolean {
  return TOOLING.test(path) || (isNamedLikeATest(path) && TEST_FRAMEWORK.test(text));
}

/** The lab whose packages/<lab>/src holds this file. */
export function packageOf(path: string, course: Course): string | undefined {
  return [...course.labIds, ...course.otherLabs].find((id) => `/${path}`.includes(`/packages/${id}/src/`));
}

/** Which of the lab's `functions` these files define, going by a quick scan. */
export function calledNamesIn(files: SourceFile[], { functions }: Pick<Lab, "functions">): string[] {
  const namesIn = (file: SourceFile): Set<string> => {
    const names =
      definedNames.get(file) ?? new Set(languageOf(file.path)?.namesDefinedIn(file).map(bareName));
    definedNames.set(file, names);
    return names;
  };
  return functions.filter((name) => files.some((file) => namesIn(file).has(bareName(name))));
}

/** Returns a function that lists a lab's candidate programs. Most labs share one cached array. */
export function programFinder(
  { files, data }: Pick<Submission, "files" | "data">,
  course: Course,
): (lab: Lab) => Sources[] {
  const paths = new Set(files.map(({ path }) => path));
  // A cli.js beside cli.ts would otherwise be taken for the compiler's output.
  const isReplacedStarter = (file: SourceFile): boolean => {
    const hasTwin = file.path.endsWith(".ts") && paths.has(file.path.replace(/ts$/, "js"));
    const labId = hasTwin && packageOf(file.path, course);
    return labId ? starterTest(course, labId)(file) : false;
  };
  const own = withoutBuildCopies(files).filter((file) => !isTooling(file) && !isReplacedStarter(file));
  const all = withLibraries(own, course);

  const programsOf = (lab: Lab): Sources[] => {
    const isLikely = (file: SourceFile): boolean =>
      [lab.id, undefined].includes(packageOf(file.path, course));
    const joined = withProvided(
      all,
      providedSources(lab).filter((file) => !isTooling(file)),
      isLikely,
    );
    return LANGUAGES.flatMap((language) => {
      const written = joined.filter((file) => !file.library && language.extension.test(file.path));
      if (!joined.some((file) => isOwn(file) && isOf(language, file.path))) return [];
      const links = language.link(joined);
      const runnable = preferringDrivers(
        links.entries.flatMap((entry) => links.versionsOf?.(entry) ?? links.programOf([entry])),
      );
      return lab.functions.length > 0
        ? withCalledCode(runnable, written.filter(isLikely), links, lab)
        : runnable;
    }).map((sources) => ({ ...sources, data }));
  };
  const known = new Map<string, Sources[]>();
  return (lab) =>
    remember(known, lab.functions.length > 0 || lab.supplies.provided ? lab.id : "", () => programsOf(lab));
}

/** Where a lab calls functions, any file that defines one is a program, with or without a main. */
function withCalledCode(runnable: Sources[], files: SourceFile[], links: Links, lab: Lab): Sources[] {
  const definers = files.filter((file) => calledNamesIn([file], lab).length > 0);
  const hasDefiners = definers.some(isOwn);
  const kept = lab.isRun || !hasDefiners ? runnable : [];
  const covered = new Set(
    kept.flatMap((sources) => (isNamedLikeATest(pathOf(sources)) ? [] : sources.files)),
  );
  const starts = (hasDefiners ? definers : files).filter(
    (file) =>
      isOwn(file) && file.text.trim() && !covered.has(file) && !kept.some(({ entry }) => entry === file),
  );

  /**
   * Adds files that define the lab's other functions or classes. One that repeats a name is another version,
   * and is skipped.
   */
  const completed = (sources: Sources): Sources => {
    const roots = [sources.entry];
    const defined = new Set(calledNamesIn(sources.files, lab));
    const folder = posix.dirname(pathOf(sources));
    for (const file of definers) {
      const names = calledNamesIn([file], lab);
      const belongs = file.provided
        ? posix.dirname(file.path) === folder
        : defined.size > 0 && isWithin(file.path, folder);
      if (!belongs || names.some((name) => defined.has(name))) continue;
      roots.push(file);
      for (const name of names) defined.add(name);
    }
    return roots.length > 1 ? links.programOf(roots) : sources;
  };
  const byFiles = new Map<string, Sources>();
  const programs = kept.map(completed);
  const keyOf = ({ files: used }: Sources): string =>
    used
      .map(({ path }) => path)
      .sort()
      .join("\n");
  for (const sources of programs) byFiles.set(keyOf(sources), sources);
  for (const sources of starts.map((file) => completed(links.programOf([file])))) {
    if (!byFiles.has(keyOf(sources))) programs.push(sources);
    byFiles.set(keyOf(sources), sources);
  }
  return programs;
}

/** Drops copies made by build tools, such as build/lib/game.py, unless the code names that folder as a package. */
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
export function programStartingIn(given: string, programs: Sources[]): Sources | undefined {
  const wanted = posix.normalize(given.replaceAll("\\", "/"));
  const files = [...new Set(programs.flatMap((sources) => sources.files))].filter(
    ({ provided }) => !provided,
  );
  const exact = files.filter(({ path }) => path === wanted);
  const similar = files.filter(({ path }) => path.endsWith(`/${wanted}`) || wanted.endsWith(`/${path}`));
  const [entry, ...others] = exact.length > 0 ? exact : similar;

  const user = programs.find((sources) => entry && sources.files.includes(entry));
  const language = entry && languageOf(entry.path);
  if (!entry || !user || !language || others.length > 0) return undefined;
  const rest = user.files.filter((file) => file !== entry && file !== user.entry);
  return (
    programs.find((sources) => pathOf(sources) === entry.path) ?? {
      ...user,
      language,
      entry,
      files: [entry, ...rest],
    }
  );
}
