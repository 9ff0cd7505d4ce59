import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import * as z from "zod";
import { UsageError } from "../../base/errors.ts";
import { decode } from "../../base/text.ts";
import { type Course, selectLabs } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { readYaml } from "../../course/yaml-file.ts";
import { type Files, writeFiles } from "../files.ts";
import { handoutFiles } from "./contents.ts";

const RECORD_FILE = "fixtures/handout.yaml";

/** What an update needs to know of the last handout. */
const recordSchema = z.object({
  version: z.literal(1),
  /** The labs and assignments that were named; none stands for the whole course. */
  names: z.array(z.string()),
  language: z.string().optional(),
  files: z.record(z.string(), z.string()),
});
type HandoutRecord = z.infer<typeof recordSchema>;

export interface HandoutOptions {
  language?: string;
  update?: boolean;
}

const COURSE_OWNS = /^(?:fixtures|grader)\/(?!.*\.\.)/;

export async function writeHandout(
  course: Course,
  folder: string,
  asked: string[],
  options: HandoutOptions,
): Promise<Lab[]> {
  const last = lastHandout(folder, options);
  const names = last?.names.length === 0 ? [] : [...new Set([...(last?.names ?? []), ...asked])];
  const language = options.language ?? last?.language;
  const labs = selectLabs(course, names);
  const files = await handoutFiles(course, labs, language);

  const isStudents = (path: string): boolean => {
    const sources = labs.map(({ id }) => `packages/${id}/src/`).find((prefix) => path.startsWith(prefix));
    if (sources) return existsSync(join(folder, sources));
    const file = join(folder, path);
    return (
      !COURSE_OWNS.test(path) && existsSync(file) && fingerprint(readFileSync(file)) !== last?.files[path]
    );
  };
  const fresh: Files = new Map([...files].filter(([path]) => !isStudents(path)));
  const withdrawn = Object.keys(last?.files ?? {}).filter(
    (path) => COURSE_OWNS.test(path) && !files.has(path),
  );

  for (const path of withdrawn) rmSync(join(folder, path), { force: true });
  const written = Object.fromEntries([...fresh].map(([path, content]) => [path, fingerprint(content)]));
  const record: HandoutRecord = { version: 1, names, language, files: written };
  writeFiles(
    folder,
    new Map([
      ...fresh,
      [RECORD_FILE, `# Lets "labgrade handout --update" tell its files from yours.\n${stringify(record)}`],
    ]),
  );
  return labs;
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
