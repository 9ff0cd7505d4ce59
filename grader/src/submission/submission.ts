import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, posix } from "node:path";
import { UsageError } from "../base/errors.ts";
import { type Limits, MEGABYTE } from "../base/limits.ts";
import type { SourceFile } from "../base/source-file.ts";
import { decode, printable } from "../base/text.ts";
import { languageOf } from "../languages/languages.ts";
import { type Entry, fileEntry, folderEntries, isClutter, openZip, Unreadable } from "./entries.ts";

/** Someone's files, read into memory. Nothing in it has been run or unpacked to disk. */
export interface Submission {
  files: SourceFile[];
  /** Files that may hold work but could not be used, each with the reason. */
  skipped: { path: string; reason: string }[];
  /** Why nothing could be read. */
  unreadable?: string;
}

const MAX_ZIP_DEPTH = 3;
const MAX_NAME_BYTES = 200;
const OTHER_WORK =
  /\.(?:rar|7z|tar|gz|tgz|jar|ipynb|c|cc|cpp|cs|kt|tsx|jsx|docx?|rtf|pdf|(?:java|py|js|ts)\.txt)$/i;
/** Signs of a copy of a course's repository, whose fixtures and grader are never used. */
const COURSE_MARK = /^(.*\/)?(?:pnpm-workspace\.yaml|fixtures\/course\.yaml|grader\/package\.json)$/;

/** Reads a file, a folder or a zip. */
export function readSubmission(path: string, limits: Limits): Promise<Submission> {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  const list = (): Entry[] =>
    statSync(path).isDirectory() ? folderEntries(path) : [fileEntry(realpathSync(path), basename(path))];
  return readEntries(list, limits);
}

/** Reads the entries that `list` gives, and the zips among them, within the limits on a submission. */
export async function readEntries(list: () => Entry[], limits: Limits): Promise<Submission> {
  const submission: Submission = { files: [], skipped: [] };
  const used = { files: 0, bytes: 0 };
  const taken = new Set<string>();
  const skip = (path: string, reason: string): void =>
    void submission.skipped.push({ path: oneLine(path), reason });

  const readAll = async (listed: Entry[], prefix: string, depth: number): Promise<void> => {
    const entries = withoutClutter(listed);
    used.files += entries.length;
    for (const { size } of entries) used.bytes += size;
    if (used.files > limits.submissionFiles)
      throw new Unreadable(`The submission has more than ${limits.submissionFiles} files.`);
    if (used.bytes > limits.submissionMB * MEGABYTE)
      throw new Unreadable(`The submission is larger than ${limits.submissionMB} MB.`);

    for (const entry of entries) {
      const path = oneLine(prefix + posix.normalize(entry.path));
      const refusal =
        refusalOf(entry, depth) ??
        (taken.has(path.toLowerCase()) ? "another file has the same name" : undefined);
      if (refusal) skip(prefix + entry.path, refusal);
      else if (/\.zip$/i.test(path))
        await readZip(entry, path, depth, listed.length === 1 ? prefix : `${path}/`);
      else if (languageOf(path) || path.endsWith(".json")) readSource(path, decode(await entry.read()));
    }
  };
  const readZip = async (entry: Entry, path: string, depth: number, prefix: string): Promise<void> => {
    used.bytes -= entry.size;
    const zip = await openZip(await entry.read(), path);
    await readAll(zip.entries, prefix, depth + 1).finally(zip.close);
  };
  const readSource = (path: string, text: string): void => {
    taken.add(path.toLowerCase());
    if (isBinary(text)) skip(path, "it is a binary file, not source code");
    else submission.files.push({ path, text });
  };

  try {
    await readAll(list(), "", 0);
    return submission;
  } catch (error) {
    const isRefusedBySystem = ["EACCES", "EPERM", "ENAMETOOLONG"].includes(
      (error as NodeJS.ErrnoException).code ?? "",
    );
    if (!(error instanceof Unreadable) && !isRefusedBySystem) throw error;
    return { files: [], skipped: [], unreadable: oneLine((error as Error).message) };
  }
}

function withoutClutter(entries: Entry[]): Entry[] {
  const courses = new Set(
    entries.flatMap(({ path }) => (COURSE_MARK.test(path) ? [COURSE_MARK.exec(path)?.[1] ?? ""] : [])),
  );
  const isCourseOwn = (path: string): boolean => {
    const match = /^(.*?\/)??(?:fixtures|grader|bench|docs|packages\/[^/]+\/starter[^/]*)\//.exec(path);
    return match !== null && courses.has(match[1] ?? "");
  };
  return entries.filter(({ path }) => !isClutter(path) && !isCourseOwn(path));
}

function refusalOf({ path, isSpecial }: Entry, depth: number): string | undefined {
  const parts = path.split("/");
  if (parts.includes("..") || /^(?:\/|[a-z]:)/i.test(path)) return "its path leads out of the submission";
  if (isSpecial) return "it is a symbolic link or a special file";
  if (parts.some((part) => Buffer.byteLength(part) > MAX_NAME_BYTES) || path.length > 5 * MAX_NAME_BYTES)
    return "its name is too long";
  if (/\.zip$/i.test(path) && depth >= MAX_ZIP_DEPTH) return `it is inside ${MAX_ZIP_DEPTH} other zips`;
  return OTHER_WORK.test(path) ? "files of this kind are not graded" : undefined;
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  return start.replace(/[\P{Cc}\s]/gu, "").length > start.length / 50;
}

function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, " ");
}
