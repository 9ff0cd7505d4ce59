import { cpSync } from "node:fs";
import { join } from "node:path";
import { writeCreatingFolders } from "../base/scratch.ts";
import type { SourceFile } from "../base/source-file.ts";
import type { Cell } from "../dialogue/sandbox/sandbox.ts";
import { packageRoot } from "../package-root.ts";

/** What a tool of the user's prints; nothing if it fails. Errors come last, since its launcher may warn first. */
export async function ask(file: string, args: string[]): Promise<string> {
  const { execa } = await import("execa");
  const { failed, stdout, stderr } = await execa(file, args, { reject: false, stdin: "ignore" });
  return failed ? "" : `${stdout}\n${stderr}`;
}

export function shimPath(name: string): string {
  return join(packageRoot, "dist", "shims", name);
}

/** Copies a shim into the cell, since the grader's own folder is out of a sandboxed program's sight. */
export function stageShim(cell: Cell, name: string): string {
  cpSync(shimPath(name), join(cell.folder, name), { recursive: true });
  return join(cell.folder, name);
}

/** Writes the files, as UTF-8, under the cell's src/. */
export function stageSources(cell: Cell, files: SourceFile[]): string {
  const folder = join(cell.folder, "src");
  for (const file of files) writeCreatingFolders(join(folder, file.path), file.text);
  return folder;
}
