import { join } from "node:path";
import { globSync } from "tinyglobby";
import { describeFacts } from "../authoring/audit/facts.ts";
import { UsageError } from "../base/errors.ts";
import { remove, writeCreatingFolders } from "../base/files.ts";
import { printable } from "../base/text.ts";
import { loadCourse, selectLabs } from "../course/course.ts";
import { shownPath } from "../course/paths.ts";
import { casesOf, STORED_FILES, storedPath, storedText, withCases } from "../generate/cases.ts";

export async function generateCommand(names: string[], flags: { course?: string }): Promise<void> {
  const course = loadCourse(flags.course);
  const labs = selectLabs(course, names).filter(({ checks }) => checks.some(({ recipe }) => recipe));
  if (labs.length === 0) throw new UsageError('No check has "generate" in its lab.yaml.');
  if (labs.some(({ handedOut }) => handedOut))
    throw new UsageError(
      "This is a handout. Only the instructor's course, which has the references, can make cases.",
    );

  for (const lab of labs) {
    const files = new Map<string, string>();
    for (const set of ["open", "secret"] as const)
      for (const [check, stored] of await casesOf(course, lab, { set, isAfresh: true }))
        files.set(storedPath(check, check.hidden ? "secret" : set), storedText(stored));
    for (const path of globSync(STORED_FILES, { cwd: lab.folder })) remove(join(lab.folder, path));
    for (const [path, text] of files) writeCreatingFolders(join(lab.folder, path), text);
    console.log(`Saved the cases of ${lab.id} in ${shownPath(lab.folder)}.`);
    for (const line of describeFacts(await withCases(course, lab, { set: "open" })))
      console.log(`    ${printable(line)}`);
  }
}
