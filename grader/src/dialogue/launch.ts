import type { Case } from "./case.ts";
import type { Program } from "./program.ts";
import type { ShimSettings } from "./protocol.ts";
import type { Launch } from "./sandbox/sandbox.ts";
import { filesFor, layOut } from "./working-folder.ts";

/** The confined command for one case, with its files in place. `clockStart` is in seconds since 1970. */
export function launchOf(program: Program, given: Case, clockStart: number): Launch {
  const built = given.makesCalls ? program.callsCommand : program.command;
  if (!built) throw new Error("The program was not built for calls.");
  const settings: ShimSettings = {
    LABGRADE_SEED: String(given.seed),
    LABGRADE_CLOCK: String(clockStart),
    LABGRADE_INPUT: program.terminal ? "terminal" : "pipe",
    ...(given.ignoresStderr && { LABGRADE_STDERR: "apart" }),
  };
  const command = {
    ...built,
    args: [...built.args, ...(given.arguments ?? [])],
    env: { ...built.env, ...settings },
  };

  const files = filesFor(program, given);
  if (files.length === 0 && !given.writes) return program.enclosure.confine(command, "run");
  const launch = program.enclosure.confine(command, "run", program.data.folder);
  try {
    layOut(launch.homeOnDisk as string, program.data.folder, files);
  } catch (error) {
    launch.release();
    throw error;
  }
  return launch;
}
