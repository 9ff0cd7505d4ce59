import { chmodSync, chownSync, constants, copyFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { once } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { removeFolder, scratchFolder } from "../../base/scratch.ts";
import { killQuietly } from "../process.ts";
import { asUser, borrowId, enclosureFolder, returnId, sharing, withinLimits } from "./privileges.ts";
import { cleanEnvironment, type Enclosure, type Sandbox } from "./sandbox.ts";

/** For containers, which rarely allow namespaces: each run belongs to a user who owns nothing else. */
export const userSandbox: Sandbox = {
  level: "user",
  openEnclosure(limits): Enclosure {
    const group = borrowId();
    const folder = enclosureFolder(group);
    const share = sharing(folder);
    return {
      isConfined: true,
      folder,
      canReach: isOpenToAll,
      confine(command, purpose, workingFolder = ".") {
        share(purpose);
        const executable = command.file.startsWith(folder) ? command.file : runnable(command.file);
        const user = borrowId();
        const home = scratchFolder();
        chownSync(home, user, group);
        // A program may be built again once its runs are over.
        chmodSync(join(folder, "out"), purpose === "run" ? 0o750 : 0o770);
        const [file = "", ...args] = [...asUser(user, group), ...withinLimits(limits, command), executable];
        return {
          file,
          args: [...args, ...command.args],
          env: cleanEnvironment(command, home),
          cwd: purpose === "build" ? folder : join(home, workingFolder),
          home,
          scratch: home,
          homeOnDisk: home,
          release() {
            endProcessesOf(user);
            removeFolder(home);
            returnId(user);
          },
        };
      },
      close() {
        removeFolder(folder);
        returnId(group);
      },
    };
  },
};

/** Whether a user who owns nothing and is in no group may enter or run this. */
function isOpenToAll(path: string): boolean {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  return (mode & constants.S_IXOTH) !== 0 && (dirname(path) === path || isOpenToAll(dirname(path)));
}

/** Version managers keep Node under /root. It is a single file, so a copy serves. */
const publicNode = once((): string => {
  const folder = scratchFolder();
  const copy = join(folder, "node");
  copyFileSync(process.execPath, copy);
  for (const path of [folder, copy]) chmodSync(path, 0o755);
  return copy;
});

function runnable(file: string): string {
  if (isOpenToAll(file)) return file;
  if (file === process.execPath) return publicNode();
  throw new UsageError(
    `With --sandbox user, programs run as a user who may not run ${file}. ` +
      "Install it for all users, for example with the system's package manager.",
  );
}

/** A process can leave its group, but not its user. Repeats until a pass finds nobody new, as they may be forking. */
function endProcessesOf(user: number): void {
  const ended = new Set<string>();
  for (;;) {
    const found = readdirSync("/proc").filter(
      (pid) =>
        /^\d+$/.test(pid) &&
        !ended.has(pid) &&
        statSync(`/proc/${pid}`, { throwIfNoEntry: false })?.uid === user,
    );
    if (found.length === 0) return;
    for (const pid of found) {
      killQuietly(Number(pid));
      ended.add(pid);
    }
  }
}
