import type { ArraySyntax } from "../script-arrays.ts";

export const arraySyntax: ArraySyntax = {
  nests: /^(?:list|tuple|expression_list|list_comprehension|generator_expression)$/,
  copies: /\b(?:list|tuple|sorted|array|split|splitlines)\/\d$/,
  passesOn:
    /^(?:[+*]|slice|lambda|argument_list|list_splat|(?:conditional|parenthesized)_expression)$|\.copy\/\d$/,
  arrayType: /list\b\[?/giy,
  assignments: ["assignment"],
  gridUses: [
    "$GRID[$R][$C] = $CELL",
    "$GRID[$R].append($CELL)",
    "$GRID[$R] = $ROW",
    "$GRID.append($ROW)",
    "$GRID += [$ROW]",
  ],
};
