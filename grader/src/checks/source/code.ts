import { codeAt, isOwn, type SourceFile } from "../../base/source-file.ts";
import { bareName } from "../../base/text.ts";
import type { Feature, Sources } from "../../languages/language.ts";
import { type Grammar, placeOf, type SyntaxNode } from "../../languages/outline.ts";
import type { Finding } from "../finding.ts";
import { parseAll } from "./parse.ts";

export const MAX_FINDINGS = 10;

export type Found<Facts> = Facts & { file: SourceFile };

/** The student's own files of one program, parsed. */
export class Code {
  private readonly trees: { file: SourceFile; root: SyntaxNode }[];

  constructor(
    readonly sources: Sources,
    readonly grammar: Grammar,
  ) {
    const own = sources.files.filter((file) => isOwn(file) && !file.path.endsWith(".json"));
    this.trees = parseAll(own, grammar);
  }

  /** Asks the same question of every file. */
  all<Facts extends object>(ask: (root: SyntaxNode, file: SourceFile) => Facts[]): Found<Facts>[] {
    return this.trees.flatMap(({ root, file }) => ask(root, file).map((facts) => ({ ...facts, file })));
  }

  has(feature: Feature): boolean {
    return !this.sources.language.lacks.includes(feature);
  }

  /** Without a place, the finding is about something that is missing from the whole program. */
  finding(message: string, at?: Found<{ node: SyntaxNode }>): Finding {
    if (!at) return { message: `${(this.sources.files.find(isOwn) ?? this.sources.entry).path}: ${message}` };
    const place = placeOf(at.node, at.file);
    return { message: `${place.file}:${place.line}: ${message}`, code: codeAt(place, this.sources.files) };
  }
}

/** Required names match in any letter case, with or without underscores. */
export function sameName(a: string, b: string): boolean {
  return bareName(a) === bareName(b);
}
