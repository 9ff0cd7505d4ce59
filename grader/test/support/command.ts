// Runs a command in the test's process, which saves the start of a grader and of its judges.
import { format } from "node:util";
import { CommanderError } from "commander";
import { vi } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { stop } from "../../src/cli/stop.ts";
import { PLAIN_ENV } from "./cli.ts";

let previous: Promise<unknown> = Promise.resolve();

/**
 * Gives the output and exit status of `labgrade` in this course. Paths must be absolute. A test of the environment,
 * of signals, or of what happens at the exit needs a real process.
 */
export function labgradeIn(course, args) {
  // The process has one stdout, so commands take turns.
  const result = previous.then(() => capture(() => createProgram(course).parseAsync(args, { from: "user" })));
  previous = result.catch(() => {});
  return result;
}

async function capture(command) {
  const printed = { stdout: "", stderr: "" };
  const print = (stream, text) => {
    printed[stream] += text;
    return true;
  };
  const exit = (status) => {
    process.exitCode = status;
  };
  const spies = [
    vi.spyOn(console, "log").mockImplementation((...values) => print("stdout", `${format(...values)}\n`)),
    vi.spyOn(console, "error").mockImplementation((...values) => print("stderr", `${format(...values)}\n`)),
    vi.spyOn(process.stdout, "write").mockImplementation((text) => print("stdout", text)),
    vi.spyOn(process.stderr, "write").mockImplementation((text) => print("stderr", text)),
    vi.spyOn(process, "exit").mockImplementation(exit),
  ];
  for (const name of Object.keys(process.env)) if (!(name in PLAIN_ENV)) vi.stubEnv(name, undefined);
  const ownStatus = process.exitCode;
  exit(0);
  try {
    await command().catch((error) => {
      // Only main.ts knows the status for these.
      if (error instanceof CommanderError) throw new Error(`The call is wrong: ${printed.stderr}`);
      stop(error);
    });
    // As execa gives them.
    const [stdout, stderr] = [printed.stdout, printed.stderr].map((text) => text.replace(/\n$/, ""));
    return { exitCode: process.exitCode, stdout, stderr };
  } finally {
    exit(ownStatus);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
