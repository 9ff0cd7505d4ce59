import { hash } from "node:crypto";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { digest } from "../../base/digest.ts";
import { graderVersion } from "../../base/grader-version.ts";
import type { SourceFile } from "../../base/source-file.ts";
import { readText } from "../../base/text.ts";
import { filesOfRules } from "../../checks/rules/load.ts";
import type { Course } from "../../course/course.ts";
import type { Lab } from "../../course/lab.ts";
import { withSlashes } from "../../course/paths.ts";
import { withCases } from "../../generate/cases.ts";
import { totalOf } from "../../grading/report.ts";
import { startersOf } from "../../submission/starters.ts";
import type { Submission } from "../../submission/submission.ts";
import { withLibraries } from "../../submission/workspace.ts";
import type { ClassLab } from "../state/formats.ts";

/** Short enough for a column of marks.csv. The "w" stops a spreadsheet from reading it as a number. */
export function fingerprintOfWork({ files, skipped, unreadable }: Submission): string {
  return `w${digest([withoutBytes(files), skipped, unreadable]).slice(0, 15)}`;
}

/** Kept apart from the work's fingerprint, so that changed data files cause a regrade but keep the manual marks. */
export function fingerprintOfData({ data, documents = [] }: Submission): string | undefined {
  const all = [...data, ...documents];
  return all.length > 0 ? digest(all.map(({ path, bytes }) => [path, hash("sha256", bytes)])) : undefined;
}

export function describeLabs(course: Course, labs: Lab[]): Promise<ClassLab[]> {
  const shared = digest([
    graderVersion(),
    withoutBytes(withLibraries([], course)),
    course.setup,
    // Which program is taken for a lab depends on the other labs too.
    course.labIds.map((id) => [id, course.lab(id).recognise, course.lab(id).functions]),
    labs.map(({ id }) => id),
  ]);
  return Promise.all(
    labs.map(async (lab) => ({
      id: lab.id,
      title: lab.title,
      max: totalOf(lab.checks, ({ points }) => points),
      manual: totalOf(lab.checks, ({ kind, points }) => (kind === "manual" ? points : 0)),
      manualChecks: lab.checks.flatMap(({ id, kind, points }) =>
        kind === "manual" ? { id, max: points } : [],
      ),
      fingerprint: digest([
        shared,
        await fixturesOf(course, lab),
        (await withCases(course, lab, { set: "secret" })).checks.map(
          ({ recipe, fixtures, alternative }) => recipe && [fixtures, alternative],
        ),
        [...startersOf(course, lab.id).values()].map(withoutBytes),
      ]),
    })),
  );
}

async function fixturesOf(course: Course, lab: Lab): Promise<string[][]> {
  const own = globSync("**", {
    cwd: lab.folder,
    ignore: ["solutions/**", "mistakes.yaml", "**/node_modules/**"],
    absolute: true,
  });
  const files = [...own, ...(await filesOfRules(lab, { withHidden: true }))];
  const paths = new Set(files.map((file) => withSlashes(relative(course.root, file))));
  return [...paths].sort().map((path) => [path, readText(join(course.root, path))]);
}

/** A file that is saved again with other line ends is the same work. */
function withoutBytes(files: SourceFile[]): SourceFile[] {
  return files.map(({ bytes, ...file }) => file);
}
