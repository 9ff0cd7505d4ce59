import { bundleFiles } from "../authoring/bundle/contents.ts";
import { DEFAULT_MINUTES, MAX_MINUTES, minutesForSlowWork } from "../authoring/bundle/gradescope.ts";
import type { Platform } from "../authoring/bundle/platforms.ts";
import { writeFolder, writeZip } from "../authoring/bundle/write.ts";
import { UsageError } from "../base/errors.ts";
import { loadCourse, selectLabs } from "../course/course.ts";

interface BundleFlags {
  course?: string;
  minutes?: number;
  force?: boolean;
}

const NEXT_STEP: Record<Platform, string> = {
  gradescope:
    "Upload it as the assignment's autograder. It holds the hidden checks, so keep it from students.",
  classroom50:
    "Commit it as <classroom>/autograders/<assignment>/. It will be public, so it holds no hidden check.\nStudents can forge its scores, so use them as feedback. For the official grade, run labgrade class.",
  github:
    "Push it to a private repository, and add the repository secrets LABGRADE_CLASS_SEED and STUDENTS_TOKEN. It holds the hidden checks.",
};

export async function bundleCommand(
  platform: Platform,
  path: string,
  names: string[],
  flags: BundleFlags,
): Promise<void> {
  const { minutes = DEFAULT_MINUTES, force = false } = flags;
  if (flags.minutes !== undefined && platform !== "gradescope")
    throw new UsageError("--minutes is only for gradescope.");
  if (minutes < 1 || minutes > MAX_MINUTES)
    throw new UsageError(`--minutes is Gradescope's timeout, from 1 to ${MAX_MINUTES}, not ${minutes}.`);

  const course = loadCourse(flags.course);
  const labs = selectLabs(course, names);
  const files = await bundleFiles(platform, course, labs, minutes);
  if (platform === "gradescope") await writeZip(path, files, force);
  else writeFolder(path, files, platform, force);

  console.log(`${path} grades: ${labs.map(({ id }) => id).join(", ")}.\n${NEXT_STEP[platform]}`);
  const needed = minutesForSlowWork(labs);
  if (platform === "gradescope" && needed > minutes) {
    console.log(
      `Slow programs can take ${needed} minutes, and after ${minutes} they get no grade. ` +
        "Bundle fewer labs, or raise Gradescope's timeout and give it here with --minutes.",
    );
  }
}
