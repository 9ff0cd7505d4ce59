import { existsSync, readdirSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";

export function withSlashes(path: string): string {
  return path.split(sep).join("/");
}

/** A path as short as it can be for someone standing in the current folder. */
export function shownPath(file: string): string {
  const short = relative(process.cwd(), file);
  return short.startsWith("..") || isAbsolute(short) ? file : withSlashes(short);
}

/** Finds `name` in any letter case, so that a course made on Windows or macOS means the same on Linux. */
export function findIn(folder: string, name: string): string | undefined {
  const found = existsSync(folder) && readdirSync(folder).find((entry) => entry.toLowerCase() === name);
  return found ? join(folder, found) : undefined;
}
