import type { Case } from "./case.ts";
import type { Forker } from "./forks/forker.ts";
import { type Running, startProcess } from "./process.ts";
import type { Program } from "./program.ts";
import type { ShimSettings } from "./protocol.ts";
import type { Command, Surroundings } from "./sandbox/sandbox.ts";
import { filesFor, layOut } from "./working-folder.ts";

/** Starts the process for one case, confined and with its files in place. `clockStart` is in seconds since 1970. */
export function launch(
  program: Program,
  given: Case,
  clockStart: number,
  forker?: Forker,
): { surroundings: Surroundings; running: Running } {
  const { enclosure, data } = program;
  const command = commandFor(program, given, clockStart);
  const folder = needsFolder(program, given) ? data.folder : undefined;
  const furnished = <Given extends Surroundings>(surroundings: Given): Given => {
    try {
      if (folder !== undefined) layOut(surroundings.homeOnDisk as string, folder, filesFor(program, given));
      return surroundings;
    } catch (error) {
      surroundings.release();
      throw error;
    }
  };
  if (forker?.isAlive && enclosure.forking) {
    const surroundings = furnished(enclosure.forking.surround(command, folder));
    return { surroundings, running: forker.start(given.arguments ?? [], surroundings) };
  }
  const confined = furnished(enclosure.confine(command, "run", folder));
  return { surroundings: confined, running: startProcess(confined) };
}

export function commandFor(program: Program, given: Case, clockStart: number): Command {
  const built = given.makesCalls ? program.callsCommand : program.command;
  if (!built) throw new Error("The program was not built for calls.");
  const settings: ShimSettings = {
    LABGRADE_SEED: String(given.seed),
    LABGRADE_CLOCK: String(clockStart),
    LABGRADE_INPUT: program.terminal ? "terminal" : "pipe",
    ...(given.ignoresStderr && { LABGRADE_STDERR: "apart" }),
  };
  return { ...built, args: [...built.args, ...(given.arguments ?? [])], env: { ...built.env, ...settings } };
}

/** Whether the grader has to reach the run's working folder, to put files there or to read them. */
export function needsFolder(program: Program, given: Case): boolean {
  return given.writes !== undefined || filesFor(program, given).length > 0;
}
