import { lstatSync, opendirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import type { Options, Entry as ZipEntry, ZipFile } from "yauzl";
import { messageOf } from "../base/errors.ts";
import { decode } from "../base/text.ts";
import { isClutter } from "./clutter.ts";

/** A file in a folder or a zip, not yet read. */
export interface Entry {
  path: string;
  size: number;
  /** A symbolic link, a device or a pipe: never followed or opened. */
  isSpecial: boolean;
  /** Where it lies on disk, unless it is inside a zip. */
  file?: string;
  read(): Promise<Buffer>;
}

/** The submission as a whole cannot be used. That is neither the grader's fault nor a verdict on the code. */
export class Unreadable extends Error {}

/** A zip that cannot be opened. Other files beside it may still be graded. */
export class BrokenZip extends Unreadable {
  /** `fault` follows the zip's name, as in "is locked with a password". */
  constructor(
    name: string,
    readonly fault: string,
  ) {
    super(`${name} ${fault}.`);
  }
}

/** Even clutter takes time to list. */
export const MAX_LISTED = 100_000;
const UNIX_FILE_TYPE = 0o170000;
const [UNIX_REGULAR, UNICODE_NAME] = [0o100000, 0x800];

export function fileEntry(file: string, path: string): Entry {
  const stats = lstatSync(file);
  return { path, file, size: stats.size, isSpecial: !stats.isFile(), read: async () => readFileSync(file) };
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
      : new BrokenZip(name, `is damaged, or not a zip file (${messageOf(error)})`);
  };
  const options: Options = { decodeStrings: false, autoClose: false, lazyEntries: true };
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
    const read = async (): Promise<Buffer> => {
      if (entry.isEncrypted()) throw new BrokenZip(name, "is locked with a password");
      const bytes = await promisify(zip.openReadStream.bind(zip))(entry).then(buffer).catch(damaged);
      return crc32(bytes) === entry.crc32 ? bytes : damaged(`${path} has the wrong checksum`);
    };
    return {
      path: path.normalize(),
      size: entry.uncompressedSize,
      isSpecial: type !== 0 && type !== UNIX_REGULAR,
      read,
    };
  };
  const entries: Entry[] = [];
  await new Promise<void>((resolve, reject) => {
    if (zip.entryCount > MAX_LISTED) throw tooManyEntries(name);
    zip.on("end", resolve).on("error", reject);
    zip.on("entry", (entry: ZipEntry) => {
      entries.push(toEntry(entry));
      zip.readEntry();
    });
    zip.readEntry();
  }).catch((error: unknown) => {
    zip.close();
    damaged(error);
  });
  return { entries: entries.filter(({ path }) => !path.endsWith("/")), close: () => zip.close() };
}

export function tooManyEntries(name: string): Unreadable {
  return new Unreadable(`${name} has more than ${MAX_LISTED.toLocaleString("en")} files and folders.`);
}
