import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { once } from "./collections.ts";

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
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Windows keeps a folder locked for a while after its process has died. Litter must not cost a grade.
  }
}

export function writeCreatingFolders(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
