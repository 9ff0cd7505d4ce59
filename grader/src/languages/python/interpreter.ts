import { once } from "../../base/collections.ts";
import { UsageError } from "../../base/errors.ts";
import { ask, executables } from "../toolchain.ts";

export interface Interpreter {
  file: string;
  home: string;
}

const WHERE_IS_IT = `import os, sys
assert sys.version_info >= (3, 9)
print(os.path.realpath(sys.executable))
print(os.path.realpath(sys.base_prefix))`;

/** Asks once for the real interpreter, since a version manager's launcher doubles every start. */
export const findInterpreter: () => Promise<Interpreter> = once(async () => {
  for (const launcher of ["python3", "python", "py"].flatMap((name) => executables(name))) {
    const [file, home] = (await ask(launcher, ["-I", "-X", "utf8", "-c", WHERE_IS_IT])).split(/\r?\n/);
    if (file && home) return { file, home };
  }
  throw new UsageError(
    `Python programs need Python 3.9 or later, and there is none on the PATH. Install it:
  Windows:        winget install Python.Python.3.13
  macOS:          brew install python
  Debian, Ubuntu: sudo apt-get install python3`,
  );
});
