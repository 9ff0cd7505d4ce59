import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { removeFolder, scratchFolder } from "../../base/scratch.ts";
import { PRLIMIT, withinLimits } from "./privileges.ts";
import {
  argumentsIn,
  type Command,
  cleanEnvironment,
  type Enclosure,
  type Sandbox,
  type Surroundings,
} from "./sandbox.ts";

export const noSandbox: Sandbox = {
  level: "none",
  openEnclosure(limits): Enclosure {
    const folder = scratchFolder();
    mkdirSync(join(folder, "out"));
    const confine: Enclosure["confine"] = (command, purpose, workingFolder) => {
      const surroundings = surround(command, workingFolder);
      const cwd = purpose === "build" ? folder : surroundings.cwd;
      // The same limits as in a sandbox, where the system has them, so that the grade is the same too.
      const limited = existsSync(PRLIMIT) ? withinLimits(limits, command, { hasOwnUser: false }) : [];
      const [file = "", ...args] = [...limited, command.file, ...argumentsIn(cwd, command)];
      return { ...surroundings, file, args, cwd };
    };
    return {
      isConfined: false,
      folder,
      confine,
      forking: { hasFolders: true, confine: (command) => confine(command, "run"), surround },
      close: () => removeFolder(folder),
    };
  },
};

function surround(command: Command, workingFolder: string = "."): Surroundings {
  const home = scratchFolder();
  const [env, cwd] = [cleanEnvironment(command, home), join(home, workingFolder)];
  return { env, cwd, home, scratch: home, homeOnDisk: home, release: () => removeFolder(home) };
}
