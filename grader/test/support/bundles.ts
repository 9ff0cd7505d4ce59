import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { openZip } from "../../src/submission/entries.ts";
import { PLAIN_ENV } from "./cli.ts";
import { labgradeIn } from "./command.ts";
import { folderWith, writeFiles } from "./folders.ts";

export async function unzipped(file) {
  const { entries, close } = await openZip(file, file);
  const files = await Promise.all(entries.map(async ({ path, read }) => [path, await read()]));
  close();
  return Object.fromEntries(files);
}

/** Makes a bundle, and returns the folder that holds its files. */
export async function bundle(platform, course, args = [], folder = folderWith({})) {
  const path = platform === "gradescope" ? join(folderWith({}), "autograder.zip") : folder;
  const { exitCode, stderr } = await labgradeIn(course, ["bundle", platform, path, ...args]);
  expect([exitCode, stderr]).toEqual([0, ""]);
  return platform === "gradescope" ? writeFiles(folder, await unzipped(path)) : folder;
}

export function run(file, args, { env = {}, ...options } = {}) {
  return execa(file, args, {
    reject: false,
    all: true,
    stdin: "ignore",
    extendEnv: false,
    env: { ...PLAIN_ENV, ...env },
    ...options,
  });
}

/** A PATH on which these shell scripts stand in for the commands of their names. */
export function pathWith(scripts) {
  const folder = folderWith({});
  for (const [name, script] of Object.entries(scripts)) {
    writeFiles(folder, { [name]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(folder, name), 0o755);
  }
  return folder + delimiter + process.env.PATH;
}
