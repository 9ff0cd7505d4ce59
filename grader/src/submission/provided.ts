// A lab's `provided` code, put among a student's files.
import { posix } from "node:path";
import { remember } from "../base/collections.ts";
import { isOwn, type SourceFile } from "../base/source-file.ts";
import { decode } from "../base/text.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { languageOf } from "../languages/languages.ts";
import { foldersAbove } from "./data.ts";

/** Limits how many folders get a copy of the provided code, since each copy must be scanned. */
const MAX_PLACES = 30;

export function providedSources({ supplies }: Lab): SourceFile[] {
  return (supplies.provided?.files ?? [])
    .filter(({ path }) => languageOf(path))
    .map(({ path, bytes }) => ({ path, bytes, text: decode(bytes), provided: true }));
}

/** Drops the student's copies, and puts the course's beside the sources and in each folder above them. */
export function withProvided(
  files: SourceFile[],
  provided: SourceFile[],
  isLikely: (file: SourceFile) => boolean,
): SourceFile[] {
  if (provided.length === 0) return files;
  const nameOf = ({ path }: SourceFile): string => posix.basename(path).toLowerCase();
  const names = new Set(provided.map(nameOf).filter((name) => name !== "__init__.py"));
  const kept = files.filter((file) => file.library || !names.has(nameOf(file)));
  const own = files.filter((file) => !file.library && languageOf(file.path));
  const places = new Set([...own.filter(isLikely), ...own].flatMap(({ path }) => foldersAbove(path)));
  const placed = [...places]
    .slice(0, MAX_PLACES)
    .flatMap((folder) => provided.map((file) => ({ ...file, path: posix.join(folder, file.path) })));
  const taken = new Set(placed.map(({ path }) => path.toLowerCase()));
  const byPath = new Map(placed.map((file) => [file.path, file]));
  return joinedByFolder([...kept.filter(({ path }) => !taken.has(path.toLowerCase())), ...byPath.values()]);
}

function joinedByFolder(files: SourceFile[]): SourceFile[] {
  const groups = new Map<string, SourceFile[]>();
  for (const file of files) {
    const key = file.library ? "" : `${languageOf(file.path)?.id} ${posix.dirname(file.path)}`;
    remember(groups, key, () => []).push(file);
  }
  return [...groups.values()].flatMap((group) => {
    const [provided, own] = [group.filter((file) => file.provided), group.filter(isOwn)];
    const language = provided[0] && own[0] && languageOf(own[0].path);
    return language ? language.joinProvided(provided, own) : group;
  });
}

/** Provided code that uses the student's code is a driver, and is run instead of the student's own main. */
export function preferringDrivers(programs: Sources[]): Sources[] {
  const ownPaths = ({ files }: Sources): string =>
    JSON.stringify(files.filter(isOwn).map(({ path }) => path));
  const all = programs.filter(({ entry, files }) => entry.provided && files.some(isOwn));
  // The same driver may reach the same files from several places.
  const driven = [
    ...new Map(all.map((sources) => [sources.entry.text + ownPaths(sources), sources])).values(),
  ];
  const used = new Set(driven.flatMap(({ files }) => files.filter(isOwn)));
  return [
    ...driven,
    ...programs.filter(({ entry, files }) => !entry.provided && !files.some((file) => used.has(file))),
  ];
}
