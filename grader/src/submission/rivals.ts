import { posix } from "node:path";
import { best } from "../base/collections.ts";
import type { SourceFile } from "../base/source-file.ts";
import type { Lab } from "../course/lab.ts";
import { STRONG_EVIDENCE } from "./evidence.ts";
import { isNamedLikeATest } from "./programs.ts";
import { type Candidate, evidenceFor } from "./recognise.ts";

const USUAL_ENTRY = /^(?:cli|main|index|app|__main__)$/i;
const READS_INPUT = /System\.(?:in|console)\b|\binput\(|stdin|readline|prompt-sync|getpass|Sync\(0/;
/** The lead in evidence that counts, and the lead that even outweighs a name. */
const [CLEAR_LEAD, DECISIVE_LEAD] = [0.25, 0.5];

const stemOf = ({ sources }: Candidate): string => posix.parse(sources.entry.path).name;

export function hasUsualName(candidate: Candidate): boolean {
  return USUAL_ENTRY.test(stemOf(candidate));
}

/** The items that pass the test, or all of them if none does. */
export function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return best(items, (item) => Number(test(item)));
}

/** Narrows down several programs that all seem to be this lab's. More than one is left if nothing tells them apart. */
export function narrowDown(rivals: Candidate[], lab: Lab): Candidate[] {
  const evidence = (candidate: Candidate): number => evidenceFor(lab, candidate);
  let pool = withoutParts(withoutTestDrivers(withoutMenus(rivals, lab)));
  pool = within(DECISIVE_LEAD, pool, evidence);
  pool = best(pool, ({ reason }) => ["evidence", "folder name", "file name"].indexOf(reason));
  // Between two versions of a lab, a keyword more or less says nothing.
  pool = within(CLEAR_LEAD, pool, (candidate) => Math.min(evidence(candidate), STRONG_EVIDENCE));
  // Files that import each other make one program, whichever of them is started.
  const isOneProgram = pool.every((candidate) => uses(candidate, pool[0] as Candidate));
  return isOneProgram ? preferring(pool, hasUsualName) : pool;
}

/** Keeps one of each set of identical programs, and drops JavaScript that was compiled from a rival. */
export function withoutCopies(pool: Candidate[]): Candidate[] {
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

/** A menu of several labs gives way to the lab's own program. */
function withoutMenus(pool: Candidate[], lab: Lab): Candidate[] {
  const isMenu = ({ evidence }: Candidate): boolean =>
    [...evidence].some(([other, share]) => other !== lab && share >= STRONG_EVIDENCE);
  return preferring(pool, (candidate) => !isMenu(candidate));
}

/** MixTest gives way to Mix, unless it is MixTest that talks to the user. */
function withoutTestDrivers(pool: Candidate[]): Candidate[] {
  return preferring(
    pool,
    ({ sources: { entry } }) => !isNamedLikeATest(entry.path) || READS_INPUT.test(entry.text),
  );
}

/** A module with a main of its own gives way to the program that uses it. */
function withoutParts(pool: Candidate[]): Candidate[] {
  const sizeOfLargestUser = new Map<SourceFile, number>();
  for (const { files } of pool.map(({ sources }) => sources)) {
    for (const file of files)
      sizeOfLargestUser.set(file, Math.max(files.length, sizeOfLargestUser.get(file) ?? 0));
  }
  return preferring(pool, ({ sources }) => sizeOfLargestUser.get(sources.entry) === sources.files.length);
}
