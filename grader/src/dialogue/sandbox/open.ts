import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { UsageError } from "../../base/errors.ts";
import { executables } from "../../base/executables.ts";
import { DEFAULT_LIMITS } from "../../base/limits.ts";
import { packageRoot } from "../../package-root.ts";
import { runTool, type ToolResult } from "../tool.ts";
import { type Bwrap, bubblewrap } from "./bubblewrap.ts";
import { noSandbox } from "./none.ts";
import { isRoot } from "./privileges.ts";
import type { Sandbox, SandboxLevel } from "./sandbox.ts";
import { userSandbox } from "./user.ts";

const CHOICES = `The choices:
  - On Linux, install bubblewrap:  sudo apt-get install bubblewrap
    On Ubuntu 24.04 it also needs: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
  - On Windows or macOS, use Docker. In the course's folder, with the class's zip in it:
      docker build -t labgrade "${resolve(packageRoot)}"
      docker run --rm -it --init --network none -v "\${PWD}:/private/work" labgrade class class.zip <assignment> --out grades --sandbox user
  - In a container, as root, add:  --sandbox user
  - For code that you wrote yourself, and no other, add:  --sandbox none`;

/** Tries the sandbox before any submitted code depends on it. `secrets` are the paths that it must hide. */
export async function openSandbox(level: SandboxLevel, secrets: string[]): Promise<Sandbox> {
  if (level === "none") return noSandbox;
  const refuse = (cause: string): never => {
    throw new UsageError(`Submitted code only runs in a sandbox, and ${cause}\n${CHOICES}`);
  };
  if (process.platform !== "linux") refuse(`--sandbox ${level} needs Linux.`);
  if (level === "user" && !isRoot) refuse("--sandbox user needs root, to switch to another user.");

  const bwrap = (): Bwrap => {
    const file = executables("bwrap")[0] ?? refuse("bubblewrap is not installed.");
    return { file, hasSize: /--size\b/.test(spawnSync(file, ["--help"], { encoding: "utf8" }).stdout) };
  };
  const sandbox = level === "user" ? userSandbox : bubblewrap(bwrap(), secrets);
  const trial = await probe(sandbox, (enclosureFolder) => ["-r", enclosureFolder]);
  if (!trial.succeeded) {
    refuse(`${level} does not work here: ${trial.output.trim() || `its user cannot enter ${tmpdir()}.`}`);
  }

  if (level === "user") {
    for (const path of secrets.filter(existsSync).map((secret) => resolve(secret))) {
      const { succeeded } = await probe(sandbox, () => ["-r", path, "-o", "-d", path, "-a", "-x", path]);
      if (!succeeded) continue;
      throw new UsageError(
        `With --sandbox user, submitted code could read ${path}. Make it private first: chmod o= "${path}"`,
      );
    }
  }
  return sandbox;
}

async function probe(
  sandbox: Sandbox,
  condition: (enclosureFolder: string) => string[],
): Promise<ToolResult> {
  const enclosure = sandbox.openEnclosure(DEFAULT_LIMITS);
  try {
    return await runTool(enclosure, {
      file: "/usr/bin/test",
      args: condition(enclosure.folder),
      env: {},
      toolchain: [],
    });
  } finally {
    enclosure.close();
  }
}
