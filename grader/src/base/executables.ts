import { accessSync, constants, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";

const IS_WINDOWS = process.platform === "win32";
export const EXE: string = IS_WINDOWS ? ".exe" : "";
/** Version managers, such as pyenv-win and Scoop, put scripts on the PATH. */
const ENDINGS = IS_WINDOWS ? [".exe", ".com", ".cmd", ".bat"] : [""];

/** Every executable of this name in the folders, or on the PATH, with links followed. */
export function executables(
  name: string,
  folders: string[] = process.env.PATH?.split(delimiter) ?? [],
): string[] {
  const files = folders.flatMap((folder) =>
    ENDINGS.map((ending) => join(folder.replace(/^"(.*)"$/, "$1"), name + ending)),
  );
  return files.flatMap((file) => {
    try {
      accessSync(file, constants.X_OK);
      // Windows' app aliases can be run but not resolved.
      return [IS_WINDOWS ? file : realpathSync(file)];
    } catch {
      return [];
    }
  });
}
