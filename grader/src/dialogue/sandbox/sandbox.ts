import { relative } from "node:path";
import type { Limits } from "../../base/limits.ts";

export const SANDBOX_LEVELS = ["bubblewrap", "user", "none"] as const;
export type SandboxLevel = (typeof SANDBOX_LEVELS)[number];

export type Purpose = "build" | "run";

export interface Command {
  file: string;
  args: string[];
  env: Record<string, string>;
  /** The toolchain's files and folders that a sandbox must show. */
  toolchain: string[];
  /** Whether it needs to write to /dev/shm. */
  sharesMemory?: boolean;
  /** A folder that the arguments should name by the way to it, since the command cannot take every letter of a path. */
  relativeFolder?: string;
  /** It reserves far more memory than it uses, so its shim sets the limit, and the grader watches what it uses. */
  limitsItsMemory?: boolean;
  /** Whether its shim can fork the runs; see forks/forker.ts. */
  canFork?: boolean;
  /** Its arguments are set when it starts, so a run that has any cannot be forked. */
  hasFixedArguments?: boolean;
}

/** What one command finds when it starts. */
export interface Surroundings {
  env: Record<string, string>;
  cwd: string;
  /** The run's own folder, as the program knows it. */
  home: string;
  /** Where its files lie on the machine's disk, unless they have a file system of a fixed size. */
  scratch?: string;
  /** Where `home` lies on that disk, if it does. */
  homeOnDisk?: string;
  /** Ends whatever the command left running, and removes its scratch folder. */
  release(): void;
}

/** A command wrapped in its confinement, ready to be spawned once. */
export interface Launch extends Surroundings {
  file: string;
  args: string[];
}

/** How an enclosure keeps runs apart that are forked from one process. */
interface Forking {
  /** Whether such a run can have a working folder on the machine's disk. */
  hasFolders: boolean;
  /** For the process that forks them. */
  confine(command: Command): Launch;
  /** For each run. */
  surround(command: Command, workingFolder?: string): Surroundings;
}

/** One program's place in a sandbox. Its commands can read `folder` and no other program's. */
export interface Enclosure {
  isConfined: boolean;
  folder: string;
  /**
   * A build works in `folder` and may write to its out/; a run works in an empty home of its own.
   * Given a `workingFolder` within that home, the run starts there, and the home lies on the machine's disk.
   */
  confine(command: Command, purpose: Purpose, workingFolder?: string): Launch;
  forking?: Forking;
  /** Present if its commands run as a user who may be barred from a toolchain. */
  canReach?(path: string): boolean;
  close(): void;
}

export interface Sandbox {
  level: SandboxLevel;
  openEnclosure(limits: Limits): Enclosure;
  /** The same sandbox with more paths out of sight, if it is one that can hide them. */
  hiding?(paths: string[]): Sandbox;
}

export function argumentsIn(cwd: string, { args, relativeFolder }: Command): string[] {
  return relativeFolder
    ? args.map((word) => word.replaceAll(relativeFolder, () => relative(cwd, relativeFolder)))
    : args;
}

/** The same on every machine, so that a grade does not depend on where it is computed. */
export function cleanEnvironment(command: Command, home: string): Record<string, string> {
  const { SystemRoot } = process.env;
  const system: Record<string, string> = SystemRoot
    ? { SystemRoot, PATH: `${SystemRoot}\\System32`, TEMP: home, TMP: home, USERPROFILE: home }
    : { PATH: "/usr/bin:/bin", TMPDIR: home };
  return {
    ...system,
    HOME: home,
    LABGRADE_HOME: home,
    USER: "student",
    LANG: "C.UTF-8",
    TZ: "UTC",
    TERM: "xterm",
    ...command.env,
  };
}
