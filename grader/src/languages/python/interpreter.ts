import { join } from "node:path";
import { remember } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { executables } from "../../base/executables.ts";
import type { Setup } from "../../course/schema.ts";
import { ask, isOlder, shimPath } from "../toolchain.ts";

export interface Interpreter {
  file: string;
  home: string;
  version: string;
  /** The folders of its installed packages. */
  sites: string[];
}

const OLDEST = "3.9";

const described = new Map<string, Promise<Interpreter | undefined>>();

/** Looks up the real interpreter once, since a version manager's launcher doubles the time of every start. */
function describe(launcher: string): Promise<Interpreter | undefined> {
  return remember(described, launcher, async () => {
    const answer = await ask(launcher, ["-E", join(shimPath("python"), "describe.py")]);
    const [json] = /^\{"file".*\}/m.exec(answer) ?? [];
    return json && JSON.parse(json);
  });
}

/**
 * Picks the course's version if it is on the PATH, or else a newer one, or else the first. It skips any that the
 * sandbox's user cannot reach, such as one in /root/.pyenv.
 */
export async function findInterpreter(
  { toolchains: { python: wanted } }: Setup,
  canReach: (path: string) => boolean = () => true,
): Promise<Interpreter> {
  const names = [...(wanted ? [`python${wanted}`] : []), "python3", "python", "py"];
  let older: Interpreter | undefined;
  let barred: Interpreter | undefined;
  for (const launcher of names.flatMap((name) => executables(name))) {
    const python = await describe(launcher);
    if (!python || isOlder(python.version, OLDEST)) continue;
    if (!canReach(python.file) || !canReach(python.home)) barred ??= python;
    else if (isOlder(python.version, wanted)) older ??= python;
    else return python;
  }
  // If none can be reached, the sandbox will report why.
  const fallback = older ?? barred;
  if (fallback) return fallback;
  throw new UsageError(
    `Python programs need Python ${OLDEST} or later, and there is none on the PATH. Install it:
  Windows:        winget install Python.Python.${wanted ?? "3.14"}
  macOS:          brew install python
  Debian, Ubuntu: sudo apt-get install python3`,
  );
}
