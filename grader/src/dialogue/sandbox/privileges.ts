import { chmodSync, chownSync, lstatSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { once, range, sum } from "../../base/collections.ts";
import { type Limits, MEGABYTE } from "../../base/limits.ts";
import { scratchFolder } from "../../base/scratch.ts";
import type { Command, Purpose } from "./sandbox.ts";

export const isRoot: boolean = process.getuid?.() === 0;

const IDS_PER_GRADER = 256;
export const SCRATCH_MB = 64;
export const PRLIMIT = "/usr/bin/prlimit";

/** Ids that no account has. A container may map only 65,536, and then systemd's range for passing users serves. */
const freeIds = once((): number[] => {
  const mapped = Number(readFileSync("/proc/self/uid_map", "utf8").trim().split(/\s+/)[2]);
  const first =
    mapped > 2 ** 31 ? 2 ** 30 + process.pid * IDS_PER_GRADER : 61184 + (process.pid % 16) * IDS_PER_GRADER;
  return range(first, first + IDS_PER_GRADER - 1);
});

/** Each run gets a user of its own, because the limit on processes counts per user. */
export function borrowId(): number {
  const id = freeIds().shift();
  if (id === undefined) throw new Error("Too many programs are in the sandbox at once.");
  return id;
}

export function returnId(id: number): void {
  freeIds().push(id);
}

/** An enclosure's folder. Given a group, only that group can read it and write to its out/. */
export function enclosureFolder(group: number | undefined): string {
  const folder = scratchFolder();
  const out = join(folder, "out");
  mkdirSync(out);
  if (group === undefined) return folder;
  chownSync(folder, 0, group);
  chownSync(out, 0, group);
  chmodSync(folder, 0o750);
  chmodSync(out, 0o770);
  return folder;
}

/**
 * Returns the function to call before each of an enclosure's commands. It lets the command's user read what has been
 * staged or built there, whatever the grader's umask. The enclosure's own folder keeps everyone else out.
 */
export function sharing(folder: string): (purpose: Purpose) => void {
  let isShared = false;
  return (purpose) => {
    if (isRoot && (purpose === "build" || !isShared)) letOthersRead(folder);
    isShared = purpose === "run";
  };
}

function letOthersRead(folder: string): void {
  for (const name of readdirSync(folder)) {
    const stats = lstatSync(join(folder, name));
    if (stats.isFile()) chmodSync(join(folder, name), stats.mode | 0o444);
    if (!stats.isDirectory()) continue;
    chmodSync(join(folder, name), stats.mode | 0o555);
    letOthersRead(join(folder, name));
  }
}

/** The words that go before a command to run it as a user with no rights. */
export function asUser(user: number, group: number): string[] {
  const identity = [`--reuid=${user}`, `--regid=${group}`, "--clear-groups"];
  return ["/usr/bin/setpriv", ...identity, "--inh-caps=-all", "--no-new-privs", "--pdeathsig=KILL", "--"];
}

/** The words that go before a command to limit it. The data limit bounds memory where an address limit breaks V8 and the JVM. */
export function withinLimits(
  limits: Limits,
  { file, limitsItsMemory }: Command,
  { hasOwnUser } = { hasOwnUser: true },
): string[] {
  const reserved = file === process.execPath ? nodeCodeRange() : 0;
  return [
    PRLIMIT,
    ...(limitsItsMemory ? [] : [`--data=${limits.memoryMB * MEGABYTE + reserved}`]),
    ...(hasOwnUser ? [`--nproc=${limits.processes}`] : []),
    `--fsize=${SCRATCH_MB * MEGABYTE}`,
    "--core=0",
    "--",
  ];
}

/** Newer versions of Node reserve a large writable range for compiled code. It counts as data, though it stays empty. */
const nodeCodeRange = once((): number => {
  const ranges = [...readFileSync("/proc/self/maps", "utf8").matchAll(/^(\w+)-(\w+) rwxp/gm)];
  return sum(ranges.map(([, start, end]) => Number(`0x${end}`) - Number(`0x${start}`)));
});
