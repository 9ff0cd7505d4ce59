import { resolve } from "node:path";
import { messageOf, suggest, UsageError } from "../base/errors.ts";
import { writeCreatingFolders } from "../base/files.ts";
import { DEFAULT_SEED } from "../base/seed.ts";
import { printable } from "../base/text.ts";
import { type Course, loadCourse, selectLab, selectLabs } from "../course/course.ts";
import { type Lab, submissionLimits } from "../course/lab.ts";
import { Pool } from "../dialogue/pool.ts";
import { openSandbox } from "../dialogue/sandbox/open.ts";
import type { SandboxLevel } from "../dialogue/sandbox/sandbox.ts";
import { grade } from "../grading/grade.ts";
import { selectedItems } from "../grading/grade-lab.ts";
import { exitStatus, type LabReport, type Report } from "../grading/report.ts";
import { REPORT_FORMATS, type Renderer } from "../report/formats.ts";
import { paletteFor } from "../report/palette.ts";
import { showProgress } from "../report/progress.ts";
import { renderTerminal } from "../report/terminal.ts";
import { type GivenEntry, parseEntry } from "../submission/entry.ts";
import { readSubmission } from "../submission/submission.ts";
import { readWorkspace } from "../submission/workspace.ts";
import { invocation, shellWord } from "./invocation.ts";

export interface GradeFlags {
  submission?: string;
  entry?: string[];
  sandbox?: SandboxLevel;
  course?: string;
  /** Whether --course was typed. */
  namesCourse?: boolean;
  seed?: number;
  only?: string;
  report?: string[];
  showHidden?: boolean;
  watch?: boolean;
}

interface ReportFile {
  file: string;
  load(): Promise<Renderer>;
}

export async function gradeCommand(names: string[], flags: GradeFlags): Promise<void> {
  const reportFiles = (flags.report ?? []).map(parseReportFlag);
  const course = loadCourse(flags.course);
  // `labgrade grade darts` is a natural slip for `pnpm grade darts`.
  const labs = selectLabs(
    course,
    names[0] === "grade" && !course.labIds.includes("grade") ? names.slice(1) : names,
  );
  if (!flags.watch) {
    const report = await gradeWithProgress(course, labs, flags);
    await show(report, flags);
    await save(report, reportFiles);
    process.exitCode = exitStatus(report);
    return;
  }

  const { watchLabs } = await import("./watch.ts");
  const latest = new Map<string, LabReport>();
  const labIds = labs.filter((lab) => selectedItems(lab, flags.only).length > 0).map(({ id }) => id);
  const reports = reportFiles.map(({ file }) => resolve(file));
  await watchLabs(course, labIds, { submission: flags.submission, reports }, async (saved) => {
    const current = loadCourse(flags.course);
    const report = await gradeWithProgress(current, selectLabs(current, saved), flags);
    console.clear();
    await show(report, flags);
    for (const lab of report.labs) latest.set(lab.id, lab);
    await save({ ...report, labs: [...latest.values()] }, reportFiles);
  });
}

async function show(report: Report, flags: GradeFlags): Promise<void> {
  const command = (args: string[]): string => replayCommand(args, flags);
  const text = renderTerminal(report, { palette: paletteFor(process.stdout), command });
  if (process.env.GITHUB_ACTIONS === "true")
    (await import("../report/github.ts")).printForGitHub(report, text);
  else process.stdout.write(text);
}

async function save(report: Report, reportFiles: ReportFile[]): Promise<void> {
  for (const { file, load } of reportFiles) {
    const text = (await load())(report);
    try {
      writeCreatingFolders(file, text);
    } catch (error) {
      throw new UsageError(`The report could not be written to ${file}: ${messageOf(error)}`);
    }
  }
}

async function gradeWithProgress(course: Course, labs: Lab[], flags: GradeFlags): Promise<Report> {
  const { submission: path, only, showHidden, seed = DEFAULT_SEED } = flags;
  const isWorkspace = path === undefined;
  const entries = Object.fromEntries((flags.entry ?? []).map((flag) => parseEntryFlag(flag, course, labs)));
  const submission = isWorkspace ? readWorkspace(course) : await readSubmission(path, submissionLimits(labs));
  const sandbox = await openSandbox(flags.sandbox ?? (isWorkspace ? "none" : "bubblewrap"), [course.root]);

  const progress = showProgress(labs.flatMap((lab) => selectedItems(lab, only)).length);
  const options = {
    seed,
    sandbox,
    pool: new Pool(),
    only,
    showHidden,
    isWorkspace,
    entries,
    onCheckDone: progress.advance,
  };
  return grade(course, labs, submission, options).finally(progress.finish);
}

function parseReportFlag(flag: string): ReportFile {
  const [, format = "", file] = /^([^=]*)=(.+)$/.exec(flag) ?? [];
  if (!file)
    throw new UsageError(
      `--report takes a format and a file, as in --report json=report.json, not "${flag}".`,
    );
  const load = Object.hasOwn(REPORT_FORMATS, format) && REPORT_FORMATS[format];
  if (!load)
    throw new UsageError(
      `There is no report format "${format}". ${suggest(format, Object.keys(REPORT_FORMATS))}`,
    );
  return { file, load };
}

/** With one lab, its name may be left out. */
function parseEntryFlag(flag: string, course: Course, labs: Lab[]): [string, GivenEntry] {
  const [, name = labs.length === 1 ? labs[0]?.id : undefined, file = ""] =
    /^(?:([\w-]+)=)?(.*)$/s.exec(flag) ?? [];
  if (!name)
    throw new UsageError(
      `--entry takes a lab and a file, as in --entry ${labs[0]?.id}=Main.java, not "${flag}".`,
    );
  return [selectLab(course, name).id, parseEntry(file)];
}

function replayCommand(
  args: string[],
  { submission, sandbox, course, namesCourse, entry = [], showHidden }: GradeFlags,
): string {
  const words = [
    ...args,
    ...(submission ? ["--submission", submission] : []),
    ...entry.flatMap((flag) => ["--entry", flag]),
    ...(sandbox ? ["--sandbox", sandbox] : []),
    ...(showHidden ? ["--show-hidden"] : []),
    ...(namesCourse && course ? ["--course", course] : []),
  ];
  return printable([invocation("grade"), ...words.map(shellWord)].join(" "));
}
