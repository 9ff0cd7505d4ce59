import { stringify } from "yaml";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { Pool } from "../../dialogue/pool.ts";
import { startersOf } from "../../submission/starters.ts";
import { courseCopy } from "../course-copy.ts";
import { type Files, fromTemplate } from "../files.ts";
import { installedSetup, machineValues } from "../machine.ts";
import { objectionTo } from "../starters.ts";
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
  const copy = await courseCopy({ ...course, setup: installedSetup(course.setup) }, labs, {
    withHidden: !isPublic,
  });
  const otherLabs = course.labIds.filter((id) => !labs.some((lab) => lab.id === id));
  const pool = new Pool();
  const starters = await Promise.all(labs.map((lab) => starterFiles(course, lab, pool)));
  const machine = machineValues(course.setup);
  return new Map([
    ...(platform === "gradescope"
      ? gradescopeFiles(labs, minutes, machine)
      : fromTemplate(platform, machine)),
    ...copy,
    [COURSE_FILE, copy.get(COURSE_FILE) + stringify({ otherLabs })],
    ...starters.flat(),
  ]);
}

/** With these the grader can tell a lab that is not started, and pass over an untouched starter beside the work. */
async function starterFiles(course: Course, lab: Lab, pool: Pool): Promise<[string, string][]> {
  const kept: [string, string][] = [];
  for (const [name, files] of startersOf(course, lab.id)) {
    if (await objectionTo(files, course, lab, pool)) continue;
    for (const { path, text } of files) kept.push([`packages/${lab.id}/${name}/${path}`, text]);
  }
  return kept;
}
