import { posix } from "node:path";
import { best, remember } from "../base/collections.ts";
import type { Lab } from "../course/lab.ts";
import type { Sources } from "../languages/language.ts";
import { ENOUGH_EVIDENCE, type Evidence, evidenceScale, STRONG_EVIDENCE, WEAK_EVIDENCE } from "./evidence.ts";

/** A program in a submission, and what speaks for its being one lab or another. */
export interface Candidate {
  sources: Sources;
  evidence: Evidence;
  /** The labs that it is taken for, and why. */
  labs: Lab[];
  reason: "file name" | "folder name" | "evidence";
}

const NEAREST_FOLDERS = 8;

export function evidenceFor(lab: Lab, { evidence }: Pick<Candidate, "evidence">): number {
  return evidence.get(lab) ?? 0;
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
    // A lab that borrows a function from another lab's file does not become that lab.
    const alone = weigh(sources.files.filter((file) => file === sources.entry || !entries.has(file)));
    const evidence = Math.max(...alone.values()) >= STRONG_EVIDENCE ? alone : weigh(sources.files);
    return { sources, evidence, ...identify(sources.entry.path, evidence, labsNamedIn) };
  });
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
  const spaced = ` ${wordsOf(name).join(" ")} `;
  return (known) => new RegExp(` ${[...wordsOf(known).join("")].join(" ?")} `).test(spaced);
}

function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}
