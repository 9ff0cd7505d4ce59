import "../load-grammars.ts";
import type { Rule } from "@ast-grep/napi";
import {
  type ArrayFacts,
  DROPPABLE_STATEMENTS,
  type FunctionFacts,
  fieldText,
  type Grammar,
  kindOf,
  type Member,
  namedChildren,
  ofKind,
  type SyntaxNode,
  type TypeFacts,
  tablesOfFunctions,
} from "../outline.ts";
import { argumentsOf, plansFor } from "./calls/plans.ts";
import { signatureOf, splitParameters } from "./calls/signature.ts";
import type { Dialect } from "./compiler.ts";
import { probe } from "./probe.ts";
import { scanUnit } from "./unit.ts";

const CONTAINER = /\b(?:vector|array|deque|list) ?<|\[/g;
const ALLOCATION = /\b(?:[mc]alloc|realloc)\s*\(|\bnew\b[^;]*\[/;

export function grammarOf(dialect: Dialect): Grammar {
  // A parser refuses to look for a kind of node that its language lacks.
  const inCpp = (...kinds: string[]): string[] => (dialect === "cpp" ? kinds : []);
  return {
    parser: dialect,
    loopKinds: ["for_statement", "while_statement", "do_statement", ...inCpp("for_range_loop")],
    probe,
    droppable: { kinds: DROPPABLE_STATEMENTS, replacement: ";" },
    functions: (root) => ofKind(root, "function_definition").flatMap(describeFunction),
    prototypes: (root) =>
      ofKind(root, "declaration", "field_declaration").flatMap((node) => {
        const declarator = functionDeclaratorOf(node);
        return declarator ? { name: nameIn(declarator), node } : [];
      }),
    types: (root) => ofKind(root, "struct_specifier", ...inCpp("class_specifier")).flatMap(describeType),
    abstractByInheritance: true,
    arrays,
    arrayExpression: /^subscript_expression$/,
    arrayCall: /\.at\(/,
    comments: (root) => ofKind(root, "comment"),
    switches: (root, functionNames) => [
      ...ofKind(root, "switch_statement"),
      ...tablesOfFunctions(ofKind(root, "initializer_list"), inCpp("lambda_expression"), functionNames),
    ],
    readingsOf: (pattern) => readingsOf(pattern, dialect),
    switchName: "switch statement",
    moduleName: (root, path) =>
      [path, ...ofKind(root, ...inCpp("namespace_definition")).map((node) => fieldText(node, "name"))].join(
        " ",
      ),
  };
}

/** sort($$$) also finds std::sort, and $V.size() also finds v->size(). By itself, a call would be parsed as a declaration. */
function readingsOf(pattern: string, dialect: Dialect): Rule[] {
  const bare = pattern.replaceAll("std::", "");
  const qualified =
    dialect === "cpp"
      ? [
          bare,
          bare.replace(
            /^(?!(?:for|while|if|do|switch|goto|new|delete|throw|try|return)\b)(?=[a-z])/,
            "std::",
          ),
        ]
      : [];
  const spellings = [pattern, ...qualified].flatMap((one) => [
    one,
    one.replace(/(?<=[\w)])\.(?=[a-z$])/gi, "->"),
  ]);
  const isCall = /^(?!(?:for|while|if|switch|sizeof|return)\b)[\w$:.>-]+\(.*\)$/s.test(pattern);
  return [...new Set(spellings)].map((one) => ({
    pattern: isCall ? { context: `int labgrade = ${one};`, selector: "call_expression" } : one,
  }));
}

/** The declarators within each other, from the outside in: `*grid[3]` has two, and then the name. */
function layersOf(outermost: SyntaxNode | null | undefined): SyntaxNode[] {
  if (!outermost) return [];
  const isWrapper = /^(?:reference|parenthesized)_declarator$/.test(kindOf(outermost));
  return [outermost, ...layersOf(isWrapper ? namedChildren(outermost)[0] : outermost.field("declarator"))];
}

function nameIn(declarator: SyntaxNode): string {
  return layersOf(declarator).at(-1)?.text().split("::").at(-1)?.trim() ?? "";
}

function functionDeclaratorOf(node: SyntaxNode): SyntaxNode | undefined {
  return layersOf(node.field("declarator")).find((layer) => kindOf(layer) === "function_declarator");
}

/** Array lengths and an output array do not count towards the number of arguments that the lab asks for. */
function describeFunction(node: SyntaxNode): FunctionFacts[] {
  const declarator = functionDeclaratorOf(node);
  if (!declarator || !node.field("body")) return [];
  const [name, parameters] = [nameIn(declarator), fieldText(declarator, "parameters").slice(1, -1)];
  const returns = node.text().slice(0, declarator.range().start.index - node.range().start.index);
  const signature = signatureOf({ name, returns, parameters }, new Map());
  const all = splitParameters(parameters);
  const counts = [
    all.filter((one) => !one.includes("=")).length,
    ...(signature ? plansFor(signature).map(argumentsOf) : []),
  ];
  return [{ name, requiredParameters: Math.min(...counts), allowedParameters: all.length, node }];
}

/** What `Grid` stands for after `typedef vector<vector<char>> Grid`. */
function spelledOut(type: string, aliases: Map<string, string>): string {
  const once = (text: string): string =>
    text.slice(0, 500).replace(/\w+/g, (word) => aliases.get(word) ?? word);
  return once(once(type));
}

function arrays(root: SyntaxNode): ArrayFacts[] {
  const { aliases } = scanUnit({ path: "", text: root.text() });
  const allocations = ofKind(root, "assignment_expression").filter((one) => ALLOCATION.test(one.text()));
  const allocated = new Set(allocations.map((one) => /\w*$/.exec(fieldText(one, "left").slice(-100))?.[0]));
  return ofKind(root, "declaration", "field_declaration").flatMap((node) =>
    arraysIn(node, aliases, allocated),
  );
}

function arraysIn(
  node: SyntaxNode,
  aliases: Map<string, string>,
  allocated: Set<string | undefined>,
): ArrayFacts[] {
  const type = spelledOut(fieldText(node, "type"), aliases);
  return node.fieldChildren("declarator").flatMap((declarator) => {
    const [layers, name] = [layersOf(declarator), nameIn(declarator)];
    const count = (kind: string): number => layers.filter((layer) => kindOf(layer) === kind).length;
    const isAllocated = ALLOCATION.test(declarator.text()) || allocated.has(name);
    const own = count("array_declarator") + (type.match(CONTAINER)?.length ?? 0);
    const pointers = count("pointer_declarator");
    const dimensions =
      own + Number(/\bstring\b/.test(type)) + (pointers > 0 && (own > 0 || isAllocated) ? pointers : 0);
    // A string does not count as an array for source rules, but a list of strings can be a grid.
    const isString = dimensions === 1 && /\b(?:char|string)\b/.test(type) && !type.includes("<");
    const isPrototype =
      count("function_declarator") > 0 &&
      count("array_declarator") === 0 &&
      kindOf(node.parent()) !== "compound_statement";
    return dimensions > 0 && !isString && !isPrototype ? { name, dimensions, node } : [];
  });
}

/** In C++, a class with only pure virtual methods counts as both an interface and an abstract class. */
function describeType(node: SyntaxNode): TypeFacts[] {
  const body = node.field("body");
  if (!body) return [];
  let visibility: Member["visibility"] = kindOf(node) === "class_specifier" ? "private" : "public";
  const members = namedChildren(body).flatMap((member): Member[] => {
    if (kindOf(member) === "access_specifier")
      visibility = member.text().replace(/\W/g, "") as Member["visibility"];
    const declarator = member.field("declarator");
    const name = declarator ? nameIn(declarator) : "";
    if (!name || name.startsWith("~")) return [];
    const isMethod = functionDeclaratorOf(member) !== undefined;
    return [
      {
        name,
        kind: isMethod ? "method" : "field",
        visibility,
        abstract: isMethod && /=\s*0\s*;$/.test(member.text()),
      },
    ];
  });
  const clause = node.children().find((child) => kindOf(child) === "base_class_clause");
  const bases = namedChildren(clause)
    .filter((base) => kindOf(base) !== "access_specifier")
    .map((base) => base.text().replace(/<.*/s, "").split("::").at(-1) ?? "");
  const alias = kindOf(node.parent()) === "type_definition" ? fieldText(node.parent(), "declarator") : "";
  const facts = { name: alias || fieldText(node, "name"), bases, members, node };
  if (!members.some(({ abstract }) => abstract)) return [{ ...facts, kind: "class" }];
  const asInterface: TypeFacts[] = members.every(({ abstract }) => abstract)
    ? [{ ...facts, kind: "interface" }]
    : [];
  return [{ ...facts, kind: "abstract class" }, ...asInterface];
}
