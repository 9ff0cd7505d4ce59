import { posix } from "node:path";
import { best, once } from "../base/collections.ts";
import { suggest, UsageError } from "../base/errors.ts";
import type { Course } from "../course/course.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { LANGUAGES, languageOf } from "../languages/languages.ts";
import { type Candidate, recognise, STRONG_EVIDENCE, WEAK_EVIDENCE } from "./recognise.ts";
import type { Submission } from "./submission.ts";
import { starterTest, withLibraries } from "./workspace.ts";

export type Located =
  | { status: "missing" }
  | { status: "ambiguous"; candidates: string[] }
  | {
      status: "found";
      sources: Sources;
      notStarted: boolean;
      /** Set if the choice could be wrong, so that a poor result needs a person's look: the other programs, or labs. */
      doubt?: { rivals: string[] } | { otherLabs: string[] };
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

const NOT_A_PROGRAM =
  /(?:^|\/)(?:tests?|__tests__)\/|(?:^|[/_.-])(?:test|spec|config|conftest|setup)[_.-][^/]*$|(?:^|\/)Test[A-Z][^/]*$|Tests?\.java$/;
const USUAL_ENTRY = /^(?:cli|main|index|app|__main__)$/i;
const CLEAR_LEAD = 0.25;

export function locatePrograms(
  course: Course,
  labs: Lab[],
  submission: Submission,
  options: LocateOptions = {},
): Locations {
  const files = withLibraries(submission.files, course);
  const everything = LANGUAGES.flatMap((language) => language.findPrograms(files));
  const real = everything.filter(({ entry }) => !NOT_A_PROGRAM.test(entry.path));
  const programs = real.length > 0 ? real : everything;
  const packageOf = ({ entry }: Sources): string | undefined =>
    course.labIds.find((id) => `/${entry.path}`.includes(`/packages/${id}/src/`));
  const candidates = once(() => {
    const loose = options.isWorkspace ? [] : programs.filter((sources) => !packageOf(sources));
    return loose.map((sources) => recognise(sources, course.labIds.map(course.lab)));
  });

  const locate = (lab: Lab): Located => {
    const isStarter = starterTest(course, lab.id);
    const isUntouched = (sources: Sources): boolean => sources.files.every(isStarter);
    const chosen = options.entries?.[lab.id];
    const packaged = programs.filter((sources) => packageOf(sources) === lab.id);
    let choice: Choice = {
      programs: chosen ? [namedProgram(chosen, everything)] : inPackage(packaged, isUntouched),
    };
    if (!chosen && choice.programs.every(isUntouched)) {
      const elsewhere = amongLooseFiles(
        lab,
        candidates(),
        labs.length === 1 && programs.length === candidates().length,
        isUntouched,
      );
      if (packaged.length === 0 || (elsewhere.programs.length === 1 && !elsewhere.isUnsure))
        choice = elsewhere;
    }
    const [sources] = choice.programs;
    if (!sources) return { status: "missing" };
    if (choice.programs.length > 1 || choice.isUnsure)
      return { status: "ambiguous", candidates: choice.programs.map(pathOf) };
    return { status: "found", sources, notStarted: isUntouched(sources), doubt: choice.doubt };
  };

  const byLab = new Map(labs.map((lab) => [lab, locate(lab)]));
  const claimed = [
    ...[...byLab.values()].flatMap((located) => (located.status === "found" ? [located.sources] : [])),
    ...candidates().flatMap((candidate) => (candidate.labs.length > 0 ? [candidate.sources] : [])),
  ];
  const used = new Set(claimed.flatMap((sources) => sources.files.map(({ path }) => path)));
  const stray = submission.files
    .map(({ path }) => path)
    .filter(
      (path) =>
        languageOf(path) && !used.has(path) && !NOT_A_PROGRAM.test(path) && !/(?:^|\/)packages\//.test(path),
    );
  return { byLab, unclaimed: [...stray, ...submission.skipped.map(({ path }) => path)] };
}

interface Choice {
  programs: Sources[];
  isUnsure?: boolean;
  doubt?: Extract<Located, { status: "found" }>["doubt"];
}

const pathOf = ({ entry }: Sources): string => entry.path;

function namedProgram(path: string, programs: Sources[]): Sources {
  const wanted = path.replaceAll("\\", "/");
  const matching = programs.filter((sources) => `/${pathOf(sources)}`.endsWith(`/${wanted}`));
  const found =
    programs.find((sources) => pathOf(sources) === wanted) ??
    (matching.length === 1 ? matching[0] : undefined);
  if (found) return found;
  throw new UsageError(`No single program starts in "${path}". ${suggest(wanted, programs.map(pathOf))}`);
}

/** Someone who has put Java or Python beside the TypeScript that was there means the Java or Python. */
function inPackage(programs: Sources[], isUntouched: (sources: Sources) => boolean): Sources[] {
  const rank = (sources: Sources): number =>
    4 * Number(!isUntouched(sources)) +
    2 * Number(sources.language.id !== "typescript" && !/\.[cm]?js$/.test(pathOf(sources))) +
    Number(USUAL_ENTRY.test(posix.parse(pathOf(sources)).name));
  return best(programs, rank);
}

/** Goes by name, then by evidence. */
function amongLooseFiles(
  lab: Lab,
  all: Candidate[],
  isOnlyLab: boolean,
  isUntouched: (sources: Sources) => boolean,
): Choice {
  const evidence = (candidate: Candidate): number => candidate.evidence.get(lab) ?? 0;
  const claiming = all.filter(({ labs }) => labs.includes(lab));
  const touched = best(claiming, ({ sources }) => Number(!isUntouched(sources)));
  let pool = touched.length > 0 ? touched : all.filter((candidate) => evidence(candidate) >= STRONG_EVIDENCE);

  if (pool.length === 0) {
    const possible = all.filter((candidate) =>
      isOnlyLab
        ? candidate.labs.length === 0 || evidence(candidate) >= WEAK_EVIDENCE
        : candidate.labs.length === 0 && evidence(candidate) >= WEAK_EVIDENCE,
    );
    // One program handed in for one lab is that lab's, unless it is clearly another's.
    return { programs: possible.map(({ sources }) => sources), isUnsure: !isOnlyLab || all.length > 1 };
  }

  const rivals = pool;
  pool = withoutCopies(withoutParts(pool, all, lab));
  const lead = Math.max(...pool.map(evidence));
  pool = best(
    pool.filter((candidate) => evidence(candidate) > lead - 2 * CLEAR_LEAD),
    ({ reason }) => Number(reason !== "evidence") + Number(reason === "file name"),
  );
  pool = pool.filter((candidate) => evidence(candidate) > Math.max(...pool.map(evidence)) - CLEAR_LEAD);

  const [winner] = pool as [Candidate];
  const otherLabs = [...winner.evidence]
    .filter(([other, share]) => other !== lab && (share >= STRONG_EVIDENCE || winner.labs.includes(other)))
    .map(([other]) => other.id);
  const others = withoutCopies(rivals)
    .filter((rival) => rival !== winner)
    .map(({ sources }) => pathOf(sources));
  const doubt = otherLabs.length > 0 ? { otherLabs } : others.length > 0 ? { rivals: others } : undefined;
  return { programs: pool.map(({ sources }) => sources), doubt };
}

/** A module with a main of its own gives way to the program that uses it, unless that is a menu of several labs. */
function withoutParts(pool: Candidate[], all: Candidate[], lab: Lab): Candidate[] {
  const uses = (user: Candidate, part: Candidate): boolean =>
    user !== part && user.sources.files.includes(part.sources.entry);
  const isMenu = (user: Candidate): boolean =>
    all.some((part) => uses(user, part) && part.labs.some((other) => other !== lab));
  const programs = best(pool, (candidate) => Number(!isMenu(candidate)));
  return best(programs, (part) => Number(!programs.some((user) => uses(user, part) && !uses(part, user))));
}

function withoutCopies(pool: Candidate[]): Candidate[] {
  const texts = pool.map(({ sources }) => sources.files.map(({ text }) => text.trim()).join("\0"));
  return pool.filter((_, index) => texts.indexOf(texts[index] as string) === index);
}
