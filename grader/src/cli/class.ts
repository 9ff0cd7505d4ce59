import { relative } from "node:path";
import { UsageError } from "../base/errors.ts";
import { plural } from "../base/text.ts";
import { openDownload } from "../class/download/download.ts";
import { type GradebookOptions, openGradebook } from "../class/gradebook.ts";
import { openOutput } from "../class/open-output.ts";
import { conclude } from "../class/output/conclude.ts";
import { describeLabs } from "../class/run/fingerprints.ts";
import { outstanding, survey } from "../class/run/plan.ts";
import type { OutputFolder } from "../class/state/folder.ts";
import { type ClassRecord, type Shard, STATE_VERSION } from "../class/state/formats.ts";
import { shareOf } from "../class/state/freshness.ts";
import { classSeedFrom, newClassSeed } from "../class/state/seeds.ts";
import { loadCourse, selectLabs } from "../course/course.ts";
import { submissionLimits } from "../course/lab.ts";
import type { SandboxLevel } from "../dialogue/sandbox/sandbox.ts";
import { startersOf } from "../submission/starters.ts";

interface ClassFlags extends GradebookOptions {
  out: string;
  shard?: Shard;
  seed?: number;
  sandbox?: SandboxLevel;
  course?: string;
}

const SHORTEST_SAFE_SEED = 15;

export async function classCommand(source: string, names: string[], flags: ClassFlags): Promise<void> {
  const out = openOutput(flags.out, [source], flags.roster);
  const course = loadCourse(flags.course);
  const labs = selectLabs(course, names);
  const seed = classSeed(flags, out);
  const download = await openDownload(source, submissionLimits(labs));
  const [described, everyone] = await Promise.all([describeLabs(course, labs), survey(download.handIns)]);
  const record: ClassRecord = {
    version: STATE_VERSION,
    seed,
    course: course.title,
    // An assignment's column must not be found by the title of one of its labs.
    names: names.length > 1 ? [] : [...names, ...(labs.length === 1 ? labs.map(({ title }) => title) : [])],
    labs: described,
    shard: flags.shard,
    students: everyone.map(({ student }) => student),
    ignored: download.ignored,
  };
  const book = openGradebook(record, out, flags);
  out.writeRecord(record);
  const starters = labs.map(({ id }) => [id, [...startersOf(course, id).values()].flat()]);
  const settings = {
    course: relative(flags.out, course.root),
    options: flags,
    starters: Object.fromEntries(starters),
  };
  out.writeSettings(settings, flags.roster);

  const jobs = outstanding(everyone, book);
  if (jobs.length > 0) {
    const { gradeClass } = await import("../class/run/grade-class.ts");
    const secrets = [course.root, source, flags.out, ...(flags.roster ? [flags.roster] : [])];
    await gradeClass(jobs, { ...book, course, labs, sandbox: flags.sandbox ?? "bubblewrap", secrets });
  }
  download.close();

  const { text, exitStatus } = await conclude(book);
  const unchanged = shareOf(record.students, record.shard).length - jobs.length;
  console.log(`Graded ${plural(jobs.length, "submission")}; ${unchanged} unchanged.\n\n${text}`);
  process.exitCode = exitStatus;
}

function classSeed({ seed, shard }: ClassFlags, out: OutputFolder): string {
  const recorded = out.readRecord()?.seed;
  // A CI system passes a secret that was never set as an empty text.
  const given = seed?.toString() ?? process.env.LABGRADE_CLASS_SEED?.trim();
  if (given) {
    if (given.length < SHORTEST_SAFE_SEED)
      console.error(
        "This class seed is short enough for a student to guess. Use a longer one for grades that count.",
      );
    return classSeedFrom(given);
  }
  if (recorded) return recorded;
  if (!shard) return newClassSeed();
  throw new UsageError(
    "Shards must share one seed. Set LABGRADE_CLASS_SEED to the same long secret for each.",
  );
}
