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
  typesNamedIn,
} from "../outline.ts";
import { storedArrays } from "../script-arrays.ts";
import { arraySyntax } from "./arrays.ts";
import { probe } from "./probe.ts";

const FUNCTION_VALUES = ["arrow_function", "function_expression", "generator_function"];
const DECLARED_FUNCTIONS = ["function_declaration", "generator_function_declaration", "method_definition"];
/** For each kind of node that gives a function or a class its name, the field that holds the name. */
const NAMERS: Record<string, string> = {
  variable_declarator: "name",
  public_field_definition: "name",
  assignment_expression: "left",
  pair: "key",
};
const TYPE_KINDS: Record<string, TypeFacts["kind"]> = {
  class_declaration: "class",
  abstract_class_declaration: "abstract class",
  interface_declaration: "interface",
  type_alias_declaration: "interface",
  class: "class",
};

export const grammar: Grammar = {
  parser: "TypeScript",
  loopKinds: ["for_statement", "for_in_statement", "while_statement", "do_statement"],
  probe,
  droppable: { kinds: DROPPABLE_STATEMENTS, replacement: ";" },
  functions: (root) => ofKind(root, ...DECLARED_FUNCTIONS, ...FUNCTION_VALUES).flatMap(describeFunction),
  types: (root) =>
    ofKind(root, ...Object.keys(TYPE_KINDS))
      .filter((node) => bodyOf(node))
      .map(describeType),
  abstractByInheritance: false,
  arrays: (root) => storedArrays(root, arraySyntax),
  arrayExpression: /^(?:array|subscript_expression)$/,
  arrayCall: /\.split\(/,
  comments: (root) => ofKind(root, "comment"),
  switches(root, functionNames) {
    const tables = ofKind(root, "object", "array").filter(
      (table) =>
        fieldText(table.parent(), "left") !== "module.exports" &&
        kindOf(table.parent()) !== "export_statement",
    );
    return [
      ...ofKind(root, "switch_statement"),
      ...tablesOfFunctions(tables, [...FUNCTION_VALUES, "method_definition"], functionNames),
    ];
  },
  switchName: "switch statement",
  moduleName: (_root, path) => path,
};

/** The name of the variable or property that a function or a class is assigned to. */
function givenName(value: SyntaxNode): string {
  const field = NAMERS[kindOf(value.parent())];
  return field ? simpleName(fieldText(value.parent(), field)) : "";
}

/** Callbacks have no name, and need no comment. */
function describeFunction(definition: SyntaxNode): FunctionFacts[] {
  const name = givenName(definition) || fieldText(definition, "name");
  if (!name) return [];
  const node = givenName(definition) ? (definition.parent() as SyntaxNode) : definition;
  const bare = definition.field("parameter");
  const counts = arity(
    bare ? [bare] : namedChildren(definition.field("parameters")),
    (parameter) => parameter.text().startsWith("..."),
    (parameter) => parameter.is("optional_parameter") || parameter.field("value") !== null,
  );
  return [{ name, ...counts, node, isInline: !/declaration|definition|declarator/.test(kindOf(node)) }];
}

/** `type Drawable = { … }` has a body too, and serves as an interface. */
function bodyOf(node: SyntaxNode): SyntaxNode | null {
  return kindOf(node.field("value")) === "object_type" ? node.field("value") : node.field("body");
}

function describeType(node: SyntaxNode): TypeFacts {
  const heritage = node.children().find((child) => /heritage|extends/.test(kindOf(child)));
  const body = namedChildren(bodyOf(node));
  const parameterFields = body
    .filter((member) => fieldText(member, "name") === "constructor")
    .flatMap((member) => namedChildren(member.field("parameters")))
    .filter((parameter) => modifier(parameter) !== undefined);
  return {
    name: givenName(node) || fieldText(node, "name"),
    kind: TYPE_KINDS[kindOf(node)] ?? "class",
    bases: typesNamedIn(heritage?.text() ?? ""),
    members: [...body, ...parameterFields].map(describeMember),
    node,
  };
}

function describeMember(node: SyntaxNode): Member {
  const name = fieldText(node, "name") || fieldText(node, "pattern");
  const isMethod =
    kindOf(node).includes("method") || ofKind(node, "function_type", "arrow_function").length > 0;
  return {
    name,
    kind: isMethod ? "method" : "field",
    visibility: name.startsWith("#") ? "private" : (modifier(node) ?? "public"),
    abstract:
      kindOf(node).endsWith("signature") || node.children().some((child) => child.text() === "abstract"),
  };
}

function modifier(node: SyntaxNode): Member["visibility"] | undefined {
  const found = node.children().find((child) => kindOf(child) === "accessibility_modifier");
  return found?.text() as Member["visibility"] | undefined;
}
