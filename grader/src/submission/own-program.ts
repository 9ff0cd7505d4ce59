import { join } from "node:path";
import { UsageError } from "../base/errors.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Program } from "../dialogue/program.ts";
import { noSandbox } from "../dialogue/sandbox/none.ts";
import type { Sources } from "../languages/language.ts";
import { locatePrograms } from "./locate.ts";
import { readWorkspace } from "./workspace.ts";

/** The program in packages/<lab>/src: a student's work, or in the instructor's course the reference. */
export function ownSources(course: Course, lab: Lab): Sources {
  const located = locatePrograms(course, [lab], readWorkspace(course), { isWorkspace: true }).byLab.get(lab);
  if (located?.status === "found") return located.sources;
  const folder = join("packages", lab.id, "src");
  if (located?.status !== "ambiguous") throw new UsageError(`There is no program in ${folder}.`);
  throw new UsageError(
    `There are several programs in ${folder}: ${located.candidates.join(", ")}. Keep one.`,
  );
}

/** Builds that program, outside any sandbox. */
export async function buildOwnProgram(course: Course, lab: Lab): Promise<Program & { sources: Sources }> {
  const sources = ownSources(course, lab);
  const { limits, terminal, date, setup } = lab;
  const enclosure = noSandbox.openEnclosure(limits);
  const built = await sources.language.build(sources, {
    enclosure,
    limits,
    setup,
  });
  if ("command" in built) return { ...built, enclosure, limits, terminal, date, sources };
  const { place, message, compiler } = built;
  throw new UsageError(
    `${lab.id} does not compile. ${place ? `${place.file}:${place.line}: ` : ""}${message}\n(Compiled with ${compiler}.)`,
  );
}
