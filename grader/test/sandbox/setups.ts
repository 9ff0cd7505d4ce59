import { chmodSync, chownSync, cpSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { CLI, PLAIN_ENV, REPOSITORY } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { folderWith } from "../support/folders.ts";
import { leftovers } from "../support/leftovers.ts";

const NOBODY = 65534;
const AS_NOBODY = ["/usr/bin/setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"];

/** A course whose one lab expects a line that no program prints, so that the report shows what it did print. */
export const COURSE = {
  "fixtures/course.yaml": "title: Probes",
  "fixtures/probe/lab.yaml": `title: Probe
limits: { memoryMB: 256, outputMB: 1, turnSeconds: 20 }
checks: [{ id: run, title: Runs, kind: behaviour, points: 1, default: true }]`,
  "fixtures/probe/run.txt": "unprinted\n",
  "fixtures/probe/solutions/answer.js": "console.log('the answer');",
};

/** A folder that every user may read, so that only the sandbox stands in the way. */
export function openFolder(files, mode = 0o755) {
  const folder = folderWith(files);
  chmodSync(folder, mode);
  return folder;
}

/** The checkout, and Node itself, may lie in root's home. */
let copied: string[] | undefined;
function graderForNobody() {
  if (copied) return copied;
  leftovers.push(() => {
    copied = undefined;
  });
  const folder = openFolder({ "package.json": '{ "type": "module" }' });
  cpSync(join(REPOSITORY, "grader", "dist"), join(folder, "dist"), { recursive: true });
  // pnpm keeps each package beside its native part.
  for (const name of ["esbuild", "@ast-grep/napi"]) {
    const manifest = realpathSync(createRequire(import.meta.url).resolve(`${name}/package.json`));
    const packages = join(manifest, "..", ...name.split("/").map(() => ".."));
    cpSync(packages, join(folder, "node_modules"), { recursive: true, dereference: true });
  }
  const node = process.execPath.startsWith(homedir()) ? join(folder, "node") : process.execPath;
  if (node !== process.execPath) cpSync(process.execPath, node);
  copied = [...AS_NOBODY, node, join(folder, "dist", "cli.js")];
  return copied;
}

const asRootOrNot = () => [process.execPath, CLI];
const asOrdinaryUser = () => (process.getuid() === 0 ? graderForNobody() : asRootOrNot());

export const NO_SANDBOX = { level: "none", grader: asRootOrNot };
export const AS_ROOT = {
  name: "bubblewrap as root",
  level: "bubblewrap",
  needs: ["bubblewrap", "root"],
  grader: asRootOrNot,
};
export const AS_ORDINARY_USER = {
  name: "bubblewrap as an ordinary user",
  level: "bubblewrap",
  needs: ["bubblewrap"],
  grader: asOrdinaryUser,
};
export const USER = { name: "--sandbox user", level: "user", needs: ["root"], grader: asRootOrNot };
export const SETUPS = [AS_ROOT, AS_ORDINARY_USER, USER];

export const courseFor = (setup) => openFolder(COURSE, setup.level === "user" ? 0o700 : 0o755);

function callOf(setup, submission, course = courseFor(setup)) {
  const reportFile = join(folderWith({}), "report.json");
  if (process.getuid?.() === 0) chownSync(dirname(reportFile), NOBODY, NOBODY);
  const path = typeof submission === "string" ? submission : openFolder(submission);
  const flags = ["--submission", path, "--sandbox", setup.level, "--report", `json=${reportFile}`];
  return { args: ["probe", "--course", course, ...flags], reportFile };
}

/** Starts the grader on a submission, which is a path or files. */
export function startGrader(setup, submission, { course, env = {} } = {}) {
  const { args, reportFile } = callOf(setup, submission, course);
  const [file, ...first] = setup.grader();
  const options = { cwd: "/", reject: false, extendEnv: false, env: { ...PLAIN_ENV, ...env } };
  return { grader: execa(file, [...first, ...args], options), reportFile };
}

function startHere(setup, submission, { course }) {
  const { args, reportFile } = callOf(setup, submission, course);
  return { grader: labgradeIn(undefined, args), reportFile };
}

/** Returns the lab's report, its check's message, and what the program printed. */
export async function probe(setup, submission, options = {}) {
  // The sandbox is as real either way. Only another user, Node or environment takes another process.
  const start = setup.grader === asRootOrNot && !options.env ? startHere : startGrader;
  const { grader, reportFile } = start(setup, submission, options);
  const { exitCode, stderr } = await grader;
  if (stderr) throw new Error(stderr);
  const [lab] = JSON.parse(readFileSync(reportFile, "utf8")).labs;
  const [{ message, findings }] = lab.checks;
  const printed = findings?.[0].dialogue
    ?.map((line) => line.printed)
    .join("\n")
    .trim();
  return { exitCode, lab, message: lab.message ?? message, printed };
}

/** A program that tries each expression, and prints the names of those that gave something. */
export function trying(attempts) {
  const tries = Object.entries(attempts).map(([name, code]) => `["${name}", async () => ${code}]`);
  return `const fs = require("fs");
    const write = (path) => (fs.writeFileSync(path, "x"), true);
    (async () => {
      const succeeded = [];
      for (const [name, attempt] of [${tries}]) if (await attempt().catch(() => false)) succeeded.push(name);
      console.log("did", ...succeeded);
      process.exit();
    })();`;
}

export const reading = (...path) => `fs.readFileSync(${JSON.stringify(join(...path))}).length > 0`;
export const writing = (...path) => `write(${JSON.stringify(join(...path))})`;
