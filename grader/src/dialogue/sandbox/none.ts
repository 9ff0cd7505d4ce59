import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { removeFolder, scratchFolder } from "../../base/scratch.ts";
import { type Cell, cleanEnvironment, type Sandbox } from "./sandbox.ts";

export const noSandbox: Sandbox = {
  level: "none",
  openCell(): Cell {
    const folder = scratchFolder();
    mkdirSync(join(folder, "out"));
    return {
      isConfined: false,
      folder,
      confine(command, purpose) {
        const home = scratchFolder();
        return {
          file: command.file,
          args: command.args,
          env: cleanEnvironment(command, home),
          cwd: purpose === "build" ? folder : home,
          release: () => removeFolder(home),
        };
      },
      close: () => removeFolder(folder),
    };
  },
};
