// Parses a function's parameter and return types, for the types that the shim supports.
import type { Definition } from "../unit.ts";

type Kind = "NOTHING" | "BOOLEAN" | "CHARACTER" | "INTEGER" | "UNSIGNED" | "FLOAT" | "DECIMAL";

/** See labgrade_type in shim/include/labgrade.h. */
export interface Type {
  kind: Kind;
  /** The innermost elements' type, as in "unsigned long". */
  element: string;
  depth: number;
  /** What stands in the second brackets of `int grid[][3]`. */
  width?: string;
  /** As in "std::vector<int>". */
  container?: string;
  /** What a cast needs, as in "const int *". */
  written: string;
}

export interface Parameter extends Type {
  name: string;
  /** The function can change it, through a pointer or a reference. */
  isWritable: boolean;
  hasBrackets: boolean;
  /** It is a reference to a number, or a pointer that the function uses only as `*name`. */
  isOneValue: boolean;
  isOptional: boolean;
}

export interface Signature {
  returns: Type;
  parameters: Parameter[];
}

const MAX_PARAMETERS = 10;
const MAX_ALIAS_DEPTH = 5;
const SPECIFIERS =
  /\b(?:static|inline|extern|constexpr|register|restrict|__restrict|volatile)\b|\[\[.*?\]\]/g;
const KEYWORD = /^(?:void|bool|_Bool|char|short|int|long|float|double|signed|unsigned|const)$/;
const KINDS: [RegExp, Kind][] = [
  [/^void$/, "NOTHING"],
  [/^(?:bool|_Bool)$/, "BOOLEAN"],
  [/^char$/, "CHARACTER"],
  [/^float$/, "FLOAT"],
  [/^(?:long )?double$/, "DECIMAL"],
  [/\bunsigned\b|^(?:std::)?(?:size_t|uint\d+_t)$/, "UNSIGNED"],
  [/^(?:(?:signed|char|short|long|int) ?)+$|^(?:std::)?(?:ssize_t|ptrdiff_t|int\d+_t)$|^enum /, "INTEGER"],
];

/** Returns undefined if the function uses any type other than numbers, strings and arrays of them. */
export function signatureOf(
  { returns, parameters, body = "" }: Definition,
  aliases: Map<string, string>,
): Signature | undefined {
  const result = typeOf(returns.trim() || "int", [], aliases);
  const all = splitParameters(parameters).map((text) => parameterOf(text, body, aliases));
  const known = all.filter((one) => one !== undefined);
  const isWhole = result && known.length === all.length && known.length <= MAX_PARAMETERS;
  return isWhole ? { returns: result, parameters: known } : undefined;
}

/** At the commas outside any brackets. */
export function splitParameters(text: string): string[] {
  const parameters = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("(<[{".includes(character)) - Number(")>]}".includes(character));
    if (character === "," && depth === 0) parameters.push("");
    else parameters[parameters.length - 1] += character;
  }
  return parameters.map((one) => one.trim()).filter((one) => one && one !== "void");
}

function parameterOf(text: string, body: string, aliases: Map<string, string>): Parameter | undefined {
  // "int (*grid)[3]" is another way to write "int grid[][3]".
  const [declared = "", fallback] = text.replace(/\( ?\* ?(\w+) ?\) ?(?=\[)/, " $1[]").split("=");
  const sizes = [...declared.matchAll(/\[(.*?)\]/g)].map(([, size = ""]) => size.trim());
  const front = declared.replace(/\[.*/, "").trim();
  const [last = ""] = /(?<=[\s*&>])\w+$/.exec(front) ?? [];
  const name = KEYWORD.test(last) ? "" : last;
  const type = typeOf(front.slice(0, front.length - name.length), sizes, aliases);
  if (!type || type.kind === "NOTHING") return undefined;
  const isShared = front.includes("&") || (type.depth > 0 && !type.container);
  const isWritable = isShared && !/\bconst\b/.test(front);
  const isPointer = type.depth === 1 && sizes.length === 0 && !type.container && type.kind !== "CHARACTER";
  const isOneValue = isWritable && (type.depth === 0 || (isPointer && onlyFollows(name, body)));
  return {
    ...type,
    name,
    isWritable,
    isOneValue,
    hasBrackets: sizes.length > 0,
    isOptional: fallback !== undefined,
  };
}

/** Whether the code uses the pointer as `*name`, and otherwise at most tests it for NULL. */
function onlyFollows(name: string, body: string): boolean {
  const followed = new RegExp(String.raw`\* ?${name}\b(?!\+\+|--)`, "g");
  const tested = new RegExp(String.raw`(?:!|\bif ?\() ?${name}\b(?! ?\[)|\b${name} ?[=!]=`, "g");
  const rest = body.replace(followed, "").replace(tested, "");
  return name !== "" && followed.test(body) && !new RegExp(String.raw`\b${name}\b`).test(rest);
}

function typeOf(text: string, sizes: string[], aliases: Map<string, string>): Type | undefined {
  const written = text.replace(SPECIFIERS, "").replaceAll("&", "").replace(/\s+/g, " ").trim();
  let bare = written;
  for (let round = 0; round < MAX_ALIAS_DEPTH && bare.length < 1000; round++)
    bare = bare.replace(/(?<!enum )\b\w+/g, (word) => aliases.get(word) ?? word);
  bare = bare
    .replace(/\bconst\b/g, "")
    .replace(/\s+/g, " ")
    .trim();

  const pointers = bare.split("*").length - 1 + sizes.length;
  const vectors = bare.match(/\bvector ?</g)?.length ?? 0;
  const inner = bare.replace(/(?:std::)?vector ?<|[>*]/g, "").trim();
  const isString = /^(?:std::)?string(?:_view)?$/.test(inner);
  const element = isString ? "char" : inner;
  const kind = KINDS.find(([pattern]) => pattern.test(element))?.[1];
  const isContainer = vectors > 0 || isString;
  if (!kind || inner.includes("[") || pointers > 2 || (pointers > 0 && (isContainer || kind === "NOTHING")))
    return undefined;
  const width = sizes.length === 2 ? sizes[1] : undefined;
  return {
    kind,
    element,
    depth: pointers + vectors + Number(isString),
    width,
    container: isContainer ? bare.replace("string_view", "string") : undefined,
    written: width ? `${written} (*)[${width}]` : written + " *".repeat(sizes.length),
  };
}
