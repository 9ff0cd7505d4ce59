import { parse, type Rule, type SgNode } from "@ast-grep/napi";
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
  /** A handler or an entry of a table, which has a name but needs no comment of its own. */
  isInline?: boolean;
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
  /** The variable or field that holds it, or the function that returns it. May be empty. */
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
  /**
   * Adds a function to the reference's file of this number, and names it. It is called as (site, side, value), returns
   * the value, and at the side 1 prints "@@probe site left right@@" if both are numbers, up to 40 times for a site.
   * The site -1 starts the count afresh. See generate/probes.ts.
   */
  probe: {
    name(file: number): string;
    addedTo(text: string, file: number): string;
    /** Whether the compiler would refuse a call anywhere within this. */
    mustStayConstant?(node: SgNode): boolean;
  };
  functions(root: SgNode): FunctionFacts[];
  /** Declarations of functions that are defined elsewhere. Such a mention is no call, and its comment is the function's. */
  prototypes?(root: SgNode): { name: string; node: SgNode }[];
  types(root: SgNode): TypeFacts[];
  /** Whether a class is abstract just by inheriting a method that is still abstract. */
  abstractByInheritance: boolean;
  arrays(root: SgNode): ArrayFacts[];
  /** Matches the kinds of node that make an array or take an element from one, stored or not. */
  arrayExpression: RegExp;
  /** Matches code that makes an array by a call, which has no kind of node of its own. */
  arrayCall: RegExp;
  /** Comments, and what a language uses in their place. */
  comments(root: SgNode): SgNode[];
  /** Switch statements, and tables of functions that do their job. `functionNames` are the whole program's. */
  switches(root: SgNode, functionNames: Set<string>): SgNode[];
  /** The rules that find what an author's pattern means, if the pattern alone would not. */
  readingsOf?(pattern: string): Rule[];
  /** What messages call the things that `switches` finds. */
  switchName: string;
  /** The name by which others import this file. */
  moduleName(root: SgNode, path: string): string;
}

export const DROPPABLE_STATEMENTS: string[] = [
  "expression_statement",
  "break_statement",
  "continue_statement",
];

/** A table with fewer functions than this does not count as a menu. */
export const MIN_TABLE_ENTRIES = 3;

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
  return kinds.length === 0 ? [] : root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });
}

export function fieldText(node: SgNode | null | undefined, field: string): string {
  return node?.field(field)?.text() ?? "";
}

export function namedChildren(node: SgNode | null | undefined): SgNode[] {
  return (node?.children() ?? []).filter((child) => child.isNamed() && !isComment(child));
}

function isComment(node: SgNode): boolean {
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

/** How many arguments a function with these parameters takes. */
export function arity(
  parameters: SgNode[],
  isRest: (parameter: SgNode) => boolean,
  isOptional: (parameter: SgNode) => boolean = () => false,
): Pick<FunctionFacts, "requiredParameters" | "allowedParameters"> {
  return {
    requiredParameters: parameters.filter((parameter) => !isRest(parameter) && !isOptional(parameter)).length,
    allowedParameters: parameters.some(isRest) ? Infinity : parameters.length,
  };
}

/** Those of the tables whose entries hold functions: written in place, or named without being called. */
export function tablesOfFunctions(tables: SgNode[], functionKinds: string[], names: Set<string>): SgNode[] {
  const isCalled = (name: SgNode): boolean => /^argument/.test(kindOf(name.next() ?? name.parent()?.next()));
  const holdsFunction = (entry: SgNode): boolean =>
    ofKind(entry, ...functionKinds).length > 0 ||
    wordsIn(entry).some((word) => names.has(word.text()) && !isCalled(word));
  return tables.filter((table) => namedChildren(table).filter(holdsFunction).length >= MIN_TABLE_ENTRIES);
}

/** The names that the code mentions, outside its strings and comments. */
export function wordsIn(node: SgNode): SgNode[] {
  return node.findAll({ rule: { regex: "^[\\w$]+$" } }).filter((word) => kindOf(word).endsWith("identifier"));
}

/** The types that a clause such as `extends A<B> implements c.D, E` names. */
export function typesNamedIn(clause: string): string[] {
  return clause
    .split(/\bextends\b|\bimplements\b|,/)
    .map(simpleName)
    .filter(Boolean);
}
