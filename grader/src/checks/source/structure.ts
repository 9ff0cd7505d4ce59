import { plural } from "../../base/text.ts";
import type { SourceRule } from "../../course/schema.ts";
import {
  type FunctionFacts,
  kindOf,
  namedChildren,
  type SyntaxNode,
  wordsIn,
} from "../../languages/outline.ts";
import type { Finding } from "../finding.ts";
import { type Code, MAX_FINDINGS, sameName } from "./code.ts";

export type RuleOf<Name> = Extract<SourceRule, { rule: Name }>;

export function missingFunction(code: Code, { name, parameters, usesArray }: RuleOf<"function">): Finding[] {
  const named = code.all(code.grammar.functions).filter((found) => sameName(found.name, name));
  const [first] = named;
  if (!first) return [code.finding(`there is no function named ${name}.`)];

  const callable = named.filter(
    (found) =>
      parameters === undefined ||
      (found.requiredParameters <= parameters && parameters <= found.allowedParameters),
  );
  if (callable.length === 0)
    return [code.finding(`${first.name} should take ${plural(parameters ?? 0, "argument")}.`, first)];

  if (!isUsed(code, named)) return [code.finding(`${first.name} is never called.`, first)];
  if (usesArray && !callable.some((found) => reachesArray(code, found))) {
    return [code.finding(`${first.name} does not take its result from an array.`, first)];
  }
  return [];
}

/** Whether its name is mentioned outside the function itself. */
function isUsed(code: Code, overloads: FunctionFacts[]): boolean {
  const isItsName = (word: SyntaxNode): boolean => overloads.some(({ name }) => name === word.text());
  const everywhere = code.all((root) =>
    wordsIn(root)
      .filter(isItsName)
      .map((node) => ({ node })),
  );
  return everywhere.length > overloads.flatMap(({ node }) => wordsIn(node).filter(isItsName)).length;
}

/** Whether the function, or one that it calls, makes, names or indexes an array. */
function reachesArray(code: Code, start: FunctionFacts): boolean {
  const functions = code.all(code.grammar.functions);
  const names = new Set(code.all(code.grammar.arrays).map(({ name }) => name));
  const reached = new Set([start.node]);
  for (const node of reached) {
    const words = new Set(wordsIn(node).map((word) => word.text()));
    if ([...words].some((word) => names.has(word)) || code.grammar.arrayCall.test(node.text())) return true;
    if (contains(node, code.grammar.arrayExpression)) return true;
    for (const other of functions)
      if (words.has(other.name) && other.name !== start.name) reached.add(other.node);
  }
  return false;
}

function contains(root: SyntaxNode, kind: RegExp): boolean {
  const nodes = [root];
  for (const node of nodes) for (const child of namedChildren(node)) nodes.push(child);
  return nodes.some((node) => kind.test(kindOf(node)));
}

export function missingArrays(code: Code, { count, dimensions }: RuleOf<"arrays">): Finding[] {
  const arrays = code.all(code.grammar.arrays).filter((array) => array.dimensions >= dimensions);
  if (arrays.length >= count) return [];
  const wanted = plural(count, dimensions === 2 ? "two-dimensional array" : "array");
  return [code.finding(`expected at least ${wanted}, but found ${arrays.length}.`, arrays[0])];
}

export function missingSwitch(code: Code): Finding[] {
  const functionNames = new Set(code.all(code.grammar.functions).map(({ name }) => name));
  const switches = code.all((root) => code.grammar.switches(root, functionNames).map((node) => ({ node })));
  return switches.length > 0 ? [] : [code.finding(`there is no ${code.grammar.switchName}.`)];
}

/** A language for which the author gave no pattern passes. */
export function unmetPattern(code: Code, rule: RuleOf<"pattern">): Finding[] {
  const pattern = rule[code.grammar.patternKey];
  if (!pattern) return [];
  const matches = code.all((root) => root.findAll(pattern).map((node) => ({ node })));
  if (rule.forbidden)
    return matches
      .slice(0, MAX_FINDINGS)
      .map((match) => code.finding(`${rule.what} is not allowed in this lab.`, match));
  return matches.length > 0 ? [] : [code.finding(`expected ${rule.what}, but found none.`)];
}
