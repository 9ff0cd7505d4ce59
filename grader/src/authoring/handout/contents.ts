import { join } from "node:path";
import { UsageError } from "../../base/errors.ts";
import type { SourceFile } from "../../base/source-file.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { Pool } from "../../dialogue/pool.ts";
import { totalOf } from "../../grading/report.ts";
import type { Language } from "../../languages/language.ts";
import { isOf, LANGUAGES } from "../../languages/languages.ts";
import { providedSources } from "../../submission/provided.ts";
import { startersOf } from "../../submission/starters.ts";
import { courseCopy } from "../course-copy.ts";
import { type Files, filesIn, fromTemplate } from "../files.ts";
import { machineValues } from "../machine.ts";
import { objectionTo } from "../starters.ts";
import { asWorkspace } from "./workspace.ts";

/** The students' repository. Without a language, each lab gets the one in its starter/ folder. */
export async function handoutFiles(
  course: Course,
  labs: Lab[],
  language: string | undefined,
): Promise<Files> {
  const rows = labs.map(
    ({ id, title, checks }) =>
      `| [${title}](packages/${id}/README.md) | \`${id}\` | ${totalOf(checks, ({ points }) => points)} |`,
  );
  const values = {
    ...machineValues(course.setup),
    title: course.title,
    labs: ["| Lab | Name | Points |", "|---|---|---:|", ...rows].join("\n"),
    lab: labs[0]?.id ?? "",
  };
  const copy = await courseCopy(course, labs, { withHidden: false });
  const pool = new Pool();
  const packages = await Promise.all(labs.map((lab) => packageFiles(course, lab, language, pool)));
  return asWorkspace(
    new Map([...fromTemplate("handout", values), ...copy, ...packages.flatMap((files) => [...files])]),
  );
}

/** The starter goes in twice: src/ is the student's to change, and starter/ shows whether they have. */
async function packageFiles(
  course: Course,
  lab: Lab,
  language: string | undefined,
  pool: Pool,
): Promise<Files> {
  const folder = join(course.root, "packages", lab.id);
  const prefix = `packages/${lab.id}/`;
  const starter = starterOf(course, lab, language);
  const objection = await objectionTo(starter, course, lab, pool);
  if (objection) throw new UsageError(`The starter of ${lab.id} ${objection}, so it is not handed out.`);
  // An editor needs the provided code beside the student's. Grading uses the copy in fixtures/.
  const provided = providedSources(lab).filter(({ path }) =>
    languagesIn(starter).some((one) => isOf(one, path)),
  );
  return new Map([
    ...filesIn(folder, ["README.md", "package.json"], prefix),
    ...["src", "starter"].flatMap((place) =>
      [...starter, ...provided].map(({ path, text }): [string, string] => [
        `${prefix}${place}/${path}`,
        text,
      ]),
    ),
  ]);
}

function languagesIn(files: SourceFile[]): Language[] {
  return LANGUAGES.filter(({ extension }) => files.some(({ path }) => extension.test(path)));
}

function starterOf(course: Course, lab: Lab, language: string | undefined): SourceFile[] {
  const allowed: string[] = lab.languages;
  if (language && !allowed.includes(language))
    throw new UsageError(
      `${lab.id} cannot be written in ${language}: its lab.yaml has "languages: [${allowed.join(", ")}]".`,
    );
  const starter = [...startersOf(course, lab.id).values()].find((files) =>
    languagesIn(files).some(({ id }) => (language ? [language] : allowed).includes(id)),
  );
  if (!starter) {
    const wanted = language ? `starter-${language}` : "starter";
    throw new UsageError(
      `${lab.id} has no ${language ? `${language} ` : ""}starter. Put one in packages/${lab.id}/${wanted}/.`,
    );
  }
  return starter;
}
