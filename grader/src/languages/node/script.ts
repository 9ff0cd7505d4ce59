// What the build needs to know of a script. Only scripts that esbuild has accepted are parsed.
import { parse } from "@ast-grep/napi";
import type { SourceFile } from "../../base/source-file.ts";
import type { SyntaxNode } from "../outline.ts";

export interface Script {
  file: SourceFile;
  root: SyntaxNode;
}

/** A range of a script and its replacement, which must have the same number of lines. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export const FUNCTION_KINDS: string[] = [
  ...["function_declaration", "generator_function_declaration", "method_definition"],
  ...["arrow_function", "function_expression", "generator_function"],
];

/** Patching these slows the start, so the shim does it only for programs that mention them. */
const ADAPTED = "^(node:)?(crypto|child_process|timers|tty|perf_hooks|readFile|Intl|userInfo)(/promises)?$";
/** The ways in which a program can get its own path. */
const OWN_PLACE = String.raw`^(__dirname|__filename|argv|import\.meta|require\.main)$`;
const WORD_KINDS = [
  ...["identifier", "property_identifier", "shorthand_property_identifier_pattern"],
  ...["string_fragment", "meta_property", "member_expression"],
];

export function parseScript(file: SourceFile): Script {
  return { file, root: parse("TypeScript", file.text).root() };
}

export function awaitsAtTopLevel(node: SyntaxNode): boolean {
  const awaits = [
    { kind: "await_expression" },
    { kind: "for_in_statement", regex: String.raw`^for\s+await\b` },
  ];
  const inside = { any: FUNCTION_KINDS.map((kind) => ({ kind })), stopBy: "end" as const };
  return node.find({ rule: { any: awaits, not: { inside } } }) !== null;
}

/** The parts of the shim that it needs; see shim/main.ts. */
export function adaptationsFor({ root }: Script): string[] {
  const modules = wordsMatching(root, ADAPTED).map((word) => word.text().replace(/^node:|\/promises$/g, ""));
  return wordsMatching(root, OWN_PLACE).length > 0 ? [...modules, "own place"] : modules;
}

/** In a bundle all files share one `import.meta`, which would make every "am I the main module?" true. */
export function withOwnIdentity({ file, root }: Script): Edit[] {
  return wordsMatching(root, String.raw`^import\.meta$`).map((node) => ({
    start: node.range().start.index,
    end: node.range().end.index,
    text: `__labgrade.metaOf(${JSON.stringify(file.path)})`,
  }));
}

/** An edit that lies inside an earlier one is dropped. */
export function edited({ file }: Script, edits: Edit[]): SourceFile {
  let [text, position] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < position) continue;
    text += file.text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return { ...file, text: text + file.text.slice(position) };
}

function wordsMatching(root: SyntaxNode, regex: string): SyntaxNode[] {
  return root.findAll({ rule: { any: WORD_KINDS.map((kind) => ({ kind })), regex } });
}
