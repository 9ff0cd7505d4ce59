import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { leftovers } from "./leftovers.ts";

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A new folder with these files, by path. It is removed after the test file. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "labgrade-test-")));
  leftovers.push(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

export function edit(folder: string, path: string, from: string, to: string): void {
  const text = readFileSync(join(folder, path), "utf8");
  expect(text).toContain(from);
  writeFiles(folder, { [path]: text.replace(from, to) });
}
