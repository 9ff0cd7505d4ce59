import { posix } from "node:path";
import { best } from "../base/collections.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";

/** A program in a submission, and what speaks for its being one lab or another. */
export interface Candidate {
  sources: Sources;
  /** For each lab, the share of its clues that the code matches. */
  evidence: Map<Lab, number>;
  /** The labs that it is taken for, and why. */
  labs: Lab[];
  reason: "file name" | "folder name" | "evidence";
}

export const WEAK_EVIDENCE = 0.3;
export const ENOUGH_EVIDENCE = 0.5;
export const STRONG_EVIDENCE = 0.75;

export function recognise(sources: Sources, labs: Lab[]): Candidate {
  const text = sources.files.flatMap((file) => (file.library ? [] : [file.text])).join("\n");
  const evidence = new Map(labs.map((lab) => [lab, evidenceFor(lab, text)]));
  const score = (lab: Lab): number => evidence.get(lab) ?? 0;
  const likeliest = best(labs, score).filter((lab) => score(lab) >= ENOUGH_EVIDENCE);

  const { dir, name } = posix.parse(sources.entry.path);
  for (const [depth, part] of [name, ...dir.split("/").reverse()].entries()) {
    const named = labs.filter((lab) =>
      [lab.id, ...lab.recognise.names].some((known) => mentions(part, known)),
    );
    // A name can mislead: a student called Wizard, or a file that was copied to start the next lab.
    const isBelied =
      named.every((lab) => score(lab) < WEAK_EVIDENCE) &&
      likeliest.some((lab) => score(lab) >= STRONG_EVIDENCE);
    if (named.length > 0 && !isBelied)
      return { sources, evidence, labs: named, reason: depth === 0 ? "file name" : "folder name" };
  }
  return { sources, evidence, labs: likeliest, reason: "evidence" };
}

function evidenceFor({ recognise: { clues, against } }: Lab, text: string): number {
  const matches = (patterns: string[]): number =>
    patterns.filter((pattern) => new RegExp(pattern, "i").test(text)).length;
  return clues.length === 0 ? 0 : Math.max(0, matches(clues) - matches(against)) / clues.length;
}

/** "MyPassRun2" mentions "pass-run-2", and so does "passrun_2"; "Mixture" does not mention "mix". */
function mentions(name: string, known: string): boolean {
  const words = wordsOf(name);
  const wanted = wordsOf(known).join("");
  return words.some((_, first) => words.some((_, last) => words.slice(first, last + 1).join("") === wanted));
}

function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}
