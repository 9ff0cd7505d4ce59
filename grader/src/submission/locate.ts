import { posix } from "node:path";
import { remember } from "../base/collections.ts";
import { suggest, UsageError } from "../base/errors.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { languageOf } from "../languages/languages.ts";
import { type Choice, choose } from "./choose.ts";
import type { GivenEntry } from "./entry.ts";
import {
  isTooling,
  packageOf,
  pathOf,
  programFinder,
  programStartingIn,
  withoutBuildCopies,
} from "./programs.ts";
import { providedSources } from "./provided.ts";
import { type Candidate, recognise } from "./recognise.ts";
import { starterTest } from "./starters.ts";
import { amongStrangers } from "./strangers.ts";
import type { Submission } from "./submission.ts";

export interface Locations {
  byLab: Map<Lab, Choice>;
  /** Files that may be student work, but were not matched to any lab. */
  unclaimed: string[];
}

export interface LocateOptions {
  /** One's own workspace has each lab in its package, and nowhere else. */
  isWorkspace?: boolean;
  /** By the labs' ids. */
  entries?: Record<string, GivenEntry>;
}

/** Thrown when the given entry file does not identify exactly one program. */
export class WrongEntry extends UsageError {
  constructor(
    readonly labId: string,
    message: string,
  ) {
    super(message);
  }
}

/** Finds each lab's program without running anything. */
export function locatePrograms(
  course: Course,
  labs: Lab[],
  submission: Submission,
  { isWorkspace, entries = {} }: LocateOptions = {},
): Locations {
  const programsFor = programFinder(submission, course);
  const recognised = new Map<Sources[], Candidate[]>();
  // Done lazily: recognising loads every lab of the course, which grading your own package does not need.
  const looseAmong = (programs: Sources[]): Candidate[] =>
    remember(recognised, programs, () => {
      const outside = isWorkspace ? [] : programs.filter((sources) => !packageOf(pathOf(sources), course));
      return outside.length > 0 ? recognise(outside, course.labIds.map(course.lab)) : [];
    });

  const chooseAmong = (lab: Lab, isTaken: (sources: Sources) => boolean): Choice => {
    const programs = programsFor(lab);
    const isStarter = starterTest(course, lab.id);
    const isStarted = (sources: Sources): boolean => !sources.files.every(isStarter);
    const given = entries[lab.id]?.file;
    if (given) {
      const sources = programStartingIn(given, programs);
      if (!sources)
        throw new WrongEntry(
          lab.id,
          `"${given}" is not the main file of exactly one program. ${suggest(given, programs.map(pathOf))}`,
        );
      return isTaken(sources)
        ? { status: "found", sources, notStarted: !isStarted(sources) }
        : { status: "missing" };
    }
    return choose(lab, {
      packaged: programs.filter(
        (sources) => isTaken(sources) && packageOf(pathOf(sources), course) === lab.id,
      ),
      loose: () => looseAmong(programs).filter(({ sources }) => isTaken(sources)),
      isStarted,
      isOnlyLab: labs.length === 1,
      hasOneProgram: programs.length === 1,
    });
  };
  const locate = (lab: Lab): Choice => {
    const isAllowed = ({ language }: Sources): boolean => lab.languages.includes(language.id);
    const choice = chooseAmong(lab, isAllowed);
    const hasWork = choice.status === "ambiguous" || (choice.status === "found" && !choice.notStarted);
    if (hasWork || programsFor(lab).every(isAllowed)) return choice;
    const other = chooseAmong(lab, () => true);
    const isWork = other.status === "found" && !other.notStarted && !isAllowed(other.sources);
    return isWork
      ? { status: "missing", inOtherLanguage: other.sources, worthTrying: choice.worthTrying }
      : choice;
  };

  const byLab = new Map(labs.map((lab) => [lab, doubtingLoneCode(locate(lab), lab)]));
  const found = [...byLab.values()].flatMap((choice) => (choice.status === "found" ? [choice.sources] : []));
  const ofOtherLabs = labs.flatMap((lab) =>
    looseAmong(programsFor(lab)).filter(({ sources, labs: takenFor }) =>
      takenFor.some(({ languages }) => languages.includes(sources.language.id)),
    ),
  );
  const unrelated = labs
    .map((lab) => {
      const unknown = looseAmong(programsFor(lab)).filter(({ labs: takenFor }) => takenFor.length === 0);
      const possible = new Set(amongStrangers(unknown, lab));
      return unknown.filter((one) => !possible.has(one));
    })
    .reduce((some, others) =>
      some.filter((one) => others.some(({ sources }) => sources.entry.path === one.sources.entry.path)),
    );
  const used = [...found, ...[...ofOtherLabs, ...unrelated].map(({ sources }) => sources)].flatMap(
    ({ files }) => files.map(({ path, handedInAs }) => handedInAs ?? path),
  );
  return { byLab, unclaimed: filesOutside(new Set(used), submission, labs) };
}

/** Doubts a program that uses none of the provided code. The provided driver may have failed to find the student's file. */
function doubtingLoneCode(choice: Choice, lab: Lab): Choice {
  if (choice.status !== "found" || choice.doubt || !lab.isRun) return choice;
  const { files, language } = choice.sources;
  const unused = providedSources(lab).filter(({ path }) => language.extension.test(path));
  const isLone = unused.length > 0 && !files.some(({ provided }) => provided);
  return isLone ? { ...choice, doubt: { unused: unused.map(({ path }) => path) } } : choice;
}

function filesOutside(used: Set<string>, { files, skipped }: Submission, labs: Lab[]): string[] {
  const given = labs
    .flatMap(({ supplies }) => supplies.provided?.files ?? [])
    .map(({ path }) => nameOf(path));
  const stray = withoutBuildCopies(files).filter(
    (file) =>
      languageOf(file.path) &&
      !used.has(file.path) &&
      !isTooling(file) &&
      !/(?:^|\/)packages\//.test(file.path),
  );
  return [...stray, ...skipped].map(({ path }) => path).filter((path) => !given.includes(nameOf(path)));
}

function nameOf(path: string): string {
  return posix.basename(path).toLowerCase();
}
