import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "../../base/limits.ts";
import { SCRATCH_MB } from "./privileges.ts";

/** Even an empty file takes room, and counting it keeps the walk short. */
const LEAST_FILE_BYTES = 8192;

/** Whether a run has written more than its share to a folder that the system sets no limit on. */
export function isOverfull(folder: string): boolean {
  let room = SCRATCH_MB * MEGABYTE;
  const folders = [folder];
  try {
    for (const parent of folders) {
      for (const name of readdirSync(parent)) {
        const stats = lstatSync(join(parent, name));
        room -= Math.max(stats.size, LEAST_FILE_BYTES);
        if (room < 0) return true;
        if (stats.isDirectory()) folders.push(join(parent, name));
      }
    }
  } catch {
    // The program has just removed something. The next look will tell.
  }
  return false;
}
