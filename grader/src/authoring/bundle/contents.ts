import { join } from "node:path";
import { stringify } from "yaml";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { courseCopy } from "../course-copy.ts";
import { type Files, fromTemplate } from "../files.ts";
import { holdsSolution, startersIn } from "../starters.ts";
import { gradescopeFiles } from "./gradescope.ts";
import type { Platform } from "./platforms.ts";

const COURSE_FILE = "fixtures/course.yaml";

/** What a platform needs to grade these labs. `minutes` is the time that Gradescope allows a submission. */
export async function bundleFiles(
  platform: Platform,
  course: Course,
  labs: Lab[],
  minutes: number,
): Promise<Files> {
  const isPublic = platform === "classroom50";
  const copy = await courseCopy(course, labs, { withHidden: !isPublic });
  const otherLabs = course.labIds.filter((id) => !labs.some((lab) => lab.id === id));
  return new Map([
    ...(platform === "gradescope" ? gradescopeFiles(labs, minutes) : fromTemplate(platform, {})),
    ...copy,
    [COURSE_FILE, copy.get(COURSE_FILE) + stringify({ otherLabs })],
    ...labs.flatMap((lab) => starterFiles(course, lab)),
  ]);
}

/** With these the grader can tell a lab that is not started, and pass over an untouched starter beside the work. */
function starterFiles(course: Course, { id }: Lab): [string, string][] {
  const folder = join(course.root, "packages", id);
  return [...startersIn(folder)]
    .filter(([, files]) => !holdsSolution(files, folder))
    .flatMap(([name, files]) =>
      files.map(({ path, text }): [string, string] => [`packages/${id}/${name}/${path}`, text]),
    );
}
