import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../base/errors.ts";
import { remove, writeCreatingFolders } from "../../base/files.ts";
import { readText } from "../../base/text.ts";
import { zipOf } from "../../base/zip.ts";
import { type Files, writeFiles } from "../files.ts";
import type { Platform } from "./platforms.ts";

/** Tells an earlier bundle from a course, whose folders have the same names. */
const MARK_FILE = "labgrade-bundle.txt";
const COPIED_FOLDERS = ["fixtures", "grader", "packages"];
const [PLAIN_FILE, EXECUTABLE_FILE] = [0o100644, 0o100755];

export async function writeZip(file: string, files: Files, force: boolean): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!/\.zip$/i.test(file) || existing?.isDirectory())
    throw new UsageError(`This bundle is a zip file, so name one such as autograder.zip, not "${file}".`);
  if (existing && !force) throw new UsageError(`${file} already exists. Add --force to replace it.`);

  const zip = await zipOf([...files].map(([path, content]) => [path, content, modeOf(content)]));
  writeCreatingFolders(file, zip);
}

/** The platform runs a bundle's scripts directly. */
function modeOf(content: string | Buffer): number {
  return content.indexOf("#!") === 0 ? EXECUTABLE_FILE : PLAIN_FILE;
}

export function writeFolder(folder: string, files: Files, platform: Platform, force: boolean): void {
  const mark = `"labgrade bundle ${platform} --force" replaces these folders whole: ${COPIED_FOLDERS.join(", ")}.\n`;
  if (!isVacant(folder)) {
    const markFile = join(folder, MARK_FILE);
    if (!existsSync(markFile) || !readText(markFile).includes(`bundle ${platform} `))
      throw new UsageError(
        `${folder} holds something other than a ${platform} bundle. Name a new or empty folder.`,
      );
    if (!force) throw new UsageError(`${folder} already holds a bundle. Add --force to replace it.`);
    // A fixture that has since been hidden must not stay behind.
    for (const name of COPIED_FOLDERS) remove(join(folder, name));
  }
  writeFiles(folder, new Map([[MARK_FILE, mark], ...files]));
}

/** A fresh clone of an empty repository counts as empty. */
function isVacant(folder: string): boolean {
  if (!existsSync(folder)) return true;
  return statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === ".git");
}
