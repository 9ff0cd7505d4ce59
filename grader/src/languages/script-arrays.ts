import { type ArrayFacts, fieldText, kindOf, namedChildren, type SyntaxNode, simpleName } from "./outline.ts";

/** What it takes to find arrays in a language whose variables have no declared shape. */
export interface ArraySyntax {
  /** Every expression that makes an array. */
  creations: SyntaxNode[];
  /** For each kind of node that stores a value, the field that names where. */
  holders: Record<string, string>;
  literalKinds: string[];
  /** Patterns that put `$ROW` into `$GRID`. */
  appends: string[];
}

/** An array has two dimensions if arrays are built inside it or put into it, or if a cell is assigned. */
export function storedArrays(root: SyntaxNode, syntax: ArraySyntax): ArrayFacts[] {
  const byHolder = new Map<number, { holder: SyntaxNode; creations: SyntaxNode[] }>();
  for (const creation of syntax.creations) {
    const holder = creation.ancestors().find((node) => kindOf(node) in syntax.holders || isBlock(node));
    if (!holder || isBlock(holder)) continue;
    const creations = byHolder.get(holder.id())?.creations ?? [];
    byHolder.set(holder.id(), { holder, creations: [...creations, creation] });
  }
  const arrays = [...byHolder.values()].map(({ holder, creations }): ArrayFacts => {
    const field = syntax.holders[kindOf(holder)];
    const isConstantTable = creations.every((node) => isConstant(node, syntax));
    const isNested = creations.length > 1 || isNestedReturn(creations, syntax);
    return {
      name: field ? simpleName(fieldText(holder, field)) : "",
      dimensions: isNested && !isConstantTable ? 2 : 1,
      node: holder,
    };
  });

  const rowNames = new Set(arrays.map(({ name }) => name));
  const creationIds = new Set(syntax.creations.map((node) => node.id()));
  const isRow = (node: SyntaxNode | null): boolean =>
    node !== null && (creationIds.has(node.id()) || rowNames.has(node.text()));
  const grids = new Set(
    [
      ...syntax.appends
        .flatMap((pattern) => root.findAll(pattern))
        .filter((use) => isRow(use.getMatch("ROW"))),
      ...root.findAll("$GRID[$R][$C] = $VALUE"),
    ].map((use) => simpleName(use.getMatch("GRID")?.text() ?? "")),
  );
  const known = arrays.map((array) => (grids.has(array.name) ? { ...array, dimensions: 2 } : array));
  const passedIn = [...grids].filter((name) => !rowNames.has(name));
  return [...known, ...passedIn.map((name) => ({ name, dimensions: 2, node: root }))];
}

function isBlock(node: SyntaxNode): boolean {
  return kindOf(node).endsWith("block");
}

function isConstant(node: SyntaxNode, syntax: ArraySyntax): boolean {
  const isComputed =
    /call|binary|spread|splat/.test(kindOf(node.parent())) || kindOf(node.parent()) === "arguments";
  return syntax.literalKinds.includes(kindOf(node)) && namedChildren(node).length > 0 && !isComputed;
}

/** As in `rows = Array.from(sizes, () => { const row = []; … })`, where the inner array has a holder of its own. */
function isNestedReturn([outer]: SyntaxNode[], syntax: ArraySyntax): boolean {
  if (!outer) return false;
  const { start, end } = outer.range();
  return syntax.creations.some(
    (inner) => inner.range().start.index > start.index && inner.range().end.index < end.index,
  );
}
