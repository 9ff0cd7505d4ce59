// The folders that lab.yaml names under `files` and `provided`.
import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import { DEFAULT_LIMITS, MEGABYTE } from "../base/limits.ts";
import type { DataFile } from "../base/source-file.ts";
import { findIn } from "./paths.ts";
import type { LabFile } from "./schema.ts";
import type { YamlFile } from "./yaml-file.ts";

interface Supply {
  /** Relative to the lab's folder, as it is spelt on disk. */
  folder: string;
  files: DataFile[];
}

export interface Supplies {
  files?: Supply;
  /** From the folder of the same name under hidden/. Only the runs of hidden checks get these. */
  hiddenFiles?: Supply;
  provided?: Supply;
}

const LITTER = ["**/node_modules/**", "**/__pycache__/**", "**/{Thumbs.db,desktop.ini}"];
const SECRET_FOLDER = /^(?:solutions|hidden)(?:\/|$)/i;

export function readSupplies(
  labFolder: string,
  { data, errorAt }: YamlFile<LabFile>,
  isHandout: boolean,
): Supplies {
  const read = (key: "files" | "provided", under: string = ""): Supply | undefined => {
    if (data[key] === undefined) return undefined;
    const given = posix.normalize(data[key].replaceAll("\\", "/")).replace(/\/$/, "");
    if (/^(?:\.\.?(?:\/|$)|\/|$|[a-z]:)/i.test(given) || SECRET_FOLDER.test(given))
      throw errorAt(
        [key],
        `${key}: name a folder beside lab.yaml. Students get it, so it cannot be "${data[key]}".`,
      );
    const folder = spelledOnDisk(labFolder, under + given);
    if (folder === undefined) return undefined;

    const paths = globSync("**", {
      cwd: join(labFolder, folder),
      ignore: LITTER,
      followSymbolicLinks: false,
    }).sort();
    const { submissionFiles, submissionMB } = DEFAULT_LIMITS;
    const size = paths.reduce((total, path) => total + statSync(join(labFolder, folder, path)).size, 0);
    if (paths.length > submissionFiles || size > submissionMB * MEGABYTE)
      throw errorAt([key], `${folder} has more than ${submissionFiles} files or ${submissionMB} MB`);
    return {
      folder,
      files: paths.map((path) => ({ path, bytes: readFileSync(join(labFolder, folder, path)) })),
    };
  };

  const supplies = {
    files: read("files"),
    hiddenFiles: read("files", "hidden/"),
    provided: read("provided"),
  };
  for (const key of ["files", "provided"] as const) {
    // A handout lacks a folder that has only hidden files.
    const mayLack = key === "files" && (supplies.hiddenFiles || isHandout);
    if (data[key] !== undefined && !supplies[key] && !mayLack)
      throw errorAt([key], `${key}: there is no folder "${data[key]}" beside lab.yaml`);
  }
  return supplies;
}

/** Whether a path in the lab's folder lies in one of the supplies, and so is no fixture. */
export function isSupplied(path: string, supplies: Supplies): boolean {
  return Object.values(supplies).some((supply?: Supply) => supply && path.startsWith(`${supply.folder}/`));
}

function spelledOnDisk(root: string, path: string): string | undefined {
  let found: string | undefined = root;
  for (const name of path.toLowerCase().split("/")) {
    found = findIn(found, name);
    if (!found || !statSync(found).isDirectory()) return undefined;
  }
  return found.slice(-path.length).replaceAll("\\", "/");
}
