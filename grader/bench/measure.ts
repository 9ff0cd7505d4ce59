import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeCreatingFolders } from "../src/base/files.ts";
import { scratchFolder } from "../src/base/scratch.ts";
import { cleanEnvironment } from "../src/dialogue/sandbox/sandbox.ts";
import { packageRoot } from "../src/package-root.ts";

export const REPOSITORY: string = join(packageRoot, "..");
export const CLI: string = join(packageRoot, "dist", "cli.js");

const CLEAN = cleanEnvironment({ file: "", args: [], env: {}, toolchain: [] }, scratchFolder());
/** The grader finds its toolchains on the PATH. Nothing else of the user's environment may slow either side. */
export const GRADER_ENV: Record<string, string> = { ...CLEAN, PATH: process.env.PATH ?? "" };

export interface RunOptions {
  input?: string;
  cwd?: string;
  env?: Record<string, string>;
  /** The exit status that shows that the work was really done. */
  status?: number;
}

export function run(
  file: string,
  args: string[],
  { env = CLEAN, status, ...options }: RunOptions = {},
): void {
  const result = spawnSync(file, args, { env, maxBuffer: 2 ** 28, ...options });
  if (!result.error && (status === undefined || result.status === status)) return;
  throw new Error(
    `${file} ${args.join(" ")} ended with ${result.error ?? result.status}:\n${result.stdout}${result.stderr}`,
  );
}

export function labgrade(args: string[], options: RunOptions = {}): void {
  run(process.execPath, [CLI, ...args], { cwd: REPOSITORY, env: GRADER_ENV, status: 0, ...options });
}

/** The most memory that the grader's own process held, in MB. */
export function peakMemory(args: string[]): number {
  const [probe, answer] = ["probe.cjs", "peak"].map((name) => join(scratchFolder(), name)) as [
    string,
    string,
  ];
  const report = `require("fs").writeFileSync(${JSON.stringify(answer)}, String(process.resourceUsage().maxRSS))`;
  writeCreatingFolders(probe, `process.on("exit", () => ${report});`);
  labgrade(args, { env: { ...GRADER_ENV, NODE_OPTIONS: `-r ${JSON.stringify(probe)}` } });
  return Number(readFileSync(answer, "utf8")) / 1024;
}

/** Each job's median time in seconds. The jobs take turns, so that a change in the machine's load hits them alike. */
export async function medians<Name extends string>(
  rounds: number,
  jobs: Record<Name, () => unknown>,
): Promise<Record<Name, number>> {
  const times = Object.entries<() => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    seconds: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { job, seconds } of times) {
      const began = performance.now();
      await job();
      seconds.push((performance.now() - began) / 1000);
    }
  }
  const middles = times.map(({ name, seconds }) => [name, seconds.sort((a, b) => a - b)[rounds >> 1]]);
  return Object.fromEntries(middles);
}

/** Prints a row of the results, as Markdown. */
export function show(
  work: string,
  measured: number,
  baseline?: [name: string, value: number],
  unit: string = "s",
): void {
  const figure = (value: number): string =>
    `${value.toFixed(unit === "s" ? 2 + Number(value < 0.1) : 0)} ${unit}`;
  const comparison = baseline
    ? [
        `${baseline[0]} ${figure(baseline[1])}`,
        (measured / baseline[1]).toFixed(measured < baseline[1] / 10 ? 3 : 2),
      ]
    : ["", ""];
  console.log(`| ${[work, figure(measured), ...comparison].join(" | ")} |`);
}
