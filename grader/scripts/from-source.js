// Runs the grader in a checkout, after building it if its sources are newer than the last build.
import { readdirSync, statSync } from "node:fs";

/** @param {string} path */
function modified(path) {
  return statSync(new URL(`../${path}`, import.meta.url), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const built = modified("dist/cli.js");
const sources = readdirSync(new URL("../src", import.meta.url), { recursive: true }).map(
  (name) => `src/${name}`,
);
if (["package.json", ...sources].some((path) => modified(path) > built)) await import("./build.js");
await import(new URL("../dist/cli.js", import.meta.url).href);
