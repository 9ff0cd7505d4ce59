import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { execa } from "execa";
import { afterAll, beforeAll } from "vitest";

interface RunOptions {
  args?: string[];
  nodeArgs?: string[];
  /** What `Math.random` returns, in order. */
  draws?: number[];
}

const SCRIPTED_RANDOM = `if (process.env.DRAWS) {
  const draws = JSON.parse(process.env.DRAWS);
  Math.random = () => {
    if (draws.length === 0) throw new Error("The scripted draws have run out.");
    return draws.shift();
  };
}`;

/** Fixed, so that a failing property fails on every machine. */
export const QUICK = { seed: 1, numRuns: 100 };

/** Bundles a program once for the tests of a file, which then run it as a real process. */
export function program(entry: string, testUrl: string) {
  let folder = "";
  const bundle = () => join(folder, "program.mjs");

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "lab-"));
    await build({
      entryPoints: [fileURLToPath(new URL(entry, testUrl))],
      outfile: bundle(),
      bundle: true,
      platform: "node",
      format: "esm",
      banner: { js: SCRIPTED_RANDOM },
    });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  /** Leaves the input open, for tests that take turns. */
  function start({ args = [], nodeArgs = [], draws }: RunOptions = {}) {
    return execa(process.execPath, [...nodeArgs, bundle(), ...args], {
      env: { DRAWS: draws && JSON.stringify(draws), NO_COLOR: "1" },
      reject: false,
      stripFinalNewline: false,
      timeout: 120_000,
    });
  }

  async function run(input: string | Uint8Array = "", options: RunOptions = {}) {
    const child = start(options);
    child.stdin.end(input);
    const { stdout, stderr, exitCode } = await child;
    return { stdout, stderr, exitCode };
  }

  /** Types the `[[entries]]` of a transcript. Gives what happened beside what the transcript expects. */
  async function replay(transcript: string, options: RunOptions = {}) {
    const typed = /\[\[(.*)\]\]\n/g;
    const input = [...transcript.matchAll(typed)].map((match) => `${match[1]}\n`).join("");
    return { actual: await run(input, options), expected: success(transcript.replace(typed, "")) };
  }

  return { start, run, replay };
}

export function success(stdout: string) {
  return { stdout, stderr: "", exitCode: 0 };
}

export function lines(...texts: string[]): string {
  return texts.map((text) => `${text}\n`).join("");
}

export function readSample(name: string, testUrl: string): string {
  return readFileSync(new URL(name, testUrl), "utf8");
}

/** A draw that selects this index among `count` equally likely choices. */
export function drawFor(index: number, count: number): number {
  return (index + 0.5) / count;
}

/** One draw for each of `count` equally likely choices. */
export function everyDraw(count: number): number[] {
  return Array.from({ length: count }, (_, index) => drawFor(index, count));
}
