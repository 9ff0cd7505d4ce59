import { once } from "node:events";
import { join, relative, resolve } from "node:path";
import { watch } from "chokidar";
import { UsageError } from "../base/errors.ts";
import type { Course } from "../course/course.ts";
import { withSlashes } from "../course/paths.ts";

/** An editor saves in several steps, and "save all" saves several files. */
const SETTLE_MS = 40;
/** What editors and compilers write. Any other file may be a program's data. */
const LITTER = /(?:^|[\\/])[.#][^\\/]*$|~$|\.(?:class|pyc|swp|tmp)$/i;

/** Grades the labs, and then each again when a file that it depends on is saved. Goes on until Ctrl-C. */
export async function watchLabs(
  course: Course,
  labIds: string[],
  { submission, reports }: { submission?: string /** The files that grading writes. */; reports: string[] },
  grade: (labIds: string[]) => Promise<void>,
): Promise<void> {
  const due = new Set(labIds);
  let timer: NodeJS.Timeout | undefined;
  let work: Promise<void> = Promise.resolve();

  const gradeDue = async (): Promise<void> => {
    const ids = labIds.filter((id) => due.delete(id));
    if (ids.length === 0) return;
    try {
      await grade(ids);
    } catch (error) {
      // A fixture may be saved half written; the next save fixes it.
      if (!(error instanceof UsageError)) throw error;
      console.error(error.message);
    }
    console.log("\nWatching for changes. Press Ctrl-C to stop.");
  };
  const schedule = (): void => {
    work = work.then(gradeDue);
  };

  const folders = [submission ?? join(course.root, "packages"), join(course.root, "fixtures")];
  const ignored = (path: string): boolean => /[\\/](?:node_modules|__pycache__|\.git)$/.test(path);
  const watcher = watch(folders, { ignoreInitial: true, ignored }).on("all", (event, path) => {
    if (event === "addDir") return;
    if (LITTER.test(path) || reports.includes(resolve(path))) return;
    for (const id of labsAffected(withSlashes(relative(course.root, path)), course, labIds, submission))
      due.add(id);
    clearTimeout(timer);
    timer = setTimeout(schedule, SETTLE_MS);
  });
  await once(watcher, "ready");
  schedule();
}

function labsAffected(
  path: string,
  course: Course,
  labIds: string[],
  submission: string | undefined,
): string[] {
  const [place, name = "", inner] = path.split("/");
  if (place !== "fixtures" && submission) return labIds;
  if (!course.labIds.includes(name)) return labIds;
  return place === "fixtures" || inner === "src" ? [name] : [];
}
