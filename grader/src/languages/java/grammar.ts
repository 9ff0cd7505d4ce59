import "../load-grammars.ts";
import {
  type ArrayFacts,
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

const LIST_TYPE = /\[\s*\]|\b(?:ArrayList|List)\s*</g;

export const grammar: Grammar = {
  parser: "java",
  loopKinds: ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"],
  droppable: { kinds: ["expression_statement", "break_statement", "continue_statement"], replacement: ";" },
  functions: (root) =>
    ofKind(root, "method_declaration", "constructor_declaration").map((node) => {
      const parameters = namedChildren(node.field("parameters"));
      const required = parameters.filter((parameter) => kindOf(parameter) !== "spread_parameter").length;
      const allowedParameters = required < parameters.length ? Infinity : required;
      return { name: fieldText(node, "name"), requiredParameters: required, allowedParameters, node };
    }),
  types: (root) =>
    ofKind(root, "class_declaration", "record_declaration", "interface_declaration").map(describeType),
  arrays,
  switches(root) {
    const tableEntries = ofKind(root, "lambda_expression", "method_reference").filter((entry) =>
      /^(?:put|of|entry)$/.test(fieldText(entry.parent()?.parent(), "name")),
    );
    return [...ofKind(root, "switch_expression"), ...(tableEntries.length > 2 ? tableEntries : [])];
  },
  imports: (root) => ofKind(root, "import_declaration").map((declaration) => declaration.text()),
  moduleName: (root) => namedChildren(ofKind(root, "package_declaration")[0]).at(-1)?.text() ?? "",
};

function arrays(root: SyntaxNode): ArrayFacts[] {
  const variables = ofKind(root, "variable_declarator").flatMap((node) => {
    const declared = fieldText(node.parent(), "type") + fieldText(node, "dimensions");
    const type = declared === "var" ? fieldText(node, "value").replace(/\[[^\]]*\]/g, "[]") : declared;
    const dimensions = type.match(LIST_TYPE)?.length ?? 0;
    return dimensions > 0 ? [{ name: fieldText(node, "name"), dimensions, node }] : [];
  });
  const returned = ofKind(root, "array_creation_expression")
    .filter((creation) => kindOf(creation.parent()) === "return_statement")
    .map((node) => ({ name: "", dimensions: node.text().split("{")[0]?.match(/\[/g)?.length ?? 1, node }));
  return [...variables, ...returned];
}

function describeType(node: SyntaxNode): TypeFacts {
  const isInterface = kindOf(node) === "interface_declaration";
  const heritage = node.children().filter((child) => /^(?:super|extends_)/.test(kindOf(child)));
  return {
    name: fieldText(node, "name"),
    kind: isInterface ? "interface" : modifiers(node).includes("abstract") ? "abstract class" : "class",
    bases: heritage.flatMap((clause) => clause.text().replace(/^\w+/, "").split(",").map(simpleName)),
    members: namedChildren(node.field("body"))
      .filter((member) => /^(?:field|method)_declaration$/.test(kindOf(member)))
      .map((member) => describeMember(member, isInterface)),
    node,
  };
}

function describeMember(node: SyntaxNode, inInterface: boolean): Member {
  const isMethod = kindOf(node) === "method_declaration";
  const stated = (["public", "protected", "private"] as const).find((word) => modifiers(node).includes(word));
  return {
    name: fieldText(isMethod ? node : node.field("declarator"), "name"),
    kind: isMethod ? "method" : "field",
    visibility: stated ?? (inInterface ? "public" : "private"),
    abstract: isMethod && !node.field("body"),
  };
}

function modifiers(node: SyntaxNode): string[] {
  const list = node.children().find((child) => kindOf(child) === "modifiers");
  return list?.children().map((child) => child.text()) ?? [];
}
