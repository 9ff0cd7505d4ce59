import "../load-grammars.ts";
import {
  type ArrayFacts,
  arity,
  DROPPABLE_STATEMENTS,
  fieldText,
  type Grammar,
  kindOf,
  type Member,
  MIN_TABLE_ENTRIES,
  namedChildren,
  ofKind,
  type SyntaxNode,
  type TypeFacts,
  typesNamedIn,
} from "../outline.ts";
import { probe } from "./probe.ts";

const LIST_TYPE = /\[\s*\]|\b(?:ArrayList|LinkedList|List|Vector)\b/g;
const LIST_MAKER = /(?:\bList\.of|\bArrays\.asList|\.split)$/;

export const grammar: Grammar = {
  parser: "java",
  loopKinds: ["for_statement", "enhanced_for_statement", "while_statement", "do_statement"],
  probe,
  droppable: { kinds: DROPPABLE_STATEMENTS, replacement: ";" },
  functions: (root) =>
    ofKind(root, "method_declaration", "constructor_declaration").map((node) => ({
      name: fieldText(node, "name"),
      ...arity(namedChildren(node.field("parameters")), (parameter) => parameter.is("spread_parameter")),
      node,
    })),
  types: (root) =>
    ofKind(root, "class_declaration", "record_declaration", "interface_declaration").map(describeType),
  abstractByInheritance: false,
  arrays,
  arrayExpression: /^array_(?:access|creation_expression)$/,
  arrayCall: /\b(?:List\.of|Arrays\.asList)\(|\.split\(/,
  comments: (root) => ofKind(root, "line_comment", "block_comment"),
  switches(root) {
    const tableEntries = ofKind(root, "lambda_expression", "method_reference").filter(
      (entry) =>
        kindOf(entry.parent()) === "array_initializer" ||
        /^(?:put|of|entry)$/.test(fieldText(entry.parent()?.parent(), "name")),
    );
    return [
      ...ofKind(root, "switch_expression"),
      ...(tableEntries.length >= MIN_TABLE_ENTRIES ? tableEntries : []),
    ];
  },
  switchName: "switch statement",
  moduleName: (root) => namedChildren(ofKind(root, "package_declaration")[0]).at(-1)?.text() ?? "",
};

function arrays(root: SyntaxNode): ArrayFacts[] {
  const variables = ofKind(root, "variable_declarator").flatMap((node) => {
    const declared = fieldText(node.parent(), "type") + fieldText(node, "dimensions");
    const dimensions =
      declared === "var" ? dimensionsOfValue(node.field("value")) : dimensionsOfType(declared);
    return dimensions > 0 ? [{ name: fieldText(node, "name"), dimensions, node }] : [];
  });
  const returned = ofKind(root, "return_statement").flatMap((node) => {
    const dimensions = dimensionsOfValue(namedChildren(node)[0]);
    return dimensions > 0 ? [{ name: "", dimensions, node }] : [];
  });
  return [...variables, ...returned];
}

function dimensionsOfType(type: string): number {
  return type.match(LIST_TYPE)?.length ?? 0;
}

function dimensionsOfValue(value: SyntaxNode | null | undefined): number {
  const brackets = namedChildren(value).filter((child) => kindOf(child).startsWith("dimensions"));
  const type = brackets.map((child) => (child.is("dimensions") ? child.text() : "[]")).join("");
  if (kindOf(value).endsWith("creation_expression")) return dimensionsOfType(fieldText(value, "type") + type);
  return Number(LIST_MAKER.test(`${fieldText(value, "object")}.${fieldText(value, "name")}`));
}

function describeType(node: SyntaxNode): TypeFacts {
  const isInterface = kindOf(node) === "interface_declaration";
  const heritage = node.children().filter((child) => /^(?:super|extends_)/.test(kindOf(child)));
  return {
    name: fieldText(node, "name"),
    kind: isInterface ? "interface" : modifiers(node).includes("abstract") ? "abstract class" : "class",
    bases: heritage.flatMap((clause) => typesNamedIn(clause.text())),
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
