import "../load-grammars.ts";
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

const LIST_MAKER = /^(?:list|tuple|(?:\w+\.)?array)$|\.split(?:lines)?$/;

export const grammar: Grammar = {
  parser: "python",
  loopKinds: ["for_statement", "while_statement"],
  droppable: {
    kinds: ["expression_statement", "break_statement", "continue_statement"],
    replacement: "pass",
  },
  functions,
  types: (root) => ofKind(root, "class_definition").map(describeClass),
  arrays: (root) =>
    storedArrays(root, {
      creations: [
        // The brackets of `Callable[[int], str]` make no list.
        ...ofKind(root, "list", "tuple", "list_comprehension").filter(
          (node) => !node.inside({ rule: { kind: "type" } }),
        ),
        ...ofKind(root, "call").filter((call) => LIST_MAKER.test(fieldText(call, "function"))),
      ],
      holders: { assignment: "left", return_statement: "" },
      literalKinds: ["list", "tuple"],
      appends: ["$GRID.append($ROW)", "$GRID[$R] = $ROW"],
    }),
  switches(root) {
    const names = new Set(functions(root).map(({ name }) => name));
    const holdsFunction = (entry: SyntaxNode): boolean =>
      ofKind(entry, "lambda").length > 0 ||
      ofKind(entry, "identifier").some((name) => names.has(name.text()));
    const tables = ofKind(root, "dictionary").filter(
      (table) => namedChildren(table).filter(holdsFunction).length > 2,
    );
    return [...ofKind(root, "match_statement"), ...tables];
  },
  imports: (root) =>
    ofKind(root, "import_statement", "import_from_statement").map((statement) => statement.text()),
  moduleName: (_root, path) => path,
};

function functions(root: SyntaxNode): FunctionFacts[] {
  return ofKind(root, "function_definition").map((node) => {
    const parameters = namedChildren(node.field("parameters")).filter(
      (parameter) => !/^(?:(?:self|cls)\b|[*/]$|\*\*)/.test(parameter.text()),
    );
    const isRest = (parameter: SyntaxNode): boolean => parameter.text().startsWith("*");
    const [firstStatement] = namedChildren(node.field("body"));
    return {
      name: fieldText(node, "name"),
      requiredParameters: parameters.filter((one) => !kindOf(one).includes("default") && !isRest(one)).length,
      allowedParameters: parameters.some(isRest) ? Infinity : parameters.length,
      hasDocstring: [firstStatement, firstStatement?.child(0)].some(
        (statement) => kindOf(statement) === "string" && statement?.text() === firstStatement?.text(),
      ),
      node,
    };
  });
}

/** A method is abstract if it says so, or if all that it does is refuse to run. */
function describeClass(node: SyntaxNode): TypeFacts {
  const members = namedChildren(node.field("body")).flatMap((statement): Member[] => {
    const method = statement.field("definition") ?? statement;
    if (kindOf(method) !== "function_definition") return [];
    const name = fieldText(method, "name");
    const abstract = /abstractmethod\b|raise\s+NotImplementedError/.test(statement.text());
    return [{ name, kind: "method", visibility: name.startsWith("_") ? "private" : "public", abstract }];
  });
  const bases = namedChildren(node.field("superclasses")).map((base) => simpleName(base.text()));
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
