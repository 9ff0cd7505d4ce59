import { type ArrayFacts, fieldText, kindOf, type SyntaxNode, simpleName } from "./outline.ts";

/** A value that is put into a variable or a field, or returned. */
export interface Store {
  /** The variable or field; nothing if the value is returned. */
  target?: SyntaxNode;
  value?: SyntaxNode;
  /** What a type annotation says. */
  declaredDimensions?: number;
  node: SyntaxNode;
}

/** Answers about other expressions. Each gives a number of dimensions, which is 0 for what is not an array. */
export interface Scope {
  of(expression: SyntaxNode | null | undefined): number;
  ofVariable(expression: SyntaxNode): number;
  /** What a function returns, given the function itself or its name. */
  ofResult(callee: SyntaxNode | null | undefined): number;
}

/** What it takes to find arrays in a language whose variables have no declared shape. */
export interface ArraySyntax {
  stores(root: SyntaxNode): Store[];
  dimensions(expression: SyntaxNode, scope: Scope): number;
  functionKinds: string[];
  /** The method that adds an element. */
  append: string;
}

/** Enough for a row that goes into a grid that a function returns. */
const PASSES = 3;
const MAX_NESTING = 20;

/** An array has two dimensions if it is built of arrays, if arrays are put into it, or if a cell is assigned. */
export function storedArrays(root: SyntaxNode, syntax: ArraySyntax): ArrayFacts[] {
  const stores = syntax.stores(root).map((store) => ({ ...store, owner: ownerOf(store.node, syntax) }));
  const known = new Map<string | number, number>();
  const learn = (key: string | number, dimensions: number): void =>
    void known.set(key, Math.max(known.get(key) ?? 0, dimensions));
  const scope = scopeOf(known, syntax, MAX_NESTING);
  const dimensionsOf = ({ value, declaredDimensions = 0 }: Store): number =>
    Math.max(declaredDimensions, scope.of(value));

  const uses = (...patterns: string[]): SyntaxNode[] => patterns.flatMap((pattern) => root.findAll(pattern));
  const cellUses = uses("$GRID[$R][$C] = $VALUE", `$GRID[$R].${syntax.append}($VALUE)`);
  const rowUses = uses(`$GRID.${syntax.append}($ROW)`, "$GRID[$R] = $ROW", "$GRID += [$ROW]");
  const gridUses = (): SyntaxNode[] => [
    ...cellUses,
    ...rowUses.filter((use) => scope.of(use.getMatch("ROW")) > 0),
  ];

  for (let pass = 0; pass < PASSES; pass++) {
    for (const use of gridUses()) learn(gridName(use), 2);
    for (const store of stores) {
      const keys = store.target ? [nameOf(store)] : resultKeys(store.owner);
      for (const key of keys) learn(key, dimensionsOf(store));
    }
  }

  // A variable counts once, however often it is assigned, and a second name for an array not at all.
  const arrays = new Map<string, ArrayFacts>();
  for (const store of stores) {
    const name = nameOf(store);
    const key = `${store.owner?.id()} ${name}`;
    if (dimensionsOf(store) === 0 || kindOf(store.value) === "identifier" || arrays.has(key)) continue;
    arrays.set(key, { name, dimensions: known.get(name) ?? dimensionsOf(store), node: store.node });
  }
  const names = new Set([...arrays.values()].map(({ name }) => name));
  const passedIn = new Map(gridUses().map((node) => [gridName(node), node]));
  return [
    ...arrays.values(),
    ...[...passedIn].flatMap(([name, node]) => (names.has(name) ? [] : [{ name, dimensions: 2, node }])),
  ];
}

/** A table of records, such as a menu's titles beside its functions, is not a grid. */
export function dimensionsOfLiteral(elements: SyntaxNode[], scope: Scope): number {
  const isRecord = (row: SyntaxNode): boolean => {
    const kinds = row
      .children()
      .flatMap((cell) => (cell.isNamed() && !cell.is("comment") ? [kindOf(cell)] : []));
    return (
      kindOf(row) === "tuple" ||
      (/^(?:array|list)$/.test(kindOf(row)) && kinds.includes("string") && new Set(kinds).size > 1)
    );
  };
  const rows = elements.map((row) =>
    isRecord(row) ? 0 : scope.of(row) - Number(/spread|splat/.test(kindOf(row))),
  );
  return rows.length > 0 && rows.every((dimensions) => dimensions > 0) ? 2 : 1;
}

function scopeOf(known: Map<string | number, number>, syntax: ArraySyntax, nestingLeft: number): Scope {
  const inner = nestingLeft > 0 ? scopeOf(known, syntax, nestingLeft - 1) : undefined;
  const of: Scope["of"] = (expression) => (expression && inner ? syntax.dimensions(expression, inner) : 0);
  return {
    of,
    ofVariable: (expression) => known.get(lastName(expression)) ?? 0,
    ofResult(callee) {
      if (!callee) return 0;
      if (!syntax.functionKinds.includes(kindOf(callee))) return known.get(`${lastName(callee)}()`) ?? 0;
      return known.get(callee.id()) ?? of(callee.field("body"));
    },
  };
}

function ownerOf(node: SyntaxNode, syntax: ArraySyntax): SyntaxNode | undefined {
  return node.ancestors().find((ancestor) => syntax.functionKinds.includes(kindOf(ancestor)));
}

/** A function is known by its name, or as a callback by its place in the tree. */
function resultKeys(owner: SyntaxNode | undefined): (string | number)[] {
  if (!owner) return [];
  return [owner.id(), `${fieldText(owner, "name") || fieldText(owner.parent(), "name")}()`];
}

const lastName = (node: SyntaxNode): string => node.text().split(".").at(-1) ?? "";
const nameOf = ({ target }: Store): string => (target ? simpleName(target.text()) : "");
const gridName = (use: SyntaxNode): string => simpleName(use.getMatch("GRID")?.text() ?? "");
