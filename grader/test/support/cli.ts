import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect } from "vitest";
import { folderWith } from "./folders.ts";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const CLI = join(REPOSITORY, "grader", "dist", "cli.js");

/** The tests may run under pnpm or on GitHub, and the grader must not take that for its user's doing. */
export const PLAIN_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(?:p?npm_|INIT_CWD|GITHUB_|LABGRADE_)/i.test(name)),
);

/** Runs the built grader as a user would. */
export function labgrade(args, { env = {}, ...options } = {}) {
  return execa(process.execPath, [CLI, ...args], {
    reject: false,
    all: true,
    extendEnv: false,
    env: { ...PLAIN_ENV, ...env },
    ...options,
  });
}

/** Grades, and returns the process's result with the JSON report and its first lab. */
export async function grade(args, options) {
  const file = join(folderWith({}), "report.json");
  const result = await labgrade([...args, "--report", `json=${file}`], options);
  const report = JSON.parse(readFileSync(file, "utf8"));
  return { ...result, report, lab: report.labs[0] };
}

/** The ids of a lab's failed checks, of one kind or of all. */
export function failed(lab, kind) {
  return lab.checks
    .filter((check) => check.status === "failed" && (kind ?? check.kind) === check.kind)
    .map(({ id }) => id);
}

/** The ids of the checks that fail, in a course of one lab. */
export async function failures(cwd: string, ...args: string[]): Promise<string[]> {
  const { lab, all } = await grade(args, { cwd });
  expect(lab.status, all).toBe("graded");
  return failed(lab);
}
