// Decides which of a submission's programs belongs to one lab. Nothing is run here.
import { posix } from "node:path";
import { best, sum } from "../base/collections.ts";
import { isNamedLikeATest, isOwn, type SourceFile } from "../base/source-file.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { calledNamesIn, pathOf } from "./programs.ts";
import {
  type Candidate,
  ENOUGH_EVIDENCE,
  evidenceFor,
  exactnessOfName,
  recognise,
  STRONG_EVIDENCE,
  WEAK_EVIDENCE,
} from "./recognise.ts";
import { amongStrangers } from "./strangers.ts";

/** Why a choice could be wrong: other programs may be this lab's, this one may hold other labs too, or it lacks provided code. */
export type Doubt = { rivals: string[] } | { otherLabs: string[] } | { unused: string[] };

export type Choice = (
  | {
      status: "missing" /** It would be the lab's, in a language that the lab takes. */;
      inOtherLanguage?: Sources;
    }
  | {
      status: "ambiguous";
      candidates: string[] /** They start the same classes, so the one that does most of the lab is its program. */;
      areDrivers?: boolean;
    }
  | { status: "found"; sources: Sources; doubt?: Doubt /** It is still the starter. */; notStarted?: boolean }
) & {
  /** Unidentified programs, which must be graded to find out whether one is this lab's. */
  worthTrying?: Sources[];
};

/** What there is to choose from. */
export interface Field {
  /** The programs in packages/<lab>/src. */
  packaged: Sources[];
  /** Those outside any lab's package. */
  loose(): Candidate[];
  isStarted(sources: Sources): boolean;
  /** No other lab is being graded. */
  isOnlyLab: boolean;
  /** The submission has one program in all. */
  hasOneProgram: boolean;
}

const USUAL_ENTRY = /^(?:cli|main|index|app|__main__)$/i;
/** How far ahead in evidence a program must be to win, and to win even against a better name. */
const [CLEAR_LEAD, DECISIVE_LEAD] = [0.25, 0.5];

/** Trying a program means grading it in full, so only the likeliest few are tried. */
const MAX_TRIED = 5;

export function choose(lab: Lab, { packaged, loose, isStarted, isOnlyLab, hasOneProgram }: Field): Choice {
  if (packaged.some(isStarted)) return chooseInPackage(packaged.filter(isStarted), lab);
  const started = loose().filter(({ sources }) => isStarted(sources));
  const [only] = isOnlyLab && hasOneProgram ? started : [];
  const choice = only ? chooseTheOnlyProgram(only, lab) : chooseByRecognition(started, lab);
  if (only || choice.status !== "missing") return choice;

  const named = loose().find(({ sources, labs }) => labs.includes(lab) || (isOnlyLab && !isStarted(sources)));
  const starter = packaged[0] ?? named?.sources;
  const shots = longShots(started, lab);
  const worthTrying = shots.slice(0, MAX_TRIED).map(({ sources }) => sources);
  // With one lab to grade and no starter in its place, any program may have been meant for it.
  const suspects = shots.filter((shot) => (isOnlyLab && !starter) || evidenceFor(lab, shot) >= WEAK_EVIDENCE);
  if (suspects.length > 0) return { status: "ambiguous", candidates: pathsOf(suspects), worthTrying };
  return starter
    ? { status: "found", sources: starter, notStarted: true, worthTrying }
    : { status: "missing", worthTrying };
}

/** Chooses among the programs in packages/<lab>/src, all of which are meant for this lab. */
function chooseInPackage(programs: Sources[], lab: Lab): Choice {
  const [only] = programs;
  if (only && programs.length === 1) return { status: "found", sources: only };

  const isPlausible = (candidate: Candidate): boolean =>
    candidate.reason === "file name" ||
    hasUsualName(candidate) ||
    evidenceFor(lab, candidate) >= WEAK_EVIDENCE;
  let pool = preferring(recognise(programs, [lab]), isPlausible);
  // If a student added a program in another language beside the TypeScript starter, prefer it.
  pool = preferring(pool, ({ sources }) => !/\.[cm]?[jt]s$/.test(pathOf(sources)));
  pool = preferring(pool, ({ sources }) => /\/cli\.\w+$/.test(pathOf(sources)));
  return chooseAmong(pool, lab);
}

/** Chooses among programs that may belong to any lab: by name, then by evidence. */
function chooseByRecognition(all: Candidate[], lab: Lab): Choice {
  const driven = all.filter(({ sources }) => sources.entry.provided);
  if (driven.length > 0) return chooseAmong(driven, lab);
  const taken = all.filter(({ labs }) => labs.includes(lab));
  const pool =
    taken.length > 0
      ? taken
      : all.filter((one) => evidenceFor(lab, one) >= (lab.isRun ? STRONG_EVIDENCE : ENOUGH_EVIDENCE));
  const choice = chooseAmong(pool, lab);
  const winner = choice.status === "found" && pool.find(({ sources }) => sources === choice.sources);
  if (choice.status !== "found" || !winner) return choice;
  if (exactnessOfName(winner, lab) === 2) return { ...choice, doubt: sharedWithOtherLabs(winner, lab) };
  return {
    ...choice,
    doubt: sharedWithOtherLabs(winner, lab) ?? choice.doubt ?? thinlyKnown(winner, all, lab),
  };
}

/** With one program and one lab, grade that program unless it clearly belongs to another lab. */
function chooseTheOnlyProgram(only: Candidate, lab: Lab): Choice {
  const isAnothers = only.labs.some(
    (other) => other !== lab && (only.reason === "file name" || evidenceFor(other, only) >= STRONG_EVIDENCE),
  );
  if (isAnothers && !only.labs.includes(lab) && evidenceFor(lab, only) < WEAK_EVIDENCE)
    return { status: "missing" };
  return { status: "found", sources: only.sources, doubt: sharedWithOtherLabs(only, lab) };
}

/** For a lab with no match: the programs that could still belong to it, the likeliest first. */
function longShots(all: Candidate[], lab: Lab): Candidate[] {
  const isSpokenFor = (candidate: Candidate): boolean =>
    candidate.labs.some(
      (other) =>
        evidenceFor(other, candidate) >= STRONG_EVIDENCE &&
        all.every((rival) => rival === candidate || !rival.labs.includes(other)),
    );
  const isPossible = (one: Candidate): boolean =>
    one.labs.length === 0 || (evidenceFor(lab, one) >= WEAK_EVIDENCE && !isSpokenFor(one));
  const possible = withoutCopies(all.filter(isPossible));
  return amongStrangers(possible, lab).sort((a, b) => evidenceFor(lab, b) - evidenceFor(lab, a));
}

function chooseAmong(pool: Candidate[], lab: Lab): Choice {
  const rivals = withoutCopies(pool);
  const [winner, ...tied] = narrowDown(rivals, lab);
  if (!winner) return { status: "missing" };
  if (tied.length > 0) {
    const all = [winner, ...tied];
    const areDrivers =
      all.length <= MAX_TRIED && tied.every((one) => !one.sources.version && sharesCode(one, winner));
    return {
      status: "ambiguous",
      candidates: pathsOf(all),
      ...(areDrivers && { areDrivers, worthTrying: all.map(({ sources }) => sources) }),
    };
  }
  const losers = pathsOf(rivals.filter((rival) => rival !== winner && !uses(winner, rival)));
  return {
    status: "found",
    sources: winner.sources,
    doubt: losers.length > 0 ? { rivals: losers } : undefined,
  };
}

function sharedWithOtherLabs(candidate: Candidate, lab: Lab): Doubt | undefined {
  // Functions are called directly, so a menu of other labs cannot get in the way.
  if (!lab.isRun) return undefined;
  const held = [...candidate.evidence]
    .filter(([one, share]) => share >= (one === lab ? ENOUGH_EVIDENCE : STRONG_EVIDENCE))
    .map(([one]) => one);
  const otherLabs = held.filter((other) => other !== lab).map(({ id }) => id);
  return held.includes(lab) && otherLabs.length > 0 ? { otherLabs } : undefined;
}

/** Doubts a weak match: a few keywords may be a coincidence, and a well-named file may be a stub beside the real work. */
function thinlyKnown(winner: Candidate, all: Candidate[], lab: Lab): Doubt | undefined {
  if (evidenceFor(lab, winner) >= STRONG_EVIDENCE) return undefined;
  if (!lab.isRun && calledNamesIn(winner.sources.files.filter(isOwn), lab).length > 0) return undefined;
  const rivals = pathsOf(
    amongStrangers(
      all.filter(({ labs }) => labs.length === 0),
      lab,
    ),
  );
  return winner.reason === "evidence" || rivals.length > 0 ? { rivals } : undefined;
}

function pathsOf(candidates: Candidate[]): string[] {
  return candidates.map(({ sources }) => pathOf(sources));
}

const stemOf = ({ sources }: Candidate): string => posix.parse(pathOf(sources)).name;

function hasUsualName(candidate: Candidate): boolean {
  return USUAL_ENTRY.test(stemOf(candidate));
}

/** The items that pass the test, or all of them if none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return best(items, (item) => Number(test(item)));
}

/** Narrows down several programs that all seem to be this lab's. More than one is left if nothing tells them apart. */
function narrowDown(rivals: Candidate[], lab: Lab): Candidate[] {
  const evidence = (candidate: Candidate): number => evidenceFor(lab, candidate);
  let pool = withoutParts(withoutTestDrivers(withoutMenus(rivals, lab)));
  pool = preferring(pool, ({ sources }) => calledNamesIn(sources.files.filter(isOwn), lab).length > 0);
  pool = preferring(pool, (candidate) => exactnessOfName(candidate, lab) === 2);
  pool = within(DECISIVE_LEAD, pool, evidence);
  pool = best(pool, ({ reason }) => ["evidence", "folder name", "file name"].indexOf(reason));
  pool = best(pool, (candidate) => exactnessOfName(candidate, lab));
  // Evidence is capped, since one more keyword does not show which of two versions the student meant.
  pool = within(CLEAR_LEAD, pool, (candidate) => Math.min(evidence(candidate), STRONG_EVIDENCE));
  // Files that import each other make one program, whichever of them is started.
  const isOneProgram = pool.every((candidate) => uses(candidate, pool[0] as Candidate));
  return isOneProgram ? preferring(pool, hasUsualName) : pool;
}

/** Drops duplicate programs, and JavaScript that was compiled from a TypeScript candidate. */
function withoutCopies(pool: Candidate[]): Candidate[] {
  const numberOfText = new Map<string, number>();
  const numberOf = ({ text }: SourceFile): number => {
    if (!numberOfText.has(text)) numberOfText.set(text, numberOfText.size);
    return numberOfText.get(text) as number;
  };
  const contents = pool.map(({ sources }) => sources.files.map(numberOf).join());
  const compiled = new Set(pool.filter(({ sources }) => sources.language.id === "typescript").map(stemOf));
  return pool
    .filter((_, index) => contents.indexOf(contents[index] as string) === index)
    .filter((one) => one.sources.language.id !== "javascript" || !compiled.has(stemOf(one)));
}

function within(lead: number, pool: Candidate[], score: (candidate: Candidate) => number): Candidate[] {
  const highest = Math.max(...pool.map(score));
  return pool.filter((candidate) => score(candidate) > highest - lead);
}

function uses(user: Candidate, part: Candidate): boolean {
  return user.sources.files.includes(part.sources.entry);
}

/** Whether shared files make up most of either program. Sharing a small helper is not enough. */
function sharesCode({ sources: one }: Candidate, { sources: other }: Candidate): boolean {
  const sizeOf = (files: SourceFile[]): number => sum(files.filter(isOwn).map(({ text }) => text.length));
  const common = sizeOf(one.files.filter((file) => other.files.includes(file)));
  return 2 * common > Math.min(sizeOf(one.files), sizeOf(other.files));
}

/** If Main.java is a menu of several labs and Darts.java is the game, prefers Darts.java. */
function withoutMenus(pool: Candidate[], lab: Lab): Candidate[] {
  const isMenu = ({ evidence }: Candidate): boolean =>
    [...evidence].some(([other, share]) => other !== lab && share >= STRONG_EVIDENCE);
  return preferring(pool, (candidate) => !isMenu(candidate));
}

/** Prefers Mix to MixTest, unless MixTest reads the user's input. */
function withoutTestDrivers(pool: Candidate[]): Candidate[] {
  return preferring(
    pool,
    ({ sources: { entry, language } }) =>
      !isNamedLikeATest(entry.path) || language.readsInput.test(entry.text),
  );
}

/** Prefers a program to a module that it imports, even if the module has its own main. */
function withoutParts(pool: Candidate[]): Candidate[] {
  const sizeOfLargestUser = new Map<SourceFile, number>();
  for (const { files } of pool.map(({ sources }) => sources)) {
    for (const file of files)
      sizeOfLargestUser.set(file, Math.max(files.length, sizeOfLargestUser.get(file) ?? 0));
  }
  return preferring(pool, ({ sources }) => sizeOfLargestUser.get(sources.entry) === sources.files.length);
}
