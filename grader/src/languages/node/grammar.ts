import {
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
} from "../outline.ts";
import { storedArrays } from "../script-arrays.ts";

const FUNCTION_VALUES = ["arrow_function", "function_expression", "generator_function"];
const DECLARED_FUNCTIONS = ["function_declaration", "generator_function_declaration", "method_definition"];
const ARRAY_MAKER = /^(?:Array|Array\.(?:from|of)|(?:Int|Uint|Float)\d+Array)$|\.(?:split|map)$/;
const TYPE_KINDS: Record<string, TypeFacts["kind"]> = {
  class_declaration: "class",
  abstract_class_declaration: "abstract class",
  interface_declaration: "interface",
};

export const grammar: Grammar = {
  parser: "TypeScript",
  loopKinds: ["for_statement", "for_in_statement", "while_statement", "do_statement"],
  droppable: { kinds: ["expression_statement", "break_statement", "continue_statement"], replacement: ";" },
  functions,
  types: (root) => ofKind(root, ...Object.keys(TYPE_KINDS)).map(describeType),
  arrays: (root) =>
    storedArrays(root, {
      creations: [
        ...ofKind(root, "array"),
        ...ofKind(root, "new_expression", "call_expression").filter((call) =>
          ARRAY_MAKER.test(fieldText(call, kindOf(call) === "new_expression" ? "constructor" : "function")),
        ),
      ],
      holders: {
        variable_declarator: "name",
        assignment_expression: "left",
        public_field_definition: "name",
        pair: "key",
        return_statement: "",
      },
      literalKinds: ["array"],
      appends: ["$GRID.push($ROW)", "$GRID[$R] = $ROW"],
    }),
  switches(root) {
    const names = new Set(functions(root).map(({ name }) => name));
    const holdsFunction = (entry: SyntaxNode): boolean =>
      ofKind(entry, ...FUNCTION_VALUES, "method_definition").length > 0 ||
      ofKind(entry, "identifier").some(
        (name) => names.has(name.text()) && kindOf(name.parent()) !== "call_expression",
      );
    const tables = ofKind(root, "object", "array").filter(
      (table) => namedChildren(table).filter(holdsFunction).length > 2,
    );
    return [...ofKind(root, "switch_statement"), ...tables];
  },
  imports: (root) =>
    [
      ...ofKind(root, "import_statement").map((statement) => fieldText(statement, "source")),
      ...["require($NAME)", "import($NAME)"]
        .flatMap((pattern) => root.findAll(pattern))
        .map((call) => call.getMatch("NAME")?.text() ?? ""),
    ].map((quoted) => quoted.slice(1, -1)),
  moduleName: (_root, path) => path,
};

/** Callbacks have no name, and nobody is asked to comment them. */
function functions(root: SyntaxNode): FunctionFacts[] {
  return ofKind(root, ...DECLARED_FUNCTIONS, ...FUNCTION_VALUES).flatMap((definition) => {
    const node = DECLARED_FUNCTIONS.includes(kindOf(definition)) ? definition : definition.parent();
    if (!node || !/declaration|definition|declarator/.test(kindOf(node))) return [];
    const bare = definition.field("parameter");
    const parameters = bare ? [bare] : namedChildren(definition.field("parameters"));
    const isRest = (parameter: SyntaxNode): boolean => parameter.text().startsWith("...");
    const required = parameters.filter(
      (parameter) =>
        kindOf(parameter) !== "optional_parameter" && !parameter.field("value") && !isRest(parameter),
    );
    const allowedParameters = parameters.some(isRest) ? Infinity : parameters.length;
    return [{ name: fieldText(node, "name"), requiredParameters: required.length, allowedParameters, node }];
  });
}

function describeType(node: SyntaxNode): TypeFacts {
  const heritage = node.children().find((child) => /heritage|extends/.test(kindOf(child)));
  const body = namedChildren(node.field("body"));
  const parameterFields = body
    .filter((member) => fieldText(member, "name") === "constructor")
    .flatMap((member) => namedChildren(member.field("parameters")))
    .filter((parameter) => modifier(parameter) !== undefined);
  return {
    name: fieldText(node, "name"),
    kind: TYPE_KINDS[kindOf(node)] ?? "class",
    bases:
      heritage
        ?.text()
        .split(/\bextends\b|\bimplements\b|,/)
        .map(simpleName)
        .filter(Boolean) ?? [],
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
