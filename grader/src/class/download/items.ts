import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { remember } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { type Entry, fileEntry, folderEntries, openZip, Unreadable } from "../../submission/entries.ts";

/** A file or a folder of the class's download, whether that is on disk or in a zip. */
export interface Item {
  name: string;
  isFolder: boolean;
  /** The file itself, or all the files under the folder. */
  entries(): Entry[];
  children(): Item[];
}

const SYSTEM_LITTER = /^(?:\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i;

export async function openItems(path: string): Promise<{ items: Item[]; isZip: boolean; close(): void }> {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder ${path}.`);
  if (statSync(path).isDirectory()) return { items: itemsOnDisk(path), isZip: false, close: () => {} };
  const zip = await openZip(path, path).catch((error: unknown) => {
    throw error instanceof Unreadable ? new UsageError(`${error.message} Download it again.`) : error;
  });
  return { items: itemsAmong(zip.entries), isZip: true, close: zip.close };
}

function itemsOnDisk(folder: string): Item[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !SYSTEM_LITTER.test(name))
    .map((item) => {
      const [path, name, isFolder] = [join(folder, item.name), item.name.normalize(), item.isDirectory()];
      return {
        name,
        isFolder,
        entries: () => (isFolder ? folderEntries(path) : [fileEntry(path, name)]),
        children: () => (isFolder ? itemsOnDisk(path) : []),
      };
    });
}

function itemsAmong(entries: Entry[]): Item[] {
  const files: Item[] = [];
  const folders = new Map<string, Entry[]>();
  for (const entry of entries) {
    const [, folder, path = ""] = /^(?:\.?\/)*(?:([^/]+)\/)?(.*)$/s.exec(entry.path) ?? [];
    if (folder) remember(folders, folder, () => []).push({ ...entry, path });
    else files.push({ name: path, isFolder: false, entries: () => [{ ...entry, path }], children: () => [] });
  }
  const asItem = ([name, inside]: [string, Entry[]]): Item => ({
    name,
    isFolder: true,
    entries: () => inside,
    children: () => itemsAmong(inside),
  });
  return [...files, ...[...folders].map(asItem)].filter(({ name }) => !SYSTEM_LITTER.test(name));
}
