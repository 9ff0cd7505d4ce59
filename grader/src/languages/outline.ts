import { parse, type SgNode } from "@ast-grep/napi";
import type { Place, SourceFile } from "../base/source-file.ts";

export type { SgNode as SyntaxNode };

export interface FunctionFacts {
  name: string;
  requiredParameters: number;
  /** Infinity if it takes any number. */
  allowedParameters: number;
  /** The whole declaration, which a comment would precede. */
  node: SgNode;
  hasDocstring?: boolean;
}

export interface Member {
  name: string;
  kind: "field" | "method";
  visibility: "public" | "protected" | "private";
  abstract: boolean;
}

export interface TypeFacts {
  name: string;
  kind: "class" | "abstract class" | "interface";
  /** What it extends and implements. */
  bases: string[];
  members: Member[];
  node: SgNode;
}

export interface ArrayFacts {
  /** The variable or field that holds it; empty if it is returned. */
  name: string;
  dimensions: number;
  node: SgNode;
}

/** How one language's syntax tree answers the questions that source rules and mutation ask. */
export interface Grammar {
  /** ast-grep's name for the language. */
  parser: string;
  loopKinds: string[];
  /** Statements that can be dropped, and what takes their place. */
  droppable: { kinds: string[]; replacement: string };
  functions(root: SgNode): FunctionFacts[];
  types(root: SgNode): TypeFacts[];
  arrays(root: SgNode): ArrayFacts[];
  /** Switch statements, and tables of functions that do their job. */
  switches(root: SgNode): SgNode[];
  /** The import statements' module names and paths. */
  imports(root: SgNode): string[];
  /** The name by which others import this file. */
  moduleName(root: SgNode, path: string): string;
}

export function parseSource(file: SourceFile, grammar: Grammar): SgNode {
  return parse(grammar.parser, file.text).root();
}

export function placeOf(node: SgNode, file: SourceFile): Place {
  return { file: file.path, line: node.range().start.line + 1 };
}

export function kindOf(node: SgNode | null | undefined): string {
  return String(node?.kind() ?? "");
}

export function ofKind(root: SgNode, ...kinds: string[]): SgNode[] {
  return root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });
}

export function fieldText(node: SgNode | null | undefined, field: string): string {
  return node?.field(field)?.text() ?? "";
}

export function namedChildren(node: SgNode | null | undefined): SgNode[] {
  return (node?.children() ?? []).filter((child) => child.isNamed() && !isComment(child));
}

export function isComment(node: SgNode): boolean {
  return kindOf(node).endsWith("comment");
}

/** The last name of `a.b.c<T>(…)`. */
export function simpleName(text: string): string {
  return (
    text
      .replace(/[<[(].*/s, "")
      .split(".")
      .at(-1)
      ?.trim() ?? ""
  );
}
