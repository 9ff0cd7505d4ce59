import { join } from "node:path";
import { copy, writeCreatingFolders } from "../base/files.ts";
import type { Enclosure } from "../dialogue/sandbox/sandbox.ts";
import { packageRoot } from "../package-root.ts";

/**
 * What a tool of the user's prints; nothing if it fails. Errors come last, since its launcher may warn first.
 * On Windows the call may go through cmd.exe, which takes no line break in an argument.
 */
export async function ask(file: string, args: string[]): Promise<string> {
  const { execa } = await import("execa");
  const { failed, stdout, stderr } = await execa(file, args, { reject: false, stdin: "ignore" });
  return failed ? "" : `${stdout}\n${stderr}`;
}

/** Versions such as "17" or "3.11". Nothing is older than no version at all. */
export function isOlder(version: string, than: string | undefined): boolean {
  return than !== undefined && version.localeCompare(than, "en", { numeric: true }) < 0;
}

export function shimPath(name: string): string {
  return join(packageRoot, "dist", "shims", name);
}

/** Copies a shim into the enclosure, since the grader's own folder is out of a sandboxed program's sight. */
export function stageShim(enclosure: Enclosure, name: string): string {
  copy(shimPath(name), join(enclosure.folder, name));
  return join(enclosure.folder, name);
}

/** Writes the files under the enclosure's src/. */
export function stageSources(
  enclosure: Enclosure,
  files: { path: string; text: string | Uint8Array }[],
): string {
  const folder = join(enclosure.folder, "src");
  for (const file of files) writeCreatingFolders(join(folder, file.path), file.text);
  return folder;
}

/** javac's own limit. */
export const MAX_COMPILE_ERRORS = 100;
