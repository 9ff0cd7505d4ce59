import { fieldText, kindOf, namedChildren, ofKind, type SyntaxNode } from "../outline.ts";
import { type ArraySyntax, dimensionsOfLiteral, type Scope, type Store } from "../script-arrays.ts";

export const FUNCTION_VALUES: string[] = ["arrow_function", "function_expression", "generator_function"];
export const DECLARED_FUNCTIONS: string[] = [
  "function_declaration",
  "generator_function_declaration",
  "method_definition",
];

/** For each kind of node that stores a value: the fields that say where, and what. */
const STORES: Record<string, [target: string, value: string]> = {
  variable_declarator: ["name", "value"],
  assignment_expression: ["left", "right"],
  public_field_definition: ["name", "value"],
  pair: ["key", "value"],
};
const ARRAY_TYPE = /\[\s*\]|Array\s*</g;
const ARRAY_CLASS = /^(?:(?:Int|Uint|Float)\d+)?Array$/;
const SAME_SHAPE = /^(?:slice|concat|filter|sort|reverse|toSorted|toReversed)$/;
const WRAPPER = /^(?:parenthesized|as|satisfies|non_null|await)_expression$|^spread_element$/;

export const arraySyntax: ArraySyntax = {
  stores,
  dimensions,
  functionKinds: [...FUNCTION_VALUES, ...DECLARED_FUNCTIONS],
  append: "push",
};

function stores(root: SyntaxNode): Store[] {
  const assigned = ofKind(root, ...Object.keys(STORES)).flatMap((node): Store[] => {
    const [target, value] = (STORES[kindOf(node)] ?? []).map((field) => node.field(field) ?? undefined);
    if (!target || /pattern|subscript/.test(kindOf(target))) return [];
    const type = fieldText(node, "type");
    const declaredDimensions = /[{(]/.test(type) ? 0 : type.match(ARRAY_TYPE)?.length;
    return [{ target, value, declaredDimensions, node }];
  });
  const returned = [
    ...ofKind(root, "return_statement").map((node) => ({ value: namedChildren(node)[0], node })),
    ...ofKind(root, "arrow_function")
      .flatMap((arrow) => (kindOf(arrow.parent()) === "arguments" ? [] : (arrow.field("body") ?? [])))
      .map((body) => ({ value: body, node: body })),
  ];
  return [...assigned, ...returned];
}

function dimensions(node: SyntaxNode, scope: Scope): number {
  switch (kindOf(node)) {
    case "array":
      return dimensionsOfLiteral(namedChildren(node), scope);
    case "identifier":
    case "member_expression":
      return scope.ofVariable(node);
    case "ternary_expression":
      return Math.max(scope.of(node.field("consequence")), scope.of(node.field("alternative")));
    case "new_expression":
      return Number(ARRAY_CLASS.test(fieldText(node, "constructor")));
    case "call_expression":
      return dimensionsOfCall(node, scope);
    default:
      return WRAPPER.test(kindOf(node)) ? scope.of(namedChildren(node)[0]) : 0;
  }
}

function dimensionsOfCall(call: SyntaxNode, scope: Scope): number {
  const callee = call.field("function");
  const [first, second] = namedChildren(call.field("arguments"));
  const method = fieldText(callee, "property");
  const receiver = callee?.field("object");
  const isOfArrayClass = ARRAY_CLASS.test((receiver ?? callee)?.text() ?? "");

  if (isOfArrayClass && method === "from")
    return second ? 1 + scope.ofResult(second) : Math.max(1, scope.of(first));
  if ((isOfArrayClass && method !== "isArray") || method === "split") return 1;
  if (method === "map") return 1 + scope.ofResult(first);
  if (method === "fill") return 1 + scope.of(first);
  if (method === "freeze") return scope.of(first);
  return SAME_SHAPE.test(method) ? scope.of(receiver) : scope.ofResult(callee);
}
