import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { MEGABYTE } from "../../base/limits.ts";
import { removeFolder } from "../../base/scratch.ts";
import { asUser, borrowId, cellFolder, isRoot, returnId, SCRATCH_MB, withinLimits } from "./privileges.ts";
import { type Cell, cleanEnvironment, type Sandbox } from "./sandbox.ts";

const HOME = "/tmp/work";
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const NAMESPACES = [
  "--unshare-ipc",
  "--unshare-pid",
  "--unshare-net",
  "--unshare-uts",
  "--unshare-cgroup-try",
];

// The limit on processes ignores root, even in a user namespace. So root keeps just enough to become someone else.
const IDENTITY = isRoot
  ? ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
  : ["--cap-drop", "ALL", "--unshare-user"];

const isWithin = (path: string, folder: string): boolean => path.startsWith(`${folder}/`);

/** `secrets` are paths that must stay out of sight even if they lie inside /usr or a toolchain. */
export function bubblewrap(secrets: string[]): Sandbox {
  const system = SYSTEM.filter(existsSync).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
  );
  const hidden = [...secrets, homedir()].filter(existsSync).map((path) => realpathSync(path));
  const masks = (visible: string[]): string[] =>
    hidden
      .filter((path) => visible.some((folder) => isWithin(path, folder)))
      .flatMap((path) =>
        statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
      );

  return {
    level: "bubblewrap",
    openCell(limits): Cell {
      const group = isRoot ? borrowId() : undefined;
      const folder = cellFolder(group);
      return {
        isConfined: true,
        folder,
        confine(command, purpose) {
          const user = isRoot ? borrowId() : undefined;
          const toolchain = command.toolchain.filter((path) => !isWithin(path, "/usr") && existsSync(path));
          const args = [
            [...NAMESPACES, ...IDENTITY, "--die-with-parent", "--hostname", "labgrade"],
            [
              "--perms",
              "0755",
              "--dir",
              "/etc",
              ...system,
              "--proc",
              "/proc",
              "--dev",
              "/dev",
              "--remount-ro",
              "/dev",
            ],
            ["--perms", "1777", "--size", String(SCRATCH_MB * MEGABYTE), "--tmpfs", "/tmp"],
            ["--perms", "0777", "--dir", HOME],
            [...toolchain, folder].flatMap(readOnly),
            masks(["/usr", ...toolchain]),
            purpose === "build" ? ["--bind", join(folder, "out"), join(folder, "out")] : [],
            ["--remount-ro", "/", "--chdir", purpose === "build" ? "/" : HOME, "--"],
            user && group ? asUser(user, group) : [],
            // Only the cell's group may enter its folder, so a build goes there once it has joined that group.
            purpose === "build" ? ["/usr/bin/env", "-C", folder] : [],
            [...withinLimits(limits), command.file, ...command.args],
          ].flat();
          const release = (): void => void (user && returnId(user));
          return { file: "bwrap", args, env: cleanEnvironment(command, HOME), cwd: "/", release };
        },
        close() {
          removeFolder(folder);
          if (group) returnId(group);
        },
      };
    },
  };
}

/** Folders that bubblewrap makes on the way to a mount are closed to other users, unless they are asked for. */
function readOnly(path: string): string[] {
  return ["--perms", "0755", "--dir", dirname(path), "--ro-bind", path, path];
}
