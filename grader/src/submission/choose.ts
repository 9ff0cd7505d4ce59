import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { ENOUGH_EVIDENCE, STRONG_EVIDENCE, WEAK_EVIDENCE } from "./evidence.ts";
import { pathOf } from "./programs.ts";
import { type Candidate, evidenceFor, recognise } from "./recognise.ts";
import { hasUsualName, narrowDown, preferring, withoutCopies } from "./rivals.ts";

/** Why a choice could be wrong: other programs may be this lab's, or this program may hold other labs too. */
export type Doubt = { rivals: string[] } | { otherLabs: string[] };

export type Choice =
  | { status: "missing" }
  | { status: "ambiguous"; candidates: string[] }
  | { status: "found"; sources: Sources; doubt?: Doubt };

/** Chooses among the programs in packages/<lab>/src, which are there to be this lab's. */
export function chooseInPackage(programs: Sources[], lab: Lab): Choice {
  const [only] = programs;
  if (only && programs.length === 1) return { status: "found", sources: only };

  const isPlausible = (candidate: Candidate): boolean =>
    candidate.reason === "file name" ||
    hasUsualName(candidate) ||
    evidenceFor(lab, candidate) >= WEAK_EVIDENCE;
  let pool = preferring(recognise(programs, [lab]), isPlausible);
  // Someone who has put Java or Python beside the TypeScript that was there means the Java or Python.
  pool = preferring(pool, ({ sources }) => !/\.[cm]?[jt]s$/.test(pathOf(sources)));
  pool = preferring(pool, ({ sources }) => /\/cli\.\w+$/.test(pathOf(sources)));
  return chooseAmong(pool, lab);
}

/** Chooses among programs that may belong to any lab: by name, then by evidence. */
export function chooseByRecognition(all: Candidate[], lab: Lab): Choice {
  const taken = all.filter(({ labs }) => labs.includes(lab));
  const pool = taken.length > 0 ? taken : all.filter((one) => evidenceFor(lab, one) >= STRONG_EVIDENCE);
  const choice = chooseAmong(pool, lab);
  const winner = choice.status === "found" && pool.find(({ sources }) => sources === choice.sources);
  if (choice.status !== "found" || !winner) return choice;
  return {
    ...choice,
    doubt: sharedWithOtherLabs(winner, lab) ?? choice.doubt ?? thinlyKnown(winner, all, lab),
  };
}

/** One program handed in for one lab is that lab's, unless it is clearly another's. */
export function chooseTheOnlyProgram(only: Candidate, lab: Lab): Choice {
  const isAnothers = only.labs.some(
    (other) => other !== lab && (only.reason === "file name" || evidenceFor(other, only) >= STRONG_EVIDENCE),
  );
  if (isAnothers && !only.labs.includes(lab) && evidenceFor(lab, only) < WEAK_EVIDENCE)
    return { status: "missing" };
  return { status: "found", sources: only.sources, doubt: sharedWithOtherLabs(only, lab) };
}

/** For a lab that nothing was taken for: the programs that might still be it, the likeliest first. */
export function longShots(all: Candidate[], lab: Lab): Candidate[] {
  const isSpokenFor = (candidate: Candidate): boolean =>
    candidate.labs.some(
      (other) =>
        evidenceFor(other, candidate) >= STRONG_EVIDENCE &&
        all.every((rival) => rival === candidate || !rival.labs.includes(other)),
    );
  const isPossible = (one: Candidate): boolean =>
    one.labs.length === 0 || (evidenceFor(lab, one) >= WEAK_EVIDENCE && !isSpokenFor(one));
  return withoutCopies(all.filter(isPossible)).sort((a, b) => evidenceFor(lab, b) - evidenceFor(lab, a));
}

function chooseAmong(pool: Candidate[], lab: Lab): Choice {
  const rivals = withoutCopies(pool);
  const [winner, ...tied] = narrowDown(rivals, lab);
  if (!winner) return { status: "missing" };
  if (tied.length > 0) return { status: "ambiguous", candidates: pathsOf([winner, ...tied]) };
  const losers = pathsOf(rivals.filter((rival) => rival !== winner));
  return {
    status: "found",
    sources: winner.sources,
    doubt: losers.length > 0 ? { rivals: losers } : undefined,
  };
}

function sharedWithOtherLabs(candidate: Candidate, lab: Lab): Doubt | undefined {
  const held = [...candidate.evidence]
    .filter(([one, share]) => share >= (one === lab ? ENOUGH_EVIDENCE : STRONG_EVIDENCE))
    .map(([one]) => one);
  const otherLabs = held.filter((other) => other !== lab).map(({ id }) => id);
  return held.includes(lab) && otherLabs.length > 0 ? { otherLabs } : undefined;
}

/** A few keywords may be chance, and a file with the lab's name may be a stub beside the real work. */
function thinlyKnown(winner: Candidate, all: Candidate[], lab: Lab): Doubt | undefined {
  if (evidenceFor(lab, winner) >= STRONG_EVIDENCE) return undefined;
  const rivals = pathsOf(all.filter(({ labs }) => labs.length === 0));
  return winner.reason === "evidence" || rivals.length > 0 ? { rivals } : undefined;
}

export function pathsOf(candidates: Candidate[]): string[] {
  return candidates.map(({ sources }) => pathOf(sources));
}
