import { remember } from "../base/collections.ts";
import type { SourceFile } from "../base/source-file.ts";
import type { Lab } from "../course/lab.ts";

/** For each lab, the share of its clues that some code matches. */
export type Evidence = Map<Lab, number>;

export const WEAK_EVIDENCE = 0.3;
export const ENOUGH_EVIDENCE = 0.5;
export const STRONG_EVIDENCE = 0.75;

/** Long lines are folded, so that a clue with `.*` in it stays quick. */
const LINE_PIECE = /.{1,300}/g;

/** Returns the function that weighs a program's files. Each file is searched once, however many programs use it. */
export function evidenceScale(labs: Lab[]): (files: SourceFile[]) => Evidence {
  const patterns = labs.flatMap(({ recognise }) => [...recognise.clues, ...recognise.against]);
  const matchesByFile = new Map<SourceFile, Set<string>>();
  const matchesIn = (file: SourceFile): Set<string> =>
    remember(matchesByFile, file, () => {
      const text = file.library ? "" : file.text.replace(LINE_PIECE, "$&\n");
      return new Set(patterns.filter((pattern) => new RegExp(pattern, "i").test(text)));
    });

  return (files) => {
    const matches = files.map(matchesIn).filter(({ size }) => size > 0);
    const count = (clues: string[]): number =>
      clues.filter((clue) => matches.some((matched) => matched.has(clue))).length;
    const share = ({ recognise: { clues, against } }: Lab): number =>
      Math.max(0, count(clues) - count(against)) / Math.max(1, clues.length);
    return new Map(labs.map((lab) => [lab, share(lab)]));
  };
}
