// Guesses which lab a program belongs to, from its file name, its folder names and its code.
import { posix } from "node:path";
import { best, remember } from "../base/collections.ts";
import { isOwn, type SourceFile } from "../base/source-file.ts";
import { wordsOfName } from "../base/text.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { calledNamesIn, mainPathOf } from "./programs.ts";

/** For each lab, from 0 to 1: the share of its clues that some code matches, or more if it has the lab's functions. */
type Evidence = Map<Lab, number>;

export const WEAK_EVIDENCE = 0.3;
export const ENOUGH_EVIDENCE = 0.5;
export const STRONG_EVIDENCE = 0.75;

/** A program in a submission, with the evidence for which lab it belongs to. */
export interface Candidate {
  sources: Sources;
  evidence: Evidence;
  /** The labs that it seems to belong to. `reason` says why. */
  labs: Lab[];
  reason: "file name" | "folder name" | "evidence";
}

const NEAREST_FOLDERS = 8;
/** Long lines are folded, so that a clue with `.*` in it stays quick. */
const LINE_PIECE = /.{1,300}/g;

export function evidenceFor(lab: Lab, { evidence }: Pick<Candidate, "evidence">): number {
  return evidence.get(lab) ?? 0;
}

/** 2 for coke/coke.py, 1 for coke.py, and 0 for coke2.py. */
export function exactnessOfName({ sources }: Candidate, { id }: Lab): number {
  const { dir, name } = posix.parse(mainPathOf(sources));
  const isExact = (text: string): boolean => wordsOfName(text).join("") === wordsOfName(id).join("");
  return isExact(name) ? 1 + Number(isExact(posix.basename(dir))) : 0;
}

/** Says which of the labs each program seems to be. */
export function recognise(programs: Sources[], labs: Lab[]): Candidate[] {
  const weigh = evidenceScale(labs);
  const entries = new Set(programs.map(({ entry }) => entry));
  const labsByName = new Map<string, Lab[]>();
  const labsNamedIn = (name: string): Lab[] =>
    remember(labsByName, name, () => {
      const mentions = mentionTest(name);
      return labs.filter((lab) => [lab.id, ...lab.recognise.names].some(mentions));
    });

  return programs.map((sources) => {
    // Skip other programs' entry files first, so that importing from another lab does not make this look like that lab.
    const alone = weigh(sources.files.filter((file) => file === sources.entry || !entries.has(file)));
    const evidence = Math.max(...alone.values()) >= STRONG_EVIDENCE ? alone : weigh(sources.files);
    return { sources, evidence, ...identify(mainPathOf(sources), evidence, labsNamedIn) };
  });
}

/** Returns the function that weighs a program's files. Each file is searched once, however many programs use it. */
function evidenceScale(labs: Lab[]): (files: SourceFile[]) => Evidence {
  const patterns = labs.flatMap(({ recognise }) => [...recognise.clues, ...recognise.against]);
  const matchesByFile = new Map<SourceFile, Set<string>>();
  const matchesIn = (file: SourceFile): Set<string> =>
    remember(matchesByFile, file, () => {
      const text = file.text.replace(LINE_PIECE, "$&\n");
      return new Set(patterns.filter((pattern) => new RegExp(pattern, "i").test(text)));
    });

  return (files) => {
    const own = files.filter(isOwn);
    const matches = own.map(matchesIn).filter(({ size }) => size > 0);
    const count = (clues: string[]): number =>
      clues.filter((clue) => matches.some((matched) => matched.has(clue))).length;
    const weigh = (lab: Lab): number => {
      const { clues, against } = lab.recognise;
      const defined = calledNamesIn(own, lab).length / lab.functions.length;
      const byClues = Math.max(0, count(clues) - count(against)) / Math.max(1, clues.length);
      return defined > 0 ? Math.max(byClues, ENOUGH_EVIDENCE + (1 - ENOUGH_EVIDENCE) * defined) : byClues;
    };
    return new Map(labs.map((lab) => [lab, weigh(lab)]));
  };
}

/** Goes by the file's name, then by its folders' from the inside out, then by the evidence. */
function identify(
  path: string,
  evidence: Evidence,
  labsNamedIn: (name: string) => Lab[],
): Pick<Candidate, "labs" | "reason"> {
  const reaches = (level: number) => (lab: Lab) => evidenceFor(lab, { evidence }) >= level;
  const likeliest = best([...evidence.keys()], (lab) => evidenceFor(lab, { evidence }));
  const { dir, name } = posix.parse(path);
  const folders = dir.split("/").reverse().slice(0, NEAREST_FOLDERS);

  for (const [index, part] of [name, ...folders].entries()) {
    const reason = index === 0 ? "file name" : "folder name";
    const named = labsNamedIn(part);
    const borneOut = named.filter(reaches(WEAK_EVIDENCE));
    if (borneOut.length > 0) return { labs: borneOut, reason };
    // A name can mislead: a student called Wizard, or one lab's folder that the next lab was added to.
    const isBelied = likeliest.some(reaches(index === 0 ? STRONG_EVIDENCE : ENOUGH_EVIDENCE));
    if (named.length > 0 && !isBelied) return { labs: named, reason };
  }
  return { labs: likeliest.filter(reaches(ENOUGH_EVIDENCE)), reason: "evidence" };
}

/** "MyPassRun2" mentions "pass-run-2", and so does "passrun_2"; "Mixture" does not mention "mix". */
function mentionTest(name: string): (known: string) => boolean {
  const spaced = ` ${wordsOfName(name).join(" ")} `;
  return (known) => new RegExp(` ${[...wordsOfName(known).join("")].join(" ?")} `).test(spaced);
}
