import "../load-grammars.ts";
import {
  arity,
  DROPPABLE_STATEMENTS,
  type FunctionFacts,
  fieldText,
  type Grammar,
  kindOf,
  type Member,
  namedChildren,
  ofKind,
  type SyntaxNode,
  simpleName,
  type TypeFacts,
  tablesOfFunctions,
} from "../outline.ts";
import { storedArrays } from "../script-arrays.ts";
import { arraySyntax } from "./arrays.ts";
import { probe } from "./probe.ts";

export const grammar: Grammar = {
  parser: "python",
  loopKinds: ["for_statement", "while_statement"],
  probe,
  droppable: { kinds: DROPPABLE_STATEMENTS, replacement: "pass" },
  functions: (root) => ofKind(root, "function_definition", "lambda").flatMap(describeFunction),
  types: (root) => ofKind(root, "class_definition").map(describeClass),
  abstractByInheritance: true,
  arrays: (root) => storedArrays(root, arraySyntax),
  arrayExpression: /^(?:list|tuple|list_comprehension|subscript)$/,
  arrayCall: /\.split\(/,
  comments: (root) => [
    ...ofKind(root, "comment"),
    // A docstring describes its function, not the loop that happens to follow.
    ...ofKind(root, "string").filter((text) => isStatement(text) && !isDocstring(text)),
  ],
  switches: (root, functionNames) => [
    ...ofKind(root, "match_statement"),
    ...tablesOfFunctions(ofKind(root, "dictionary", "list", "tuple"), ["lambda"], functionNames),
  ],
  switchName: "match statement or dictionary of functions",
  moduleName: (_root, path) => path,
};

function describeFunction(definition: SyntaxNode): FunctionFacts[] {
  const node = definition.is("lambda") ? definition.parent() : definition;
  if (!node || !/^(?:assignment|function_definition)$/.test(kindOf(node))) return [];
  const counts = arity(
    namedChildren(definition.field("parameters")).filter(
      (parameter) => !/^(?:(?:self|cls)\b|[*/]$|\*\*)/.test(parameter.text()),
    ),
    (parameter) => parameter.text().startsWith("*"),
    (parameter) => kindOf(parameter).includes("default"),
  );
  const name = fieldText(node, "name") || simpleName(fieldText(node, "left"));
  return [{ name, ...counts, hasDocstring: docstringOf(node) !== undefined, node }];
}

function isStatement(text: SyntaxNode): boolean {
  return /^(?:expression_statement|block|module)$/.test(kindOf(text.parent()));
}

function docstringOf(definition: SyntaxNode): SyntaxNode | undefined {
  const [first] = namedChildren(definition.field("body"));
  const text = kindOf(first) === "expression_statement" ? first?.child(0) : first;
  return text && kindOf(text) === "string" ? text : undefined;
}

function isDocstring(text: SyntaxNode): boolean {
  const owner = text.ancestors().find((ancestor) => kindOf(ancestor).endsWith("definition"));
  return owner !== undefined && docstringOf(owner)?.id() === text.id();
}

/** A method is abstract if it is marked so, raises NotImplementedError, or is an empty method of a Protocol. */
function describeClass(node: SyntaxNode): TypeFacts {
  const bases = namedChildren(node.field("superclasses")).map((base) => simpleName(base.text()));
  const members = namedChildren(node.field("body")).flatMap((statement): Member[] => {
    const method = statement.field("definition") ?? statement;
    if (kindOf(method) !== "function_definition") return [];
    const name = fieldText(method, "name");
    const abstract =
      /abstractmethod\b|raise\s+NotImplementedError/.test(statement.text()) ||
      (bases.includes("Protocol") && /(?:\.\.\.|pass|""")$/.test(method.text()));
    return [{ name, kind: "method", visibility: name.startsWith("_") ? "private" : "public", abstract }];
  });
  const isAbstract =
    members.some((member) => member.abstract) || bases.some((base) => /\bABC(?:Meta)?$/.test(base));
  return {
    name: fieldText(node, "name"),
    kind: isAbstract ? "abstract class" : "class",
    bases,
    members,
    node,
  };
}
