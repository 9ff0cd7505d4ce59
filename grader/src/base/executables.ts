import { accessSync, constants, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";

export const EXE: string = process.platform === "win32" ? ".exe" : "";

/** Every executable of this name in the folders, or on the PATH, with links followed. */
export function executables(
  name: string,
  folders: string[] = process.env.PATH?.split(delimiter) ?? [],
): string[] {
  return folders.flatMap((folder) => {
    try {
      accessSync(join(folder, name + EXE), constants.X_OK);
      // Windows' app aliases can be run but not resolved.
      return [EXE ? join(folder, name + EXE) : realpathSync(join(folder, name))];
    } catch {
      return [];
    }
  });
}
