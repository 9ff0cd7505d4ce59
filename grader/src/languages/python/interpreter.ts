import { remember } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { executables } from "../../base/executables.ts";
import { ask } from "../toolchain.ts";

export interface Interpreter {
  file: string;
  home: string;
}

const WHERE_IS_IT = `import os, sys
assert sys.version_info >= (3, 9)
print(os.path.realpath(sys.executable))
print(os.path.realpath(sys.base_prefix))`;

const answers = new Map<string, Promise<string>>();

/**
 * Asks once for the real interpreter, since a version manager's launcher doubles every start.
 * One that a sandbox's user cannot reach, as in /root/.pyenv, gives way to the next on the PATH.
 */
export async function findInterpreter(
  canReach: (path: string) => boolean = () => true,
): Promise<Interpreter> {
  let barred: Interpreter | undefined;
  for (const launcher of ["python3", "python", "py"].flatMap((name) => executables(name))) {
    const answer = remember(answers, launcher, () => ask(launcher, ["-I", "-X", "utf8", "-c", WHERE_IS_IT]));
    const [file, home] = (await answer).split(/\r?\n/);
    if (!file || !home) continue;
    if (canReach(file) && canReach(home)) return { file, home };
    barred ??= { file, home };
  }
  // The sandbox says why it cannot run this one.
  if (barred) return barred;
  throw new UsageError(
    `Python programs need Python 3.9 or later, and there is none on the PATH. Install it:
  Windows:        winget install Python.Python.3.13
  macOS:          brew install python
  Debian, Ubuntu: sudo apt-get install python3`,
  );
}
