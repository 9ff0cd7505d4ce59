import { tally } from "../../base/collections.ts";
import { plural } from "../../base/text.ts";
import type { SourceRule } from "../../course/schema.ts";
import {
  type FunctionFacts,
  kindOf,
  namedChildren,
  type SyntaxNode,
  wordsIn,
} from "../../languages/outline.ts";
import type { Code, Found, Shortfall } from "./code.ts";
import { resembles, sameName } from "./names.ts";

export type RuleOf<Name> = Extract<SourceRule, { rule: Name }>;

/** Trying a function reads the whole program. */
const MAX_STAND_INS = 30;
const STUB = /^(?:pass|\.\.\.|return(?:0|null|None|""|'')?)?$/;

/** Those of that name. If there are none, one that plainly does the job under another name. */
export function functionsFor(code: Code, { name, usesArray }: RuleOf<"function">): Found<FunctionFacts>[] {
  const all = code.all(code.grammar.functions);
  const named = all.filter((found) => sameName(found.name, name));
  if (named.length > 0) return named;
  const others = all.filter((found) => found.name !== "main" && !found.isInline).slice(0, MAX_STAND_INS);
  const answering = others.filter(
    (found) =>
      usesArray && /\breturn\s+[^\s;]/.test(found.node.text()) && code.uses(found.name, [found.node]),
  );
  const standIn =
    others.find((found) => resembles(found.name, name)) ??
    answering.find((found) => answering.length === 1 || reachesArray(code, found));
  return standIn ? [standIn] : [];
}

function takes({ requiredParameters, allowedParameters }: FunctionFacts, count: number | undefined): boolean {
  return count === undefined || (requiredParameters <= count && count <= allowedParameters);
}

export function missingFunction(code: Code, rule: RuleOf<"function">): Shortfall[] {
  const { name, parameters, usesArray } = rule;
  const named = functionsFor(code, rule);
  const [first] = named;
  if (!first) return [code.lacks(`there is no function named ${name}.`)];
  if (
    !code.uses(
      first.name,
      named.map(({ node }) => node),
    )
  )
    return [code.lacks(`${first.name} is never called.`, first)];

  if (named.every((found) => isStub(code, found)))
    return [code.lacks(`${first.name} does nothing yet.`, first)];

  const callable = named.filter((found) => takes(found, parameters));
  const half = (fault: string): Shortfall => code.lacks(`${first.name} ${fault}.`, first, 0.5);
  return [
    !sameName(first.name, name) && { ...half(`should be named ${name}`), misnamed: name },
    callable.length === 0 && half(`should take ${plural(parameters ?? 0, "argument")}`),
    usesArray &&
      !named.some((found) => reachesArray(code, found)) &&
      half("should get its result from an array"),
  ].filter((shortfall) => !!shortfall);
}

function isStub({ grammar }: Code, { node }: FunctionFacts): boolean {
  const body = bodyOf(node);
  const text = grammar
    .comments(body)
    .reduce((left, comment) => left.replace(comment.text(), ""), body.text());
  return STUB.test(text.replace(/[\s{};]/g, ""));
}

function bodyOf(node: SyntaxNode): SyntaxNode {
  return node.field("body") ?? node;
}

/** Whether the function, or one that it calls, makes, names or indexes an array. */
function reachesArray(code: Code, start: FunctionFacts): boolean {
  const functions = code.all(code.grammar.functions);
  const names = new Set(code.all(code.grammar.arrays).map(({ name }) => name));
  const reached = new Set([start.node]);
  for (const node of reached) {
    const words = new Set(wordsIn(bodyOf(node)).map((word) => word.text()));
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

export function missingArrays(code: Code, { count, dimensions }: RuleOf<"arrays">): Shortfall[] {
  const arrays = code.all(code.grammar.arrays).filter((array) => array.dimensions >= dimensions);
  const mentions = tally(
    code.all((root) => wordsIn(root).map((word) => ({ name: word.text() }))).map(({ name }) => name),
  );
  const unused = arrays.filter(({ name }) => mentions.get(name) === 1);
  const used = arrays.length - unused.length;
  if (used >= count) return [];
  const wanted = plural(count, dimensions === 2 ? "two-dimensional array" : "array");
  const [idle] = unused;
  const message = idle
    ? `the array ${idle.name} is never used.`
    : `expected at least ${wanted}, but found ${used}.`;
  return [code.lacks(message, idle ?? arrays[0], 1 - used / count)];
}

export function missingSwitch(code: Code): Shortfall[] {
  const functionNames = new Set(code.all(code.grammar.functions).map(({ name }) => name));
  const switches = code.all((root) => code.grammar.switches(root, functionNames).map((node) => ({ node })));
  return switches.length > 0 ? [] : [code.lacks(`there is no ${code.grammar.switchName}.`)];
}

/** A language for which the author gave no pattern passes. */
export function unmetPattern(code: Code, rule: RuleOf<"pattern">): Shortfall[] {
  const { id } = code.sources.language;
  const pattern = rule[id] ?? (id === "javascript" ? rule.typescript : undefined);
  if (!pattern) return [];
  const any = code.grammar.readingsOf?.(pattern) ?? [{ pattern }];
  const matches = code.all((root) => root.findAll({ rule: { any } }).map((node) => ({ node })));
  if (rule.forbidden)
    return matches.map((match) => code.lacks(`${rule.what} is not allowed in this lab.`, match));
  return matches.length > 0 ? [] : [code.lacks(`expected ${rule.what}, but found none.`)];
}
