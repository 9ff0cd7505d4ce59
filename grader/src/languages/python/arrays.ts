import { fieldText, kindOf, namedChildren, ofKind, type SyntaxNode } from "../outline.ts";
import { type ArraySyntax, dimensionsOfLiteral, type Scope, type Store } from "../script-arrays.ts";

const LIST_TYPE = /\blist\b/gi;
const SAME_SHAPE = /^(?:list|tuple|sorted|(?:\w+\.)?array)$/;

export const arraySyntax: ArraySyntax = {
  stores,
  dimensions,
  functionKinds: ["function_definition", "lambda"],
  append: "append",
};

function stores(root: SyntaxNode): Store[] {
  const assigned = ofKind(root, "assignment").flatMap((node): Store[] => {
    const [target, value] = [node.field("left"), node.field("right") ?? undefined];
    if (!target || kindOf(target) === "subscript") return [];
    // As in `hits, points = [0] * 10, [0] * 10`.
    if (kindOf(target).includes("pattern")) {
      const values = /^(?:expression_list|tuple)$/.test(kindOf(value)) ? namedChildren(value) : [];
      return namedChildren(target).map((one, index) => ({ target: one, value: values[index], node }));
    }
    const type = fieldText(node, "type");
    return [
      { target, value, declaredDimensions: /^list/i.test(type) ? type.match(LIST_TYPE)?.length : 0, node },
    ];
  });
  // `return hits, total` hands back two values, not an array.
  const returned = ofKind(root, "return_statement")
    .map((node) => ({ value: namedChildren(node)[0], node }))
    .filter(({ value }) => !/^(?:expression_list|tuple)$/.test(kindOf(value)));
  return [...assigned, ...returned];
}

function dimensions(node: SyntaxNode, scope: Scope): number {
  switch (kindOf(node)) {
    case "list":
    case "tuple":
    case "expression_list":
      return dimensionsOfLiteral(namedChildren(node), scope);
    case "list_comprehension":
      return 1 + scope.of(node.field("body"));
    case "identifier":
    case "attribute":
      return scope.ofVariable(node);
    case "binary_operator":
    case "conditional_expression":
    case "parenthesized_expression":
    case "list_splat":
      return fieldText(node, "operator") === "%" ? 0 : Math.max(0, ...namedChildren(node).map(scope.of));
    case "subscript":
      return kindOf(node.field("subscript")) === "slice" ? scope.of(node.field("value")) : 0;
    case "call":
      return dimensionsOfCall(node, scope);
    default:
      return 0;
  }
}

function dimensionsOfCall(call: SyntaxNode, scope: Scope): number {
  const callee = call.field("function");
  const given = call.field("arguments");
  const method = fieldText(callee, "attribute");
  if (SAME_SHAPE.test(callee?.text() ?? "")) {
    const isGenerated = kindOf(given) === "generator_expression";
    return isGenerated ? 1 + scope.of(given?.field("body")) : Math.max(1, scope.of(namedChildren(given)[0]));
  }
  if (method === "copy") return scope.of(callee?.field("object"));
  return /^split(?:lines)?$/.test(method) ? 1 : scope.ofResult(callee);
}
