import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { removeFolder, scratchFolder } from "../../base/scratch.ts";
import { PRLIMIT, withinLimits } from "./privileges.ts";
import { argumentsIn, cleanEnvironment, type Enclosure, type Sandbox } from "./sandbox.ts";

export const noSandbox: Sandbox = {
  level: "none",
  openEnclosure(limits): Enclosure {
    const folder = scratchFolder();
    mkdirSync(join(folder, "out"));
    return {
      isConfined: false,
      folder,
      confine(command, purpose, workingFolder = ".") {
        const home = scratchFolder();
        const cwd = purpose === "build" ? folder : join(home, workingFolder);
        // The same limits as in a sandbox, where the system has them, so that the grade is the same too.
        const limited = existsSync(PRLIMIT) ? withinLimits(limits, command.file, { hasOwnUser: false }) : [];
        const [file = "", ...args] = [...limited, command.file, ...argumentsIn(cwd, command)];
        const env = cleanEnvironment(command, home);
        return {
          file,
          args,
          env,
          cwd,
          home,
          scratch: home,
          homeOnDisk: home,
          release: () => removeFolder(home),
        };
      },
      close: () => removeFolder(folder),
    };
  },
};
