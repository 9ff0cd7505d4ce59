import { join } from "node:path";
import { UsageError } from "../base/errors.ts";
import { LANGUAGE_IDS } from "../base/languages.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Program } from "../dialogue/program.ts";
import { noSandbox } from "../dialogue/sandbox/none.ts";
import type { Enclosure } from "../dialogue/sandbox/sandbox.ts";
import type { CompileError, Sources } from "../languages/language.ts";
import { dataOf } from "./data.ts";
import { type LocateOptions, locatePrograms } from "./locate.ts";
import type { Submission } from "./submission.ts";
import { readWorkspace } from "./workspace.ts";

export async function buildProgram(
  lab: Lab,
  sources: Sources,
  enclosure: Enclosure,
): Promise<Program | CompileError> {
  const { limits, setup, functions, supplies, terminal, date } = lab;
  const provided = supplies.provided?.files ?? [];
  const { build, readErrors } = sources.language;
  const built = await build(sources, { enclosure, limits, setup, functions, provided });
  return "command" in built
    ? { ...built, enclosure, limits, terminal, date, readErrors, data: dataOf(sources, supplies) }
    : built;
}

/** The lab's program among some of the course's own files, in whichever language. `place` names them in messages. */
export function courseProgram(
  course: Course,
  lab: Lab,
  files: Submission,
  place: string,
  options?: LocateOptions,
): Sources {
  const inAnyLanguage = { ...lab, languages: [...LANGUAGE_IDS] };
  // That depends on this lab alone.
  const alone = { ...course, labIds: [lab.id], otherLabs: course.labIds, lab: () => inAnyLanguage };
  const choice = locatePrograms(alone, [inAnyLanguage], files, options).byLab.get(inAnyLanguage);
  if (choice?.status === "found") return choice.sources;
  if (choice?.status !== "ambiguous") throw new UsageError(`There is no program in ${place}.`);
  throw new UsageError(`There are several programs in ${place}: ${choice.candidates.join(", ")}. Keep one.`);
}

/** The program in packages/<lab>/src: a student's work, or in the instructor's course the reference. */
export function ownSources(course: Course, lab: Lab): Sources {
  return courseProgram(course, lab, readWorkspace(course), join("packages", lab.id, "src"), {
    isWorkspace: true,
  });
}

/** Builds that program, outside any sandbox. */
export async function buildOwnProgram(course: Course, lab: Lab): Promise<Program & { sources: Sources }> {
  const sources = ownSources(course, lab);
  return { ...(await buildReference(lab, sources)), sources };
}

export async function buildReference(lab: Lab, sources: Sources): Promise<Program> {
  const built = await buildProgram(lab, sources, noSandbox.openEnclosure(lab.limits));
  if ("command" in built) return built;
  const { place, message, compiler } = built;
  throw new UsageError(
    `${lab.id} does not compile. ${place ? `${place.file}:${place.line}: ` : ""}${message}\n(Compiled with ${compiler}.)`,
  );
}
