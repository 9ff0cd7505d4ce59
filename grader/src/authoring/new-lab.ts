import { existsSync, readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { UsageError } from "../base/errors.ts";
import { findCourse } from "../course/course.ts";
import { shownPath, withSlashes } from "../course/paths.ts";
import { packageRoot } from "../package-root.ts";
import { type Files, fromTemplate, writeFiles } from "./files.ts";
import { packageFiles } from "./lab-package.ts";

/** What installing the grader, or making a repository, leaves in an empty folder. */
const HARMLESS =
  /^(?:\..*|node_modules|package(?:-lock)?\.json|pnpm-.*\.yaml|yarn\.lock|.*\.tgz|README.*|LICEN[CS]E.*)$/i;

export interface NewLab {
  root: string;
  startsCourse: boolean;
  paths: string[];
}

/** Writes a small lab that works as it is. Where there is no course yet, starts one. */
export function createLab(
  id: string,
  { template, language }: { template: "lab" | "function-lab"; language: string },
  folder: string | undefined,
  reserved: string[],
): NewLab {
  if (!/^[a-z][a-z0-9-]*$/.test(id))
    throw new UsageError(
      `"${id}" is not a valid lab name. Use lower-case letters, digits and hyphens, as in "higher-lower".`,
    );
  if (reserved.includes(id))
    throw new UsageError(`"${id}" is one of labgrade's commands, so a lab cannot have that name.`);
  const existing = findCourse(folder);
  const root = existing ?? resolve(folder ?? ".");
  if (!existing && existsSync(root) && !readdirSync(root).every((name) => HARMLESS.test(name))) {
    throw new UsageError(
      `There is no course in ${root}, and it is not empty. Start one in an empty folder, or name yours with --course.`,
    );
  }
  const taken = ["fixtures", "packages"].map((place) => join(root, place, id)).find(existsSync);
  if (taken) throw new UsageError(`${shownPath(taken)} already exists. Choose another name.`);

  const words = id
    .split("-")
    .filter(Boolean)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const values = { lab: id, title: words.join(" "), schema: schemaPath(root, id) };
  const files: Files = new Map([
    ...(existing ? [] : fromTemplate("course", {})),
    ...fromTemplate(`${template}/fixtures`, values, `fixtures/${id}/`),
    ...fromTemplate(`${template}/package`, values, `packages/${id}/`),
    ...fromTemplate(`${template}/${language}`, values, `packages/${id}/`),
    ...packageFiles(root, id),
  ]);
  for (const path of files.keys()) if (existsSync(join(root, path))) files.delete(path);
  writeFiles(root, files);
  return { root, startsCourse: !existing, paths: [...files.keys()] };
}

/** Through node_modules where it can be, since that path outlasts an upgrade. */
function schemaPath(root: string, id: string): string {
  const installed = join(root, "node_modules", "labgrade");
  return withSlashes(
    relative(
      join(root, "fixtures", id),
      join(existsSync(installed) ? installed : packageRoot, "lab.schema.json"),
    ),
  );
}
