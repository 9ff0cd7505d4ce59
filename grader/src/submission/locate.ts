import { once } from "../base/collections.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { languageOf } from "../languages/languages.ts";
import {
  type Choice,
  chooseByRecognition,
  chooseInPackage,
  chooseTheOnlyProgram,
  longShots,
  pathsOf,
} from "./choose.ts";
import { WEAK_EVIDENCE } from "./evidence.ts";
import {
  isTooling,
  packageOf,
  pathOf,
  programStartingIn,
  programsIn,
  withoutBuildCopies,
} from "./programs.ts";
import { type Candidate, evidenceFor, recognise } from "./recognise.ts";
import type { Submission } from "./submission.ts";
import { starterTest } from "./workspace.ts";

export type Located = Choice & {
  /** The program that was found is still the starter. */
  notStarted?: boolean;
  /** Programs that nothing identifies, and that only their behaviour can show to be this lab's. */
  worthTrying?: Sources[];
};

export interface Locations {
  byLab: Map<Lab, Located>;
  /** Files that may hold work, but belong to no lab that we can tell. */
  unclaimed: string[];
}

export interface LocateOptions {
  /** One's own workspace has each lab in its package, and nowhere else. */
  isWorkspace?: boolean;
  /** For a lab's id, the path of the file where its program starts. */
  entries?: Record<string, string>;
}

/** Finds each lab's program without running anything. */
export function locatePrograms(
  course: Course,
  labs: Lab[],
  submission: Submission,
  { isWorkspace, entries = {} }: LocateOptions = {},
): Locations {
  const programs = programsIn(submission.files, course);
  const inPackage = (labId: string | undefined): Sources[] =>
    programs.filter((sources) => packageOf(pathOf(sources), course) === labId);
  // Recognising reads every lab of the course, which grading one's own package can do without.
  const loose = once((): Candidate[] => {
    const outside = isWorkspace ? [] : inPackage(undefined);
    return outside.length > 0 ? recognise(outside, course.labIds.map(course.lab)) : [];
  });

  const locate = (lab: Lab): Located => {
    const isStarter = starterTest(course, lab.id);
    const isStarted = (sources: Sources): boolean => !sources.files.every(isStarter);
    const given = entries[lab.id];
    if (given) {
      const sources = programStartingIn(given, programs);
      return { status: "found", sources, notStarted: !isStarted(sources) };
    }

    const packaged = inPackage(lab.id).filter(isStarted);
    if (packaged.length > 0) return chooseInPackage(packaged, lab);

    const started = loose().filter(({ sources }) => isStarted(sources));
    const [only] = labs.length === 1 && programs.length === 1 ? started : [];
    const choice = only ? chooseTheOnlyProgram(only, lab) : chooseByRecognition(started, lab);
    if (only || choice.status !== "missing") return choice;

    const named = loose().filter(
      ({ sources, labs: takenFor }) => takenFor.includes(lab) || (labs.length === 1 && !isStarted(sources)),
    );
    const starter = inPackage(lab.id)[0] ?? named[0]?.sources;
    return unidentified(longShots(started, lab), starter, lab, labs.length === 1);
  };

  const byLab = new Map(labs.map((lab) => [lab, locate(lab)]));
  const claimed = [
    ...[...byLab.values()].flatMap((located) => (located.status === "found" ? [located.sources] : [])),
    ...loose().flatMap((candidate) => (candidate.labs.length > 0 ? [candidate.sources] : [])),
  ];
  return { byLab, unclaimed: filesOutside(claimed, submission) };
}

/** What to report for a lab that no program was taken for, should none of the long shots pass its checks. */
function unidentified(
  shots: Candidate[],
  starter: Sources | undefined,
  lab: Lab,
  isOnlyLab: boolean,
): Located {
  const worthTrying = shots.map(({ sources }) => sources);
  // With one lab to grade and no starter in its place, any program may have been meant for it.
  const suspects = shots.filter((shot) => (isOnlyLab && !starter) || evidenceFor(lab, shot) >= WEAK_EVIDENCE);
  if (suspects.length > 0) return { status: "ambiguous", candidates: pathsOf(suspects), worthTrying };
  if (starter) return { status: "found", sources: starter, notStarted: true, worthTrying };
  return { status: "missing", worthTrying };
}

function filesOutside(programs: Sources[], { files, skipped }: Submission): string[] {
  const used = new Set(programs.flatMap((sources) => sources.files.map(({ path }) => path)));
  const stray = withoutBuildCopies(files).filter(
    (file) =>
      languageOf(file.path) &&
      !used.has(file.path) &&
      !isTooling(file) &&
      !/(?:^|\/)packages\//.test(file.path),
  );
  return [...stray, ...skipped].map(({ path }) => path);
}
