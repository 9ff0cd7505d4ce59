import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPatch } from "diff";
import { gradeSpecimen } from "../authoring/audit/grade-specimen.ts";
import { lossesIn } from "../authoring/audit/specimens.ts";
import { changedAnswer } from "../authoring/record/answers.ts";
import { recordCalls, updateCalls } from "../authoring/record/calls.ts";
import { withFactsMarked } from "../authoring/record/facts.ts";
import { recordTranscript } from "../authoring/record/record.ts";
import type { Reference } from "../authoring/record/replay.ts";
import { updateTranscript } from "../authoring/record/update.ts";
import { UsageError } from "../base/errors.ts";
import { writeCreatingFolders } from "../base/files.ts";
import { DEFAULT_SEED } from "../base/seed.ts";
import { printable, readText } from "../base/text.ts";
import { subjectOf } from "../checks/breakdown.ts";
import { loadCourse, selectLab } from "../course/course.ts";
import { type Check, isHidden, type Lab, ownersOf } from "../course/lab.ts";
import { shownPath } from "../course/paths.ts";
import { marksFacts, parseTranscript } from "../course/transcript.ts";
import { Pool } from "../dialogue/pool.ts";
import { withCases } from "../generate/cases.ts";
import { buildBoth } from "../generate/make.ts";
import type { Sources } from "../languages/language.ts";
import { ownSources } from "../submission/build.ts";
import { withTypist } from "./typist.ts";

/** The reference, as the runs of this check and fixture meet it. */
type ReferenceFor = (check: Check, name: string) => Reference;

interface RecordFlags {
  course?: string;
  update?: boolean;
  hidden?: boolean;
  force?: boolean;
}

export async function recordCommand(
  labName: string,
  name: string | undefined,
  given: string[],
  flags: RecordFlags,
): Promise<void> {
  const course = loadCourse(flags.course);
  const lab = selectLab(course, labName);
  if (name !== undefined && !/^\w[\w.-]*$/.test(name)) {
    throw new UsageError(
      `"${name}" is not a valid transcript name. Use letters, digits and hyphens, as in "empty-line".`,
    );
  }
  const ending = /\.(?:txt|calls)$/i.test(name ?? "") ? "" : lab.isRun ? ".txt" : ".calls";
  const fileName = name && `${flags.hidden ? "hidden/" : ""}${name}${ending}`;
  if (!fileName && !flags.update) throw new UsageError(`Name the transcript, as in: record ${lab.id} sample`);
  if (given.length > 0 && (flags.update || isForCalls(fileName ?? "")))
    throw new UsageError(`Arguments, such as "${given[0]}", are only for a new transcript.`);

  // The names that a new recording will call are not known yet. With any name, the code is built for calls.
  const functions = lab.functions.length === 0 && isForCalls(fileName ?? "") ? ["main"] : lab.functions;
  const builds = await buildBoth({ ...lab, functions }, ownSources(course, { ...lab, functions }));
  const { sources, plain: program } = builds;
  const subject = subjectOf(lab, sources);
  const pool = new Pool();
  const referenceFor: ReferenceFor = (check, fixture) => {
    const usual = { isHidden: isHidden({ name: fixture }), ignoresStderr: check.ignoreStderr };
    const markFacts = (text: string): Promise<string> =>
      withFactsMarked(text, fixture, lab, check, builds, pool);
    return { program, subject, usual, batch: lab.batch, pool, markFacts };
  };
  if (!flags.update) return recordOne(lab, referenceFor, fileName as string, given, flags);
  if (!flags.force)
    await requireRulesKept(await withCases(course, lab, { set: "open", isOnTrial: true }), sources, pool);
  await updateAll(lab, referenceFor, fileName, flags);
}

/** A fixture must show the reference's present text, even if only its facts are judged. */
function wordForWord(check: Check): Check {
  return check.strictness === "facts" ? { ...check, strictness: "normal" } : check;
}

function isForCalls(name: string): boolean {
  return /\.calls$/i.test(name);
}

/** Rules and saved cases do not depend on the wording, so a reference that breaks one has more than new words. */
async function requireRulesKept(lab: Lab, sources: Sources, pool: Pool): Promise<void> {
  const isRule = ({ kind, judgedBy, recipe, globs }: Check): boolean =>
    kind === "behaviour" && (judgedBy === "rule" || (recipe !== undefined && globs.length === 0));
  const ids = lab.checks.filter(isRule).map(({ id }) => id);
  if (ids.length === 0) return;
  const report = await gradeSpecimen(lab, sources, { pool, seed: DEFAULT_SEED });
  const [loss] =
    report.status === "error"
      ? [`cannot be graded: ${report.message}`]
      : lossesIn(report, ({ id }) => ids.includes(id));
  if (loss) throw new UsageError(`No transcript was changed, because the reference ${loss}`);
}

async function recordOne(
  lab: Lab,
  referenceFor: ReferenceFor,
  name: string,
  given: string[],
  { force }: RecordFlags,
): Promise<void> {
  const file = join(lab.folder, name);
  if (existsSync(file) && !force)
    throw new UsageError(
      `${shownPath(file)} already exists. Choose another name, or add --force to replace it.`,
    );
  const owners = ownersOf(name, lab.checks);
  const check = owners.find(({ strictness }) => strictness !== "facts") ?? owners[0];
  if (!check)
    throw new UsageError(
      `No check of ${lab.id} takes transcripts. Add one to lab.yaml, with "default: true".`,
    );

  const reference = referenceFor(check, name);
  const text = await (isForCalls(name)
    ? withTypist(`Recording calls of ${lab.id}. An empty line starts a new case.`, (typist) =>
        recordCalls(reference, typist, wordForWord(check)),
      )
    : withTypist(`Recording ${lab.id}.`, (typist) =>
        recordTranscript(reference, typist, wordForWord(check), given),
      ));

  writeCreatingFolders(file, text);
  if (!isForCalls(name) && owners.some(({ strictness }) => strictness === "facts") && !text.includes("{{="))
    console.log(
      "No facts were found, since other inputs give the same output. Mark the answer by hand, as in {{= not found}}.",
    );

  console.log(
    `Saved ${shownPath(file)}, for the check${owners.length > 1 ? "s" : ""} ${owners.map(({ id }) => `"${id}"`).join(" and ")}:\n\n${printable(text).replace(/^(?=.)/gm, "  ")}`,
  );
}

async function updateAll(
  lab: Lab,
  referenceFor: ReferenceFor,
  only: string | undefined,
  { force }: RecordFlags,
): Promise<void> {
  const checks = new Map(
    lab.checks
      // The last owner counts, so that is one which reads the text.
      .toSorted((a, b) => Number(b.strictness === "facts") - Number(a.strictness === "facts"))
      .flatMap((check) => check.fixtures.map(({ name }) => [name, check] as const)),
  );
  if (only && !checks.has(only)) throw new UsageError(`There is no ${shownPath(join(lab.folder, only))}.`);
  const outcomes = [];
  for (const [name, check] of checks) {
    // The other transcripts show which words are answers, even if they are not to be written.
    if (only && name !== only && force) continue;
    const file = join(lab.folder, name);
    const before = readText(file);
    const refresh = isForCalls(name) ? updateCalls : updateTranscript;
    const result = await refresh(referenceFor(check, name), name, before, wordForWord(check));
    const after = "text" in result ? result.text : before;
    const update = isForCalls(name)
      ? undefined
      : { old: parseTranscript(before, name), updated: parseTranscript(after, name) };
    outcomes.push({ name, file, before, after, result, update });
  }

  const all = outcomes.flatMap(({ update }) => update ?? []);
  for (const { name, file, before, after, result, update } of outcomes) {
    if (only && name !== only) continue;
    const answer =
      !force &&
      after !== before &&
      (update ? changedAnswer(update, all) : "The reference gives new answers.");
    if ("problem" in result) {
      console.log(
        `${shownPath(file)} is left as it was: more than its wording has changed. ${result.problem}`,
      );
    } else if (answer) {
      console.log(`${shownPath(file)} is left as it was: more than its wording may have changed. ${answer}`);
      console.log(`${diffOf(file, before, after)}If that is right, add --force.\n`);
    } else {
      const reader = ownersOf(name, lab.checks).find(({ strictness }) => strictness === "facts");
      const lacksFacts = reader && update && !marksFacts(update.updated);
      const text = lacksFacts ? await referenceFor(reader, name).markFacts(after) : after;
      if (text !== before) writeFileSync(file, text);
      console.log(text === before ? `${shownPath(file)} is up to date.` : diffOf(file, before, text));
    }
    if ("problem" in result || answer) process.exitCode = 1;
  }
}

function diffOf(file: string, before: string, after: string): string {
  const patch = createPatch(shownPath(file), before, after, "", "", { context: 2 });
  return printable(patch.replace(/^Index.*\n=+\n/, ""));
}
