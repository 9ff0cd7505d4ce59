import { chmodSync, chownSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { removeFolder, scratchFolder } from "../../base/scratch.ts";
import { killQuietly } from "../process.ts";
import { asUser, borrowId, cellFolder, returnId, withinLimits } from "./privileges.ts";
import { type Cell, cleanEnvironment, type Sandbox } from "./sandbox.ts";

/** For containers, which rarely allow namespaces: each run belongs to a user who owns nothing else. */
export const userSandbox: Sandbox = {
  level: "user",
  openCell(limits): Cell {
    const group = borrowId();
    const folder = cellFolder(group);
    return {
      isConfined: true,
      folder,
      confine(command, purpose) {
        const user = borrowId();
        const home = scratchFolder();
        chownSync(home, user, group);
        if (purpose === "run") chmodSync(join(folder, "out"), 0o750);
        const [file = "", ...args] = [...asUser(user, group), ...withinLimits(limits), command.file];
        return {
          file,
          args: [...args, ...command.args],
          env: cleanEnvironment(command, home),
          cwd: purpose === "build" ? folder : home,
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
