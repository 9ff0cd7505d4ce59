// The files that a run finds when it starts, and those that it leaves.
import {
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { join, posix, sep } from "node:path";
import { MEGABYTE } from "../base/limits.ts";
import type { DataFile } from "../base/source-file.ts";
import { composed, decode } from "../base/text.ts";
import type { Case, WrittenFile } from "./case.ts";
import type { Program } from "./program.ts";

const TAKEN = ["EEXIST", "ENOTDIR", "EISDIR", "ENOENT"];
const MAX_LISTED = 10_000;
const MAX_OTHER_FILES = 20;

/** What a run needs in its home. Of two files with one path, the first counts. */
export function filesFor({ data }: Program, { files = {}, isHidden, writes = [] }: Case): DataFile[] {
  const inFolder = ({ path, bytes }: DataFile): DataFile => ({ path: posix.join(data.folder, path), bytes });
  const written = writes.map((path) => posix.join(data.folder, path).toLowerCase());
  return [
    ...Object.entries(files).map(([path, text]) => inFolder({ path, bytes: Buffer.from(text) })),
    ...[...(isHidden ? data.hidden : []), ...data.course].map(inFolder),
    // One that is left from the student's own tries would pass for the program's work.
    ...data.own.filter(({ path }) => !written.includes(path.toLowerCase())),
  ];
}

/** Open to whichever user the run gets. A private folder around its home keeps all others out. */
export function layOut(home: string, folder: string, files: DataFile[]): void {
  const makeFolder = (path: string): void => {
    if (existsSync(join(home, path))) return;
    if (path !== ".") makeFolder(posix.dirname(path));
    mkdirSync(join(home, path));
    chmodSync(join(home, path), 0o777);
  };
  makeFolder(folder);
  for (const { path, bytes } of files) {
    try {
      makeFolder(posix.dirname(path));
      writeFileSync(join(home, path), bytes, { flag: "wx" });
      chmodSync(join(home, path), 0o666);
    } catch (error) {
      if (!TAKEN.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
}

/** The files that the case asks for, in any letter case, and a few others that are new or changed. */
export function readBack(home: string, program: Program, given: Case): WrittenFile[] {
  const { data, limits, enclosure } = program;
  const wanted = (given.writes ?? []).map((path) => path.toLowerCase());
  const before = new Map(
    filesFor(program, given)
      .toReversed()
      .map(({ path, bytes }) => [path, bytes]),
  );
  const files: WrittenFile[] = [];
  let othersLeft = MAX_OTHER_FILES;
  let room = limits.outputMB * MEGABYTE;
  const paths = filesUnder(join(home, data.folder));
  const isWanted = (path: string): boolean => wanted.includes(path.toLowerCase());
  for (const path of [...paths.filter(isWanted), ...paths.filter((one) => !isWanted(one))]) {
    const inHome = posix.join(data.folder, path);
    // A script runs beside a copy of its sources.
    if (!isWanted(path) && (othersLeft === 0 || existsSync(join(enclosure.folder, "src", inHome)))) continue;
    const bytes = readInside(home, inHome, room);
    if (bytes === undefined) continue;
    if (
      !isWanted(path) &&
      bytes !== "too large" &&
      before.has(inHome) &&
      bytes.equals(before.get(inHome) as Uint8Array)
    )
      continue;
    if (!isWanted(path)) othersLeft--;
    if (bytes !== "too large") room -= bytes.length;
    files.push(bytes === "too large" ? { path } : { path, text: composed(decode(bytes)) });
  }
  return files;
}

function filesUnder(root: string): string[] {
  const [files, folders]: [string[], string[]] = [[], [""]];
  try {
    for (const folder of folders) {
      if (files.length + folders.length > MAX_LISTED) break;
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
        else if (entry.isFile()) files.push(folder + entry.name);
      }
    }
  } catch {
    // The program has removed a folder, or closed it.
  }
  return files.sort();
}

/** The grader can read what the program cannot, so a link must not lead it to the course's fixtures. */
function readInside(home: string, path: string, most: number): Buffer | "too large" | undefined {
  const isInside = (file: string): boolean => realpathSync(file).startsWith(home + sep);
  let descriptor: number | undefined;
  try {
    if (!isInside(join(home, path))) return undefined;
    descriptor = openSync(join(home, path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    // A process that the program has left behind may have swapped a folder since the first look.
    const isSame = process.platform !== "linux" || isInside(`/proc/self/fd/${descriptor}`);
    if (!isSame || !stats.isFile() || stats.nlink > 1) return undefined;
    return stats.size > most ? "too large" : readFileSync(descriptor);
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
