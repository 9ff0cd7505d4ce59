import { type ArrayFacts, fieldText, kindOf, namedChildren, ofKind, type SyntaxNode } from "./outline.ts";

/** How a language writes arrays when its variables have no declared shape. The first three match `formOf`. */
export interface ArraySyntax {
  /** Makes an array of its elements, or of what its last argument gives. */
  nests: RegExp;
  /** Makes an array with the dimensions of its parts, and at least one. */
  copies: RegExp;
  /** Is an array only if one of its parts is. */
  passesOn: RegExp;
  /** Matches once for each dimension in a type annotation. */
  arrayType: RegExp;
  /** The kinds of node that give a value a name. */
  assignments: string[];
  /** Patterns that use `$GRID` as a grid, provided that their `$ROW`, if any, is an array. */
  gridUses: string[];
}

type Part = SyntaxNode | null | undefined;
type Store = { name: string; value: Part; node: SyntaxNode };

/** Enough for a row that goes into a grid that a function returns. */
const PASSES = 3;

export function storedArrays(root: SyntaxNode, syntax: ArraySyntax): ArrayFacts[] {
  const known = new Map<string, number>();
  const dimensionsOf = (node: Part): number => {
    if (!node) return 0;
    const [form, given, body] = [formOf(node), node.field("arguments"), node.field("body")];
    const parts = body ? [body] : namedChildren(node);
    if (syntax.nests.test(form)) {
      const elements = given ? namedChildren(given).slice(-1) : parts;
      return elements.length > 0 && elements.every(isRow) && (body || !parts.some(isRecord)) ? 2 : 1;
    }
    const least = syntax.copies.test(form) ? 1 : (known.get(nameOf(node)) ?? 0);
    if (!syntax.copies.test(form) && !syntax.passesOn.test(form)) return least;
    return Math.max(least, ...(given ? [calleeOf(node)?.field("object"), given] : parts).map(dimensionsOf));
  };
  const isRow = (node: Part): boolean => dimensionsOf(node) > (/spread|splat/.test(kindOf(node)) ? 1 : 0);
  const dimensionsOfStore = ({ value, node }: Store): number =>
    Math.max(dimensionsOf(value), fieldText(node, "type").match(syntax.arrayType)?.length ?? 0);

  const stores = ofKind(root, ...syntax.assignments, "return_statement").flatMap(storesOf);
  const uses = syntax.gridUses.flatMap((pattern) => root.findAll(pattern));
  const grids = new Map<string, SyntaxNode>();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const use of uses)
      if (!use.getMatch("ROW") || dimensionsOf(use.getMatch("ROW")) > 0)
        grids.set(nameOf(use.getMatch("GRID")), use);
    for (const name of grids.keys()) known.set(name, 2);
    for (const store of stores)
      known.set(store.name, Math.max(known.get(store.name) ?? 0, dimensionsOfStore(store)));
  }

  // A variable counts once, however often it is assigned, and a second name for an array not at all.
  const arrays = new Map<string, ArrayFacts>();
  for (const { name, value, node } of stores.filter((store) => dimensionsOfStore(store) > 0)) {
    const key = `${functionAround(node)?.id()} ${name}`;
    if (kindOf(value) === "identifier" || arrays.has(key)) continue;
    arrays.set(key, { name, dimensions: known.get(name) ?? 1, node });
    grids.delete(name);
  }
  return [...arrays.values(), ...[...grids].map(([name, node]) => ({ name, dimensions: 2, node }))];
}

/** What a function returns is stored under the function's name, but `return hits, total` is no array. */
function storesOf(node: SyntaxNode): Store[] {
  if (node.is("return_statement")) {
    const [owner, value] = [functionAround(node), namedChildren(node)[0]];
    const name = nameOf(targetOf(owner) ?? targetOf(owner?.parent()) ?? owner);
    return /^(?:tuple|expression_list)$/.test(kindOf(value)) ? [] : [{ name, value, node }];
  }
  const [target, value] = [targetOf(node), node.field("value") ?? node.field("right")];
  if (kindOf(target).includes("subscript")) return [];
  if (!kindOf(target).includes("pattern")) return [{ name: nameOf(target), value, node }];
  const values = /^(?:array|tuple|expression_list)$/.test(kindOf(value)) ? namedChildren(value) : [];
  return namedChildren(target).map((one, index) => ({ name: nameOf(one), value: values[index], node }));
}

/** A call with its number of arguments, as in `Array.from/2`; or else `slice`, an operator or the kind. */
function formOf(node: SyntaxNode): string {
  if (calleeOf(node)) return `${calleeOf(node)?.text()}/${namedChildren(node.field("arguments")).length}`;
  return kindOf(node.field("subscript")) === "slice" ? "slice" : fieldText(node, "operator") || kindOf(node);
}

/** The `c` of `a.b.c` or `a.b.c()`. What has no name, such as a callback, is known by its text. */
function nameOf(node: Part): string {
  const named = calleeOf(node) ?? node;
  return (named?.field("property") ?? named?.field("attribute") ?? named)?.text() ?? "";
}

/** A table of records, such as a menu's titles beside its functions, is not a grid. */
function isRecord(row: Part): boolean {
  const kinds = new Set(/^(?:array|list)$/.test(kindOf(row)) ? namedChildren(row).map(kindOf) : []);
  return kindOf(row) === "tuple" || (kinds.has("string") && kinds.size > 1);
}

const targetOf = (node: Part): Part => node?.field("name") ?? node?.field("left") ?? node?.field("key");
const calleeOf = (node: Part): Part => node?.field("function") ?? node?.field("constructor");
const functionAround = (node: SyntaxNode): Part =>
  node.ancestors().find((ancestor) => /function|method/.test(kindOf(ancestor)));
