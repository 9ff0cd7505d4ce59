#!/usr/bin/env node
// The package's command. In a checkout it first builds the grader, if the sources are newer than the last build.
import { existsSync, readdirSync, statSync } from "node:fs";

/** @param {string} path */
const inPackage = (path) => new URL(`../${path}`, import.meta.url);
/** @param {string} path */
const modified = (path) => statSync(inPackage(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (existsSync(inPackage("scripts/build.js"))) {
  const built = modified("dist/files.json");
  const sources = readdirSync(inPackage("src"), { recursive: true }).map((name) => `src/${name}`);
  if (["package.json", ...sources].some((path) => modified(path) > built)) await import("./build.js");
}
await import(inPackage("dist/cli.js").href);
