// Decides which data files are copied into a run's folder, and where.
import { posix } from "node:path";
import type { DataFile } from "../base/source-file.ts";
import { escapeRegExp } from "../base/text.ts";
import type { Supplies } from "../course/supplies.ts";
import type { Data } from "../dialogue/program.ts";
import type { Sources } from "../languages/language.ts";
import { languageOf } from "../languages/languages.ts";

const COMPILED = /\.(?:class|pyc|jar|o|exe)$/i;
const STRING = /"[^"\n]{1,300}"|'[^'\n]{1,300}'|`[^`\n]{1,300}`/g;

export function isData(path: string): boolean {
  return !languageOf(path) && !COMPILED.test(path);
}

/** Files are copied for every run, so only those that the program's strings seem to mention are included. */
export function dataOf({ entry, files, data = [] }: Sources, supplies: Supplies): Data {
  const folder = posix.dirname(entry.path);
  const course = [
    ...(supplies.files?.files ?? []),
    ...(supplies.provided?.files.filter(({ path }) => isData(path)) ?? []),
  ];
  const hidden = supplies.hiddenFiles?.files ?? [];
  if (data.length + course.length + hidden.length === 0) return { folder, own: [], course, hidden };

  const strings = files.flatMap(({ text }) => text.match(STRING) ?? []).join("\n");
  const lowerCase = strings.toLowerCase();
  const mentions = (word: string): boolean => word !== "" && lowerCase.includes(word.toLowerCase());
  /** On Windows and macOS, opening "words.txt" finds Words.txt, so it is copied under that name too. */
  const spelledOut = (file: DataFile): DataFile[] => {
    const { dir, base } = posix.parse(file.path);
    const spellings = mentions(base) ? (strings.match(new RegExp(escapeRegExp(base), "gi")) ?? []) : [];
    return [...new Set([base, ...spellings])].map((name) => ({ ...file, path: posix.join(dir, name) }));
  };

  const own: DataFile[] = [];
  const seenFromAbove: DataFile[][] = [];
  for (const file of data) {
    const { dir, base, name, ext } = posix.parse(file.path);
    const subfolder = dir === folder ? "" : posix.basename(dir);
    // Part of the name is enough, since the program may build the name or list a folder.
    if (mentions(base) || (isWithin(file.path, folder) && [ext, name, subfolder].some(mentions)))
      own.push(file);
    // An IDE starts a program in its project's folder, and not in the source's.
    for (const [height, above] of mentions(base) ? foldersAbove(folder).entries() : []) {
      if (!isWithin(file.path, above)) continue;
      seenFromAbove[height] ??= [];
      seenFromAbove[height].push({
        ...file,
        path: posix.join(folder, posix.relative(`/${above}`, `/${file.path}`)),
      });
    }
  }
  return {
    folder,
    own: [...own, ...seenFromAbove.flat()].flatMap(spelledOut),
    course: course.flatMap(spelledOut),
    hidden: hidden.flatMap(spelledOut),
  };
}

export function isWithin(path: string, folder: string): boolean {
  return folder === "." || path.startsWith(`${folder}/`);
}

/** The nearest first. */
export function foldersAbove(folder: string): string[] {
  return folder === "." ? [] : [posix.dirname(folder), ...foldersAbove(posix.dirname(folder))];
}
