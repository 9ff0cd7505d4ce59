import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";

const ASK = `const fs = require("node:fs");
const ask = (prompt) => { process.stdout.write(prompt); const line = Buffer.alloc(99); return line.toString("utf8", 0, fs.readSync(0, line)).trim(); };
const pick = (...texts) => texts[Math.floor(Math.random() * texts.length)];
`;
const courseWith = (files) =>
  folderWith({
    "fixtures/course.yaml": "",
    "fixtures/toy/lab.yaml":
      "title: Toy\nchecks:\n  - { id: text, title: Text, kind: format, points: 1, default: true }\n",
    ...files,
  });
export const toy = (code, files = {}) => courseWith({ "packages/toy/src/cli.js": ASK + code, ...files });

/** A recording starts its program some seventy times, and Python starts in half the time of Node. */
export const pythonToy = (code, files = {}) => courseWith({ "packages/toy/src/cli.py": code, ...files });

export const saved = (cwd, name, lab = "toy") => readFileSync(join(cwd, "fixtures", lab, name), "utf8");

export function copyOf(lab) {
  const cwd = folderWith({ "fixtures/course.yaml": "libraries: [console]\n" });
  for (const path of [`fixtures/${lab}`, "fixtures/common", `packages/${lab}`, "packages/console"]) {
    cpSync(join(REPOSITORY, path), join(cwd, path), {
      recursive: true,
      filter: (file) => !/node_modules|solutions/.test(file),
    });
  }
  return cwd;
}
