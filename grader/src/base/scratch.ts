import { chmodSync, mkdtempSync, realpathSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { once } from "./collections.ts";
import { UsageError } from "./errors.ts";
import { remove } from "./files.ts";

const LEAST_ROOM_BYTES = 64 * 1024;

const scratchRoot = once(() => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "labgrade-")));
  // A sandbox's user may pass through to its own folder, but not list the others.
  chmodSync(root, 0o711);
  onExit(() => removeFolder(root), { alwaysLast: true });
  return root;
});

/** A new private folder, gone at the latest when the grader exits. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratchRoot(), "w"));
}

export function removeFolder(folder: string): void {
  try {
    remove(folder);
  } catch {
    // Windows keeps a folder locked for a while after its process has died. Litter must not cost a grade.
  }
}

/** On a full disk, compilers and programs fail in ways that look like the student's mistakes. */
export function requireRoom(): void {
  const { blocks, bavail, bsize, files, ffree } = statfsSync(scratchRoot());
  if ((blocks > 0 && bavail * bsize < LEAST_ROOM_BYTES) || (files > 0 && ffree === 0)) throw diskIsFull();
}

export function diskIsFull(): UsageError {
  return new UsageError("The disk that holds the temporary folder is full. Make room, and grade again.");
}
