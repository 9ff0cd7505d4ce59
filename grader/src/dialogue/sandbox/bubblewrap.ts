import { chmodSync, mkdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { MEGABYTE } from "../../base/limits.ts";
import { removeFolder, scratchFolder } from "../../base/scratch.ts";
import { readOnlyView } from "./mounts.ts";
import {
  asUser,
  borrowId,
  enclosureFolder,
  isRoot,
  returnId,
  SCRATCH_MB,
  sharing,
  withinLimits,
} from "./privileges.ts";
import {
  type Command,
  cleanEnvironment,
  type Enclosure,
  type Launch,
  type Purpose,
  type Sandbox,
} from "./sandbox.ts";

const HOME = "/tmp/work";
const NAMESPACES = ["ipc", "pid", "net", "uts", "cgroup-try"].map((name) => `--unshare-${name}`);

// The limit on processes ignores root, even in a user namespace. So root keeps just enough to become someone else.
const IDENTITY = isRoot
  ? ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
  : ["--cap-drop", "ALL", "--unshare-user"];

export interface Bwrap {
  file: string;
  /** Before 0.7 it cannot limit the size of a file system in memory. */
  hasSize: boolean;
}

/** `secrets` are paths that must stay out of sight even if they lie inside /usr or a toolchain. */
export function bubblewrap(bwrap: Bwrap, secrets: string[]): Sandbox {
  const hidden = [...secrets, homedir(), tmpdir()];
  return {
    level: "bubblewrap",
    hiding: (paths) => bubblewrap(bwrap, [...secrets, ...paths]),
    openEnclosure(limits): Enclosure {
      const group = isRoot ? borrowId() : undefined;
      const folder = enclosureFolder(group);
      const out = join(folder, "out");
      const share = sharing(folder);
      const confine = (
        command: Command,
        purpose: Purpose,
        workingFolder?: string,
        isForker: boolean = false,
      ): Launch => {
        share(purpose);
        const user = isRoot ? borrowId() : undefined;
        const outer = bwrap.hasSize && workingFolder === undefined ? undefined : scratchFolder();
        const scratch = outer && openFolderIn(outer);
        const writable = (path: string): string[] =>
          scratch
            ? ["--bind", scratch, path]
            : ["--perms", "1777", "--size", String(SCRATCH_MB * MEGABYTE), "--tmpfs", path];
        // A forker counts among its user's processes. So does bubblewrap's own first one, unless that is root's.
        const processes = limits.processes + Number(isForker && isRoot);
        const args = [
          [...NAMESPACES, ...IDENTITY, "--die-with-parent", "--hostname", "labgrade"],
          // No run can signal the first process, and that one can end all others.
          isForker ? ["--as-pid-1"] : [],
          ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"],
          writable("/tmp"),
          command.sharesMemory ? writable("/dev/shm") : [],
          ["--perms", "0777", "--dir", HOME],
          readOnlyView([...command.toolchain, folder], hidden),
          purpose === "build" ? ["--bind", out, out] : [],
          [
            "--remount-ro",
            "/",
            "--chdir",
            purpose === "build" ? "/" : join(HOME, workingFolder ?? "."),
            "--",
          ],
          user && group ? asUser(user, group) : [],
          // Only the enclosure's group may enter its folder, so a build goes there once it has joined that group.
          purpose === "build" ? ["/usr/bin/env", "-C", folder] : [],
          [...withinLimits({ ...limits, processes }, command), command.file, ...command.args],
        ].flat();
        const release = (): void => {
          if (outer) removeFolder(outer);
          if (user) returnId(user);
        };
        const homeOnDisk = scratch && join(scratch, basename(HOME));
        const env = cleanEnvironment(command, HOME);
        return { file: bwrap.file, args, env, cwd: "/", home: HOME, scratch, homeOnDisk, release };
      };
      const forking: Enclosure["forking"] = {
        hasFolders: false,
        confine: (command) => confine(command, "run", undefined, true),
        surround: (command) => ({
          env: cleanEnvironment(command, HOME),
          cwd: HOME,
          home: HOME,
          release() {},
        }),
      };
      return {
        isConfined: true,
        folder,
        confine,
        forking: bwrap.hasSize ? forking : undefined,
        close() {
          removeFolder(folder);
          if (group) returnId(group);
        },
      };
    },
  };
}

/** Open to whichever user the run gets. The private folder around it keeps all others out. */
function openFolderIn(outer: string): string {
  const folder = join(outer, "tmp");
  mkdirSync(folder);
  chmodSync(folder, 0o1777);
  return folder;
}
