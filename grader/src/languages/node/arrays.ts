import type { ArraySyntax } from "../script-arrays.ts";

const WRAPPERS = "(?:parenthesized|ternary|as|satisfies|non_null|await)_expression";
const SAME_SHAPE = "(?:slice|concat|filter|sort|reverse|toSorted|toReversed|freeze)";

export const arraySyntax: ArraySyntax = {
  nests: /^array$|\.(?:map|fill)\/\d$|Array\.from\/2$/,
  copies: /^(?:(?:Int|Uint|Float)\d+)?Array(?:\.from|\.of|\.apply)?\/|\.split\/\d$/,
  passesOn: new RegExp(`^(?:arguments|arrow_function|spread_element|${WRAPPERS})$|\\.${SAME_SHAPE}/\\d$`),
  arrayType: /(?:\[\s*\]|Array\s*<)(?![^{]*\})/g,
  assignments: ["variable_declarator", "assignment_expression", "public_field_definition", "pair"],
  gridUses: ["$GRID[$R][$C] = $CELL", "$GRID[$R].push($CELL)", "$GRID[$R] = $ROW", "$GRID.push($ROW)"],
};
