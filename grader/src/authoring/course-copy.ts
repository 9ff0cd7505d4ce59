// Copies of a course that leave the instructor's hands. Each is made from a list of what is allowed, so that
// a new kind of file stays behind until it is named here.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { stringify } from "yaml";
import { UsageError } from "../base/errors.ts";
import { readText } from "../base/text.ts";
import { filesOfRules, loadRules } from "../checks/rules/load.ts";
import type { Course } from "../course/course.ts";
import { countCases, isHidden, type Lab, WITHHELD_FILE } from "../course/lab.ts";
import { findIn, shownPath, withSlashes } from "../course/paths.ts";
import { casesOf, storedPath, storedText } from "../generate/cases.ts";
import { HINTS_FILE, hintsOf } from "../grading/hints/hints.ts";
import { type Files, filesIn } from "./files.ts";
import { graderFiles } from "./grader-copy.ts";

const SCHEMA_COMMENT = "# yaml-language-server: $schema=";

/** All that grading these labs takes: their fixtures, the course's libraries and the grader. Never a solution. */
export async function courseCopy(
  course: Course,
  labs: Lab[],
  { withHidden }: { withHidden: boolean },
): Promise<Files> {
  const fixtures = await Promise.all(labs.map((lab) => fixturesOf(course, lab, withHidden)));
  return new Map([
    ["fixtures/course.yaml", courseFile(course, labs)],
    ...fixtures.flatMap((files) => [...files]),
    ...course.libraries.flatMap((name) => [...libraryFiles(course, name)]),
    ...graderFiles(),
  ]);
}

function courseFile({ title, assignments, libraries, setup }: Course, labs: Lab[]): string {
  const kept = Object.entries(assignments)
    .map(([name, ids]) => [name, ids.filter((id) => labs.some((lab) => lab.id === id))] as const)
    .filter(([, ids]) => ids.length > 0);
  return stringify({ title, assignments: Object.fromEntries(kept), libraries, ...setup });
}

async function fixturesOf(course: Course, lab: Lab, withHidden: boolean): Promise<Files> {
  const prefix = `fixtures/${lab.id}/`;
  const rubric = readText(findIn(lab.folder, "lab.yaml") as string)
    .split("\n")
    .filter((line) => !line.startsWith(SCHEMA_COMMENT));
  const files: Files = new Map([
    [`${prefix}lab.yaml`, [`${SCHEMA_COMMENT}../../grader/lab.schema.json`, ...rubric].join("\n")],
  ]);

  for (const fixture of lab.checks.flatMap(({ fixtures }) => fixtures)) {
    if (withHidden || !isHidden(fixture))
      files.set(prefix + fixture.name, readFileSync(join(lab.folder, fixture.name)));
  }
  const set = withHidden && !lab.handedOut ? "secret" : "open";
  for (const [check, { reference, ...stored }] of await casesOf(course, lab, { set }))
    if (withHidden || !check.hidden) files.set(prefix + storedPath(check, set), storedText(stored));
  const hints = await hintsOf(course, lab, set);
  if (hints.hints.length > 0) files.set(prefix + HINTS_FILE, `${JSON.stringify(hints)}\n`);
  const { supplies } = lab;
  for (const supply of [supplies.files, supplies.provided, withHidden ? supplies.hiddenFiles : undefined])
    for (const { path, bytes } of supply?.files ?? [])
      files.set(`${prefix}${supply?.folder}/${path}`, Buffer.from(bytes));
  for (const file of await filesOfRules(lab, { withHidden })) {
    const path = withSlashes(relative(course.root, file));
    if (
      !path.startsWith("fixtures/") ||
      /\/(?:solutions|node_modules)\//i.test(path) ||
      (!withHidden && /\/hidden\//i.test(path))
    ) {
      throw new UsageError(
        `The rules of ${lab.id} import ${shownPath(file)}, which must not be handed out. Move what they need to fixtures/${lab.id}/.`,
      );
    }
    files.set(path, readFileSync(file));
  }
  // This refuses a hidden check whose rule is in the visible file.
  await loadRules(lab);
  if (!withHidden || lab.handedOut) {
    const counts = lab.checks.map(
      ({ id, fixtures, withheld }) => [id, withheld + countCases(fixtures.filter(isHidden))] as const,
    );
    const header = "# How many hidden cases of each check your instructor keeps.\n";
    files.set(
      prefix + WITHHELD_FILE,
      header + stringify(Object.fromEntries(counts.filter(([, count]) => count > 0))),
    );
  }
  return files;
}

function libraryFiles(course: Course, name: string): Files {
  if (course.labIds.includes(name)) {
    throw new UsageError(
      `fixtures/course.yaml lists the lab ${name} as a library, which would hand out its solution.`,
    );
  }
  return filesIn(join(course.root, "packages", name), ["package.json", "src/**"], `packages/${name}/`);
}
