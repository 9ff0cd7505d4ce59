import { isOwn, type SourceFile } from "../../base/source-file.ts";
import { withText } from "../../grading/hints/mistaken.ts";
import type { Sources } from "../../languages/language.ts";
import { type Grammar, kindOf, ofKind, parseSource, type SyntaxNode } from "../../languages/outline.ts";

export interface Mutant {
  sources: Sources;
  file: SourceFile;
  /** The file's new text. */
  text: string;
}

const SWAPS: Record<string, string[]> = {
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "==": ["!="],
  "!=": ["=="],
  "===": ["!=="],
  "!==": ["==="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/"],
  "/": ["*"],
  "//": ["*"],
  "%": ["*"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "&&": ["||"],
  "||": ["&&"],
  and: ["or"],
  or: ["and"],
};
const OPERATION = /binary|comparison|boolean_operator|assignment/;
const INTEGER = /^(?:number|number_literal|integer|decimal_integer_literal)$/;

/** Every program that differs from this one in one comparison, operator, constant or dropped statement. */
export async function mutantsOf(sources: Sources): Promise<Mutant[]> {
  const grammar = await sources.language.grammar();
  return sources.files
    .filter((file) => isOwn(file) && !file.path.endsWith(".json"))
    .flatMap((file) =>
      editsIn(parseSource(file, grammar), grammar).map(([node, replacement]) => {
        const { start, end } = node.range();
        const text = file.text.slice(0, start.index) + replacement + file.text.slice(end.index);
        return { sources: withText(sources, file, text), file, text };
      }),
    );
}

function editsIn(root: SyntaxNode, { droppable }: Grammar): [SyntaxNode, string][] {
  const edits: [SyntaxNode, string][] = ofKind(root, ...droppable.kinds).map((statement) => [
    statement,
    droppable.replacement,
  ]);
  const nodes = [root];
  for (const node of nodes) {
    nodes.push(...node.children());
    const text = node.isLeaf() ? node.text() : "";
    const swaps =
      Object.hasOwn(SWAPS, text) && OPERATION.test(kindOf(node.parent())) ? SWAPS[text] : undefined;
    const value = INTEGER.test(kindOf(node)) ? Number(text.replaceAll("_", "")) : Number.NaN;
    const replacements = Number.isInteger(value)
      ? [`${value + 1}`, value === 0 ? "(-1)" : `${value - 1}`]
      : (swaps ?? []);
    edits.push(...replacements.map((replacement): [SyntaxNode, string] => [node, replacement]));
  }
  return edits.sort(([a], [b]) => a.range().start.index - b.range().start.index);
}
