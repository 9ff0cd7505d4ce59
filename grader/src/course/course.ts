import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { remember } from "../base/collections.ts";
import { suggest, UsageError } from "../base/errors.ts";
import { type Lab, loadLab, requireTranscripts } from "./lab.ts";
import { findIn } from "./paths.ts";
import { courseSchema, type Setup } from "./schema.ts";
import { readYaml } from "./yaml-file.ts";

export interface Course {
  /** The folder that holds fixtures/ and packages/. */
  root: string;
  title: string;
  assignments: Record<string, string[]>;
  libraries: string[];
  setup: Setup;
  /** Labs that this copy of the course lacks. Work in their packages is not meant for one of its own. */
  otherLabs: string[];
  /** In the course's order; labs that no assignment lists come last. */
  labIds: string[];
  /** Reads a lab when it is first asked for. */
  lab(id: string): Lab;
}

/** The course in `folder`, or else the nearest one from the current folder upwards. */
export function findCourse(folder?: string): string | undefined {
  const holdsCourse = (root: string): boolean => findIn(join(root, "fixtures"), "course.yaml") !== undefined;
  if (folder !== undefined) return [resolve(folder), resolve(folder, "..")].find(holdsCourse);
  for (let root = process.cwd(); ; root = dirname(root)) {
    if (holdsCourse(root)) return root;
    if (dirname(root) === root) return undefined;
  }
}

export function loadCourse(folder?: string): Course {
  const root = findCourse(folder);
  if (!root) {
    throw new UsageError(
      `There is no fixtures/course.yaml in ${folder ?? "this folder or above it"}. ` +
        'Name the course with --course <folder>, or start one with "labgrade new <lab>".',
    );
  }
  const fixtures = join(root, "fixtures");
  const file = readYaml(findIn(fixtures, "course.yaml") as string, courseSchema);
  const present = readdirSync(fixtures, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && findIn(join(fixtures, entry.name), "lab.yaml"))
    .map((entry) => entry.name);

  for (const [assignment, ids] of Object.entries(file.data.assignments)) {
    const absent = ids.find((id) => !present.includes(id));
    if (absent === undefined) continue;
    const cause = `there is no fixtures/${absent}/lab.yaml. ${suggest(absent, present)}`;
    throw file.errorAt(["assignments", assignment, ids.indexOf(absent)], cause);
  }
  for (const [index, library] of file.data.libraries.entries()) {
    if (existsSync(join(root, "packages", library))) continue;
    throw file.errorAt(["libraries", index], `there is no folder packages/${library}`);
  }

  const labs = new Map<string, Lab>();
  const { toolchains, pythonPackages, ...settings } = file.data;
  const setup = { toolchains, pythonPackages };
  return {
    ...settings,
    setup,
    root,
    labIds: [...new Set([...Object.values(file.data.assignments).flat(), ...present.sort()])],
    lab: (id) => remember(labs, id, () => loadLab(id, join(fixtures, id), setup)),
  };
}

/** The labs that these lab and assignment names stand for; all labs if there are no names. */
export function selectLabs(course: Course, names: string[]): Lab[] {
  const chosen = names.flatMap((given) => {
    const name = given.toLowerCase();
    const id = labIdFor(course, name);
    if (id) return [id];
    if (Object.hasOwn(course.assignments, name)) return course.assignments[name] ?? [];
    const choices = [...course.labIds, ...Object.keys(course.assignments)];
    throw new UsageError(`There is no lab or assignment "${given}". ${suggest(given, choices)}`);
  });
  return course.labIds
    .filter((id) => names.length === 0 || chosen.includes(id))
    .map(course.lab)
    .map(requireTranscripts);
}

export function selectLab(course: Course, name: string): Lab {
  const id = labIdFor(course, name);
  if (id) return course.lab(id);
  throw new UsageError(`There is no lab "${name}". ${suggest(name, course.labIds)}`);
}

function labIdFor(course: Course, name: string): string | undefined {
  return course.labIds.find((id) => id.toLowerCase() === name.toLowerCase());
}
