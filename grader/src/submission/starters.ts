import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isOwn, type SourceFile } from "../base/source-file.ts";
import type { Course } from "../course/course.ts";
import { readSources } from "./workspace.ts";

/** A lab's starters, by the name of their folder: starter, starter-java and so on. */
export function startersOf({ root }: Course, labId: string): Map<string, SourceFile[]> {
  const folder = join(root, "packages", labId);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith("starter")) : [];
  return new Map(names.sort().map((name) => [name, readSources(join(folder, name))]));
}

/** Returns the test of whether a file is still as the course has given it. */
export function starterTest(course: Course, labId: string): (file: SourceFile) => boolean {
  const texts = new Set([...startersOf(course, labId).values()].flat().map(({ text }) => text.trim()));
  return (file) => !isOwn(file) || texts.has(file.text.trim());
}
