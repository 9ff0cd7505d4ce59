// Node 22.18 to 24.14 crash in cpSync and rmSync, or do nothing, under a Windows path such as C:\Users\José.
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

export function writeCreatingFolders(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** Copies a file, or a folder with all that is in it. */
export function copy(from: string, to: string): void {
  if (!lstatSync(from).isDirectory()) writeCreatingFolders(to, readFileSync(from));
  else for (const name of readdirSync(from)) copy(join(from, name), join(to, name));
}

/** Removes a file, or a folder with all that is in it, if it is there. Links are not followed. */
export function remove(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } else if (stats) {
    unlinkSync(path);
  }
}
