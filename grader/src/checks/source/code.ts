import { sum } from "../../base/collections.ts";
import { codeAt, isOwn, type SourceFile } from "../../base/source-file.ts";
import { bareName } from "../../base/text.ts";
import type { Feature, Sources } from "../../languages/language.ts";
import { type Grammar, placeOf, type SyntaxNode, wordsIn } from "../../languages/outline.ts";
import type { Finding } from "../finding.ts";
import { parseAll } from "./parse.ts";

/** What a program lacks of a source rule. */
export interface Shortfall {
  /** Made on demand, since only a few of thousands are shown. */
  finding(): Finding;
  /** The share of the rule that it costs. */
  cost: number;
  /** The required name that the program has replaced by another. That is charged once in a lab. */
  misnamed?: string;
}

export type Found<Facts> = Facts & { file: SourceFile };

/** The student's own files of one program, parsed. */
export class Code {
  private readonly trees: { file: SourceFile; root: SyntaxNode }[];
  private prototypes?: Found<{ name: string; node: SyntaxNode }>[];

  constructor(
    readonly sources: Sources,
    readonly grammar: Grammar,
    /** The names that the lab itself calls. */
    private readonly called: string[] = [],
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

  /** Without a place, it is about something that is missing from the whole program. */
  lacks(message: string, at?: Found<{ node: SyntaxNode }>, cost: number = 1): Shortfall {
    return { finding: () => this.finding(message, at), cost };
  }

  prototypesOf(name: string): Found<{ node: SyntaxNode }>[] {
    this.prototypes ??= this.all((root) => this.grammar.prototypes?.(root) ?? []);
    return this.prototypes.filter((prototype) => prototype.name === name);
  }

  /** Whether a name is mentioned anywhere but in these declarations of it. */
  uses(name: string, declarations: SyntaxNode[]): boolean {
    if (this.called.some((one) => bareName(one) === bareName(name))) return true;
    const count = (root: SyntaxNode): number => wordsIn(root).filter((word) => word.text() === name).length;
    const all = [...declarations, ...this.prototypesOf(name).map(({ node }) => node)];
    return sum(this.trees.map(({ root }) => count(root))) > sum(all.map(count));
  }

  private finding(message: string, at?: Found<{ node: SyntaxNode }>): Finding {
    if (!at) return { message: `${(this.sources.files.find(isOwn) ?? this.sources.entry).path}: ${message}` };
    const place = placeOf(at.node, at.file);
    return { message: `${place.file}:${place.line}: ${message}`, code: codeAt(place, this.sources.files) };
  }
}
