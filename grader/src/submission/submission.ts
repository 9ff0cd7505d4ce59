import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, posix } from "node:path";
import { UsageError } from "../base/errors.ts";
import type { Limits } from "../base/limits.ts";
import type { DataFile, SourceFile } from "../base/source-file.ts";
import { decode, printable } from "../base/text.ts";
import { languageOf } from "../languages/languages.ts";
import { Allowance, isZip } from "./allowance.ts";
import { isGenerated, outputFolderOf, withoutClutter } from "./clutter.ts";
import { isData } from "./data.ts";
import { BrokenZip, type Entry, fileEntry, folderEntries, openZip, Unreadable } from "./entries.ts";

/** Someone's files, read into memory. Nothing in it has been run or unpacked to disk. */
export interface Submission {
  files: SourceFile[];
  /** The other files, which a program may read. */
  data: DataFile[];
  /** What is not graded, but a person may want to open, such as a PDF. */
  documents?: DataFile[];
  /** Files that may hold work but could not be used, each with the reason. */
  skipped: { path: string; reason: string }[];
  /** Why nothing could be read. */
  unreadable?: string;
  /** The file or folder that it was read from. */
  origin?: string;
}

const MAX_ZIP_DEPTH = 3;
const MAX_NAME_BYTES = 200;
const MAX_PATH_LENGTH = 1000;
const MAX_OTHERS_NAMED = 10;
const OTHER_WORK = /\.(?:rar|7z|tar|gz|tgz|jar|ipynb|cs|kt|tsx|jsx|docx?|rtf|pdf)$/i;
/** Notepad adds this ending unasked, and Windows hides it. */
const ADDED_TXT = /\.txt$/i;
const SCRIPT = /\.[cm]?[jt]s$/i;
const RELATIVE_PATH = /(?<=["'`])\.\.?\/[\w./-]+/g;
const NOT_GRADED = "files of this kind are not graded";
const REFUSED_BY_SYSTEM = ["EACCES", "EPERM", "ENAMETOOLONG"];

/** Reads a file, a folder or a zip. */
export async function readSubmission(path: string, limits: Limits): Promise<Submission> {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  const origin = realpathSync(path);
  const list = (): Entry[] =>
    statSync(path).isDirectory() ? folderEntries(path) : [fileEntry(origin, basename(path))];
  return { ...(await readEntries(list, limits)), origin };
}

/** Reads the entries that `list` gives, and the zips among them, within the limits on a submission. */
export async function readEntries(list: () => Entry[], limits: Limits): Promise<Submission> {
  const reader = new Reader(new Allowance(limits));
  try {
    await reader.readAll(list(), "", 0);
    return reader.result();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!(error instanceof Unreadable) && !REFUSED_BY_SYSTEM.includes(code)) throw error;
    return { files: [], data: [], skipped: [], unreadable: oneLine(message) };
  }
}

class Reader {
  /** By lower-case path, since not every file system tells Darts.py from darts.py. */
  private readonly files = new Map<string, SourceFile>();
  private readonly skipped: Submission["skipped"] = [];
  private readonly data: DataFile[] = [];
  private readonly documents: DataFile[] = [];
  private readonly others: string[] = [];

  constructor(private readonly allowance: Allowance) {}

  async readAll(listed: Entry[], prefix: string, depth: number): Promise<void> {
    const entries = withoutClutter(listed);
    await this.readEach(
      entries.filter(({ path }) => !isGenerated(path)),
      listed.length,
      prefix,
      depth,
    );

    // JavaScript in such a folder is the student's own if another script imports from there.
    const texts = [...this.files.values()].filter(({ path }) => SCRIPT.test(path)).map(({ text }) => text);
    const imported = new Set(
      texts.flatMap((text) => text.match(RELATIVE_PATH) ?? []).flatMap((path) => path.split("/")),
    );
    const own = entries.filter(
      ({ path }) => isGenerated(path) && SCRIPT.test(path) && imported.has(outputFolderOf(path) ?? ""),
    );
    await this.readEach(own, 0, prefix, depth);
  }

  private async readEach(entries: Entry[], listed: number, prefix: string, depth: number): Promise<void> {
    this.allowance.spend(listed, entries);
    for (const entry of entries) {
      // The name is judged as it will be used: removing an escape sequence can uncover a "..".
      const name = oneLine(entry.path);
      const path = prefix + withUsualEnding(posix.normalize(name));
      const refusal = refusalOf({ ...entry, path: name }, depth);
      if (refusal) this.skip(prefix + name, refusal);
      else if (isZip(path) && entries.length === 1 && !prefix) await this.readZip(entry, path, "", depth);
      else if (isZip(path)) await this.readZipAmongOthers(entry, path, depth);
      else if (languageOf(path) || path.endsWith(".json")) this.addSource(path, await entry.read());
      else this.others.push(path);
      if (!refusal && !isZip(path) && isData(path)) await this.addTo(this.data, path, entry);
      if (refusal === NOT_GRADED) await this.addTo(this.documents, path, entry);
    }
  }

  result(): Submission {
    // Tell a student who submitted only Darts.class why it was not graded.
    const unused = this.files.size === 0 ? this.others.slice(0, MAX_OTHERS_NAMED) : [];
    const notSource = unused.map((path) => ({ path, reason: "it is not a source file" }));
    return {
      files: [...this.files.values()],
      data: this.data,
      documents: this.documents,
      skipped: [...this.skipped, ...notSource],
    };
  }

  private async readZip(entry: Entry, path: string, prefix: string, depth: number): Promise<void> {
    const zip = await openZip(entry.file ?? (await entry.read()), path);
    await this.readAll(zip.entries, prefix, depth + 1).finally(zip.close);
  }

  private async readZipAmongOthers(entry: Entry, path: string, depth: number): Promise<void> {
    try {
      await this.readZip(entry, path, `${path}/`, depth);
    } catch (error) {
      if (!(error instanceof BrokenZip)) throw error;
      // Part of a program would be graded as one that does not compile.
      for (const [key, file] of this.files) if (file.path.startsWith(`${path}/`)) this.files.delete(key);
      this.skip(path, `it ${error.fault}`);
    }
  }

  private addSource(path: string, bytes: Buffer): void {
    const text = decode(bytes);
    if (this.files.has(path.toLowerCase())) this.skip(path, "another file has the same name");
    else if (isBinary(text)) this.skip(path, "it is a binary file, not source code");
    else this.files.set(path.toLowerCase(), { path, text, bytes });
  }

  /** A damaged one is no reason to refuse the program. */
  private async addTo(files: DataFile[], path: string, entry: Entry): Promise<void> {
    await entry.read().then(
      (bytes) => files.push({ path, bytes }),
      () => {},
    );
  }

  private skip(path: string, reason: string): void {
    this.skipped.push({ path: oneLine(path.slice(0, MAX_PATH_LENGTH)), reason: oneLine(reason) });
  }
}

function refusalOf({ path, isSpecial }: Entry, depth: number): string | undefined {
  const parts = path.split("/");
  if (parts.includes("..") || /^(?:\/|[a-z]:)/i.test(path)) return "its path leads out of the submission";
  if (isSpecial) return "it is a symbolic link or a special file";
  if (parts.some((part) => Buffer.byteLength(part) > MAX_NAME_BYTES) || path.length > MAX_PATH_LENGTH)
    return "its name is too long";
  if (isZip(path) && depth >= MAX_ZIP_DEPTH) return `it is inside ${MAX_ZIP_DEPTH} other zips`;
  return OTHER_WORK.test(path) ? NOT_GRADED : undefined;
}

/** esbuild does not recognise upper-case extensions, as in MAIN.TS. */
function withUsualEnding(path: string): string {
  const meant = path.replace(ADDED_TXT, "");
  return (languageOf(meant) ? meant : path).replace(/\.[cm]?[jt]s$/i, (ending) => ending.toLowerCase());
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  return start.replace(/[\P{Cc}\s]/gu, "").length > start.length / 50;
}

function oneLine(text: string): string {
  return printable(text).replace(/[\t\n]/g, " ");
}
