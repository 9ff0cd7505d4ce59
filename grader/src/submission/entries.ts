import { lstatSync, opendirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import type { Options, Entry as ZipEntry, ZipFile } from "yauzl";
import { messageOf } from "../base/errors.ts";
import { decode } from "../base/text.ts";

/** A file in a folder or a zip, not yet read. */
export interface Entry {
  path: string;
  size: number;
  /** A symbolic link, a device or a pipe: never followed or opened. */
  isSpecial: boolean;
  read(): Promise<Buffer>;
}

/** The submission as a whole cannot be used. That is neither the grader's fault nor a verdict on the code. */
export class Unreadable extends Error {}

/** What tools leave in a project. It is neither read nor counted. */
const CLUTTER =
  /(?:^|\/)(?:\.[^/.][^/]*|__MACOSX|__pycache__|node_modules|site-packages|venv|out|dist|build|target|coverage)\/|(?:^|\/)\._/;
/** Even clutter takes time to list. */
const MAX_LISTED = 100_000;
const UNIX_FILE_TYPE = 0o170000;
const [UNIX_REGULAR, UNICODE_NAME] = [0o100000, 0x800];

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function fileEntry(file: string, path: string): Entry {
  const stats = lstatSync(file);
  return { path, size: stats.size, isSpecial: !stats.isFile(), read: async () => readFileSync(file) };
}

export function folderEntries(root: string): Entry[] {
  const entries: Entry[] = [];
  const folders = [""];
  for (const folder of folders) {
    const listing = opendirSync(join(root, folder));
    for (
      let item = listing.readSync();
      item && entries.length + folders.length <= MAX_LISTED;
      item = listing.readSync()
    ) {
      const path = folder + item.name;
      if (!item.isDirectory()) entries.push(fileEntry(join(root, path), path));
      else if (!isClutter(`${path}/`)) folders.push(`${path}/`);
    }
    listing.closeSync();
    if (entries.length + folders.length > MAX_LISTED) throw tooManyEntries(root);
  }
  return entries.sort((a, b) => (a.path < b.path ? -1 : 1));
}

export interface Zip {
  entries: Entry[];
  close(): void;
}

/** Lists a zip, from its path or its bytes. Nothing is unpacked until an entry is read, and then only in memory. */
export async function openZip(source: string | Buffer, name: string): Promise<Zip> {
  const { default: yauzl } = await import("yauzl");
  const damaged = (error: unknown): never => {
    throw error instanceof Unreadable
      ? error
      : new Unreadable(`${name} is damaged, or not a zip file (${messageOf(error)}).`);
  };
  const options: Options = { decodeStrings: false, autoClose: false };
  const open = promisify<never, Options, ZipFile>(typeof source === "string" ? yauzl.open : yauzl.fromBuffer);
  const zip = await open(source as never, options).catch(damaged);

  const toEntry = (entry: ZipEntry): Entry => {
    const { fileNameRaw, generalPurposeBitFlag: flags, extraFields } = entry;
    // macOS writes UTF-8 names without saying so.
    const isUnmarked = !(flags & UNICODE_NAME) && decode(fileNameRaw) === fileNameRaw.toString();
    const path = yauzl.getFileNameLowLevel(
      isUnmarked ? flags | UNICODE_NAME : flags,
      fileNameRaw,
      extraFields,
      false,
    );
    const type = (entry.externalFileAttributes >>> 16) & UNIX_FILE_TYPE;
    const read = (): Promise<Buffer> =>
      promisify(zip.openReadStream.bind(zip))(entry).then(buffer).catch(damaged);
    return {
      path: path.normalize(),
      size: entry.uncompressedSize,
      isSpecial: type !== 0 && type !== UNIX_REGULAR,
      read,
    };
  };
  const entries: Entry[] = [];
  await new Promise<void>((resolve, reject) => {
    if (zip.entryCount > MAX_LISTED) reject(tooManyEntries(name));
    zip
      .on("entry", (entry: ZipEntry) => entries.push(toEntry(entry)))
      .on("end", resolve)
      .on("error", reject);
  }).catch((error: unknown) => {
    zip.close();
    damaged(error);
  });
  return { entries: entries.filter(({ path }) => !path.endsWith("/")), close: () => zip.close() };
}

function tooManyEntries(name: string): Unreadable {
  return new Unreadable(`${name} has more than ${MAX_LISTED.toLocaleString("en")} files and folders.`);
}
