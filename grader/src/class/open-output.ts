import { isAbsolute, relative, sep } from "node:path";
import { UsageError } from "../base/errors.ts";
import { OUTCOMES, OutputFolder } from "./state/folder.ts";

/** Claims the output folder, unless that would harm what is being read. */
export function openOutput(path: string, sources: string[], roster: string | undefined): OutputFolder {
  const out = new OutputFolder(path);
  const around = sources.find((source) => isWithin(path, source));
  if (around)
    throw new UsageError(`--out cannot be inside ${around}, because the submissions are read from there.`);
  if (roster && OUTCOMES.some((name) => isWithin(roster, out.pathOf(name))))
    throw new UsageError(`${roster} would be replaced by this run. Give the roster another name.`);
  out.claim();
  return out;
}

function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
