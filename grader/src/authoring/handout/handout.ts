import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import * as z from "zod";
import { UsageError } from "../../base/errors.ts";
import { copy, remove, writeCreatingFolders } from "../../base/files.ts";
import { decode } from "../../base/text.ts";
import { type Course, selectLabs } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { readYaml } from "../../course/yaml-file.ts";
import { type Files, filesIn, writeFiles } from "../files.ts";
import { handoutFiles } from "./contents.ts";

const RECORD_FILE = "fixtures/handout.yaml";
const KEPT_FOLDER = "your-edits";

/** What an update needs to know of the last handout. */
const recordSchema = z.object({
  version: z.literal(1),
  /** The labs and assignments that were named; none stands for the whole course. */
  names: z.array(z.string()),
  language: z.string().optional(),
  files: z.record(
    z.string().regex(/^(?!.*\.\.[\\/])/, "a path must not lead out of the handout"),
    z.string(),
  ),
});
type HandoutRecord = z.infer<typeof recordSchema>;

export interface HandoutOptions {
  language?: string;
  update?: boolean;
}

const COURSE_OWNS = /^(?:fixtures|grader|packages\/[^/]+\/starter)\//;
/** Tools write these, so a difference is nobody's edit. */
const GENERATED = /^(?:grader\/dist\/|pnpm-lock\.yaml$)/;
const IN_SOURCES = /^packages\/[^/]+\/src\//;

export async function writeHandout(
  course: Course,
  folder: string,
  asked: string[],
  options: HandoutOptions,
): Promise<{ labs: Lab[]; kept: string[] }> {
  const last = lastHandout(folder, options);
  const names = last?.names.length === 0 ? [] : [...new Set([...(last?.names ?? []), ...asked])];
  const language = options.language ?? last?.language;
  const labs = selectLabs(course, names);
  const files = await handoutFiles(course, labs, language);

  const handedOut = new Map(Object.entries(last?.files ?? {}));
  // What a lab's src/ began with is what its starter/ has.
  for (const [path, print] of [...handedOut])
    handedOut.set(path.replace(/^(packages\/[^/]+)\/starter\//, "$1/src/"), print);
  const printOf = (path: string): string | undefined =>
    existsSync(join(folder, path)) ? fingerprint(readFileSync(join(folder, path))) : undefined;
  const isEdited = (path: string): boolean =>
    !GENERATED.test(path) && ![undefined, handedOut.get(path)].includes(printOf(path));
  const isStarted = (sources: string): boolean =>
    [...filesIn(join(folder, sources), ["**"], sources).keys()].some(isEdited);

  const isStudents = (path: string): boolean => {
    const [sources] = IN_SOURCES.exec(path) ?? [];
    // Once the work has begun, a file that is not there may have been deleted or renamed on purpose.
    if (sources && printOf(path) === undefined) return isStarted(sources);
    return !COURSE_OWNS.test(path) && isEdited(path);
  };
  const fresh: Files = new Map([...files].filter(([path]) => !isStudents(path)));
  const withdrawn = [...handedOut.keys()].filter((path) => {
    const [sources] = IN_SOURCES.exec(path) ?? [];
    return !files.has(path) && (sources ? !isStarted(sources) : COURSE_OWNS.test(path));
  });

  const kept = [...fresh.keys(), ...withdrawn]
    .filter((path) => isEdited(path) && printOf(path) !== fingerprint(fresh.get(path) ?? ""))
    .map((path) => keepCopy(folder, path));
  for (const path of ["grader/dist", ...withdrawn]) withdraw(folder, path);
  const written = Object.fromEntries([...fresh].map(([path, content]) => [path, fingerprint(content)]));
  const record: HandoutRecord = { version: 1, names, language, files: written };
  writeFiles(
    folder,
    new Map([
      ...fresh,
      [RECORD_FILE, `# Lets "labgrade handout --update" tell its files from yours.\n${stringify(record)}`],
    ]),
  );
  redirectScripts(folder);
  return { labs, kept };
}

/** Removes the file, and the folders that this leaves empty. */
function withdraw(folder: string, path: string): void {
  remove(join(folder, path));
  const parent = dirname(path);
  if (parent !== "." && existsSync(join(folder, parent)) && readdirSync(join(folder, parent)).length === 0)
    withdraw(folder, parent);
}

/** A package.json that a student has edited is kept, but may name the script of a grader that came as sources. */
function redirectScripts(folder: string): void {
  for (const [path, content] of filesIn(folder, ["package.json", "packages/*/package.json"])) {
    const text = decode(Buffer.from(content));
    const redirected = text.replaceAll("grader/scripts/from-source.js", "grader/scripts/labgrade.js");
    if (redirected !== text) writeCreatingFolders(join(folder, path), redirected);
  }
}

/** Saves a student's edit of one of the course's files, and returns where. */
function keepCopy(folder: string, path: string): string {
  let place = `${KEPT_FOLDER}/${path}`;
  for (let number = 2; existsSync(join(folder, place)); number++) place = `${KEPT_FOLDER}/${number}/${path}`;
  copy(join(folder, path), join(folder, place));
  return place;
}

function lastHandout(folder: string, { update }: HandoutOptions): HandoutRecord | undefined {
  if (!existsSync(folder)) return undefined;
  if (!statSync(folder).isDirectory())
    throw new UsageError(`${folder} is a file. Name a new or empty folder.`);
  if (readdirSync(folder).length === 0) return undefined;
  const isHandout = existsSync(join(folder, RECORD_FILE));
  if (update && isHandout) return readYaml(join(folder, RECORD_FILE), recordSchema).data;
  const advice = isHandout
    ? "Add --update to bring that handout up to date."
    : "It holds no handout, so name a new or empty folder.";
  throw new UsageError(`${folder} is not empty. ${advice}`);
}

/** The same whichever line ends git has checked the file out with. */
function fingerprint(content: string | Buffer): string {
  return createHash("sha256")
    .update(decode(Buffer.from(content)))
    .digest("hex")
    .slice(0, 16);
}
