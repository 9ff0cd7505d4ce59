// Prepares scripts for testing their functions: skips their main code, ignores errors at the top level, and passes
// every top-level name to the shim, whether it is exported or not.
import { fieldText, kindOf, namedChildren, ofKind, type SyntaxNode } from "../outline.ts";
import { statementsToSkip, type TopStatement } from "../top-level.ts";
import { awaitsAtTopLevel, type Edit, FUNCTION_KINDS, type Script } from "./script.ts";

/** Each variable of a declaration counts as one. */
interface Statement extends TopStatement {
  node: SyntaxNode;
  /** The variables, functions and classes that it declares. */
  declares: string[];
}

const INPUT_WORDS = ["stdin", "question", "prompt-sync", "readline-sync"];
const VARIABLES = /^(?:lexical|variable)_declaration$/;
const RUNS =
  /^(?:(?:expression|if|for|for_in|while|do|try|switch|throw|return|labeled)_statement|statement_block)$/;
const DECLARES_A_VALUE = /^(?:(?:generator_)?function|(?:abstract_)?class|enum)_declaration$/;
const REPORT = /^(?:console\.\w+|assert(?:\.\w+)*|process\.stdout\.write)\s*\(/;
const CHANGING_METHOD = /^(?:push|unshift|add|set)$/;
const VARIABLE_KINDS = ["identifier", "shorthand_property_identifier_pattern"];

/** For each script, its edits. */
export function guardsFor(scripts: Script[], functions: string[]): Edit[][] {
  const statements = scripts.map(({ root }) => namedChildren(root).flatMap(partsOf).map(describe));
  const skipped = statementsToSkip(statements.flat(), functions, INPUT_WORDS);
  return scripts.map(({ file, root }, index) => {
    const own = statements[index] ?? [];
    const getters = [...new Set(own.flatMap(({ declares }) => declares))].map(
      (name) => `get ${name}() { try { return ${name}; } catch {} }`,
    );
    const offer = `\n;__labgrade.offer(${JSON.stringify(file.path)}, { ${getters.join(", ")} });`;
    const end = file.text.length;
    return [
      ...own.flatMap((statement) => guard(statement, skipped.has(statement))),
      ...ofKind(root, "private_property_identifier").map(opened),
      { start: end, end, text: offer },
    ];
  });
}

function partsOf(node: SyntaxNode): SyntaxNode[] {
  const inner = withoutExport(node);
  return VARIABLES.test(kindOf(inner)) ? namedChildren(inner).filter(isVariable) : [node];
}

function isVariable(node: SyntaxNode): boolean {
  return kindOf(node) === "variable_declarator";
}

/** Nothing outside a class can read #balance, so it becomes __balance. */
function opened(node: SyntaxNode): Edit {
  const name = `__${node.text().slice(1)}`;
  const { start, end } = node.range();
  const isTested = kindOf(node.parent()) === "binary_expression";
  return { start: start.index, end: end.index, text: isTested ? JSON.stringify(name) : name };
}

function guard({ node, declares }: Statement, isSkipped: boolean): Edit[] {
  const isDirective = kindOf(namedChildren(node)[0]) === "string" && kindOf(node) === "expression_statement";
  if (isDirective || (!isVariable(node) && !RUNS.test(kindOf(node)))) return [];
  const [start, end] = [node.range().start.index, endOf(node)];
  // A top-level return would exit before the names are passed to the shim.
  const runs = !isSkipped && !ofKind(node, "return_statement").some((one) => !isInFunction(one));
  const [opening, closing] = [`;try { if (${runs}) { `, " } } catch {}"];
  if (!isVariable(node))
    return [
      { start, end: start, text: opening },
      { start: end, end, text: closing },
    ];

  // With var, the variable outlives the block, and exists even if it is skipped or fails.
  const before = node.prevAll().find((one) => kindOf(one) !== "comment") as SyntaxNode;
  const whole = node.parent()?.parent() as SyntaxNode;
  const isExported = kindOf(whole) === "export_statement";
  const from = isExported && before.text() !== "," ? whole : before;
  return [
    { start: from.range().start.index, end: before.range().end.index, text: `${opening}var ` },
    { start: end, end, text: closing + (isExported ? ` export { ${declares.join(", ")} };` : "") },
  ];
}

function declaredBy(node: SyntaxNode): string[] {
  if (isVariable(node)) return variablesIn(node.field("name"));
  const inner = withoutExport(node);
  if (DECLARES_A_VALUE.test(kindOf(inner))) return [fieldText(inner, "name")];
  // Outside strict mode, an assignment makes a variable too.
  const [first] = kindOf(node) === "expression_statement" ? namedChildren(node) : [];
  const target = kindOf(first) === "assignment_expression" ? first?.field("left") : undefined;
  return target && kindOf(target) === "identifier" ? [target.text()] : [];
}

function describe(node: SyntaxNode): Statement {
  const declares = declaredBy(node);
  const targets = ofKind(node, "assignment_expression", "augmented_assignment_expression")
    .filter((assignment) => !isInFunction(assignment))
    .flatMap((assignment) =>
      wordsIn(assignment.field("left")).filter((word) => !/^(?:module|exports|prototype)$/.test(word)),
    );
  const calls = ofKind(node, "call_expression", "new_expression")
    .filter((call) => !isStored(call))
    .flatMap((call) => wordsIn(call.field("function") ?? call.field("constructor")));
  const changed = ofKind(node, "member_expression")
    .filter((member) => CHANGING_METHOD.test(fieldText(member, "property")) && !isStored(member))
    .flatMap((member) => wordsIn(member.field("object")).slice(0, 1));
  const uses = usedIn(node);
  return {
    node,
    declares,
    isDefinition: !isVariable(node) && !RUNS.test(kindOf(node)),
    isReport: REPORT.test(node.text()),
    binds: [...declares, ...targets, ...changed],
    uses,
    // The awaited promise may never settle, and then the rest of the file would not load.
    calls: awaitsAtTopLevel(node) ? [...calls, ...uses] : calls,
  };
}

function withoutExport(node: SyntaxNode): SyntaxNode {
  return (kindOf(node) === "export_statement" && node.field("declaration")) || node;
}

/** Where there is no semicolon, a comment may count as part of the statement. */
function endOf(node: SyntaxNode): number {
  const last = node.children().findLast((child) => kindOf(child) !== "comment");
  return last ? endOf(last) : node.range().end.index;
}

function isInFunction(node: SyntaxNode): boolean {
  return node.ancestors().some((ancestor) => FUNCTION_KINDS.includes(kindOf(ancestor)));
}

/**
 * Whether it is inside a function that is only defined here. Callbacks and immediately called functions do not
 * count.
 */
function isStored(node: SyntaxNode): boolean {
  const outermost = node.ancestors().findLast((ancestor) => FUNCTION_KINDS.includes(kindOf(ancestor)));
  return (
    outermost !== undefined &&
    !/^(?:arguments|parenthesized_expression|call_expression)$/.test(kindOf(outermost.parent()))
  );
}

function wordsIn(node: SyntaxNode | null): string[] {
  if (!node) return [];
  return ofKind(node, "identifier", "property_identifier", "shorthand_property_identifier").map((word) =>
    word.text(),
  );
}

function variablesIn(pattern: SyntaxNode | null): string[] {
  const isDefault = (word: SyntaxNode): boolean =>
    [word, ...word.ancestors()].some(
      (one) =>
        /assignment_pattern$/.test(kindOf(one.parent())) && one.parent()?.field("right")?.id() === one.id(),
    );
  return pattern
    ? ofKind(pattern, ...VARIABLE_KINDS).flatMap((word) => (isDefault(word) ? [] : word.text()))
    : [];
}

function usedIn(node: SyntaxNode): string[] {
  const declarations = [
    ...ofKind(node, "variable_declarator")
      .filter(isInFunction)
      .map((one) => one.field("name")),
    ...ofKind(node, "required_parameter", "optional_parameter").map((one) => one.field("pattern")),
    ...ofKind(node, "arrow_function").map((one) => one.field("parameter")),
  ];
  const own = new Set(declarations.flatMap(variablesIn));
  const packages = ofKind(node, "string_fragment")
    .map((text) => text.text())
    .filter((text) => INPUT_WORDS.includes(text));
  // A quiz may have a variable named "question", so only a call of question() counts as input.
  if (node.find("$READER.question($$$)") === null) own.add("question");
  return [...new Set(wordsIn(node))].filter((word) => !own.has(word)).concat(packages);
}
