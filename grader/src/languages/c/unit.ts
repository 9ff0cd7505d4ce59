// What a file declares and defines, from one pass over its text.
import { remember } from "../../base/collections.ts";
import type { SourceFile } from "../../base/source-file.ts";
import { namesMatching, quoted } from "../imports.ts";

export const C_FILE = /\.c$/i;
export const CPP_FILE = /\.(?:cpp|cc|cxx|c\+\+)$/i;
export const HEADER = /\.(?:h|hpp|hh|hxx|tpp)$/i;

export interface Definition {
  /** With its namespace or class, as in "shapes::area". */
  name: string;
  /** All that stands before the name. */
  returns: string;
  parameters: string;
  /** Without its comments and strings. */
  body?: string;
}

export interface Include {
  name: string;
  isQuoted: boolean;
  /** Of the name with its quotes. */
  start: number;
  end: number;
}

export interface Unit {
  file: SourceFile;
  includes: Include[];
  functions: Definition[];
  /** What each name from a typedef, a `using` or an enum stands for. */
  aliases: Map<string, string>;
  /** What it declares, and leaves to another file to define. */
  needs: Set<string>;
  /** What other files can get from it. */
  gives: Set<string>;
  calls: Set<string>;
  /** All that it defines, with its methods and macros. */
  names: string[];
  main?: { returnsVoid: boolean; takesArguments: boolean };
}

const COMMENT_OR_TEXT = new RegExp(
  String.raw`//.*|/\*[^]*?(?:\*/|$)|\bR"\([^]*?(?:\)"|$)|${quoted('"')}|(?<!\d)${quoted("'")}`,
  "g",
);
const SWITCHED_OFF = /^[ \t]*#[ \t]*if[ \t]+0\b.*?(?:^[ \t]*#[ \t]*(?:endif|else)|(?!.))/gms;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n){0,1000}.*/gm;
const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]{1,300})[">]/gm;
const MAIN = /(\bvoid\s{1,20})?\b(?:_t)?main\s{0,20}\(([^(){};]{0,200})\)\s{0,200}(?:try\s*)?\{/;
const FUNCTION =
  /^([^(=]*?)(?<![\w:~]|:: )((?:\w+ ?:: ?)*~?\w+|(?:\w+ ?:: ?)*operator\W+) ?\((.*?)\)(?: ?(?:const|noexcept|:|->).*)?$/;
const CLASS = /\b(?:class|struct|union) (\w+)[^(=]*$/;
/** No declaration is longer, and the patterns would be slow on one that is. */
const MAX_HEAD = 500;
/** No real program has more. Later includes are not rewritten, so only standard headers work among them. */
const MAX_INCLUDES = 1000;

const units = new WeakMap<SourceFile, Unit>();
const blank = (text: string): string => text.replace(/[^\n]/g, " ");

export function scanUnit(file: SourceFile): Unit {
  const unit = units.get(file) ?? scan(file);
  units.set(file, unit);
  return unit;
}

/** The text with spaces in place of its comments, strings and directives. */
export function codeOf(text: string): string {
  return withoutComments(text).replace(DIRECTIVE, blank);
}

/** Of "a, b = 1, *c, d[2]", only a: the plain variables that get no value. */
export function namesWithoutValue(declarators: string): string[] {
  return declarators.split(",").flatMap((one) => /^\s*(\w+)\s*$/.exec(one)?.[1] ?? []);
}

function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_TEXT, blank).replace(SWITCHED_OFF, blank);
}

function scan(file: SourceFile): Unit {
  const bare = withoutComments(file.text);
  const code = bare.replace(DIRECTIVE, "");
  const includes = [...file.text.matchAll(INCLUDE)]
    .slice(0, MAX_INCLUDES)
    .filter(({ index, 1: directive = "" }) => bare.startsWith(directive, index))
    .map(({ index, 0: whole, 1: directive = "", 2: quote, 3: name = "" }) => ({
      name,
      isQuoted: quote === '"',
      start: index + directive.length,
      end: index + whole.length,
    }));
  const main = MAIN.exec(code);
  const unit: Unit = {
    file,
    includes,
    functions: [],
    aliases: new Map(),
    needs: new Set(),
    gives: new Set(),
    calls: new Set(namesMatching(/\b(\w{1,200}) ?\(/g, code)),
    names: [
      ...namesMatching(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm, bare),
      ...namesMatching(/\b(\w{1,200}) ?\([^(){};]{0,300}\)[\s\w]{0,20}\{/g, code),
    ],
    main: main ? { returnsVoid: !!main[1], takesArguments: !!main[2]?.includes(",") } : undefined,
  };
  for (const declaration of declarationsIn(code)) note(unit, declaration);
  return unit;
}

interface Declaration {
  /** The text before its body or its semicolon. */
  head: string;
  hasBody: boolean;
  body?: string;
  /** As in "shapes::". */
  scope: string;
}

/** Those outside any function or class. */
function declarationsIn(code: string): Declaration[] {
  const declarations: Declaration[] = [];
  const scopes: string[] = [];
  let [start, depth, bodyStart] = [0, 0, 0];
  for (const { index, 0: sign } of code.matchAll(/[{};]/g)) {
    const head = depth > 0 ? "" : code.slice(start, index).replace(/\s+/g, " ").trim().slice(0, MAX_HEAD);
    const opened = sign === "{" ? /^(?:namespace ?([\w:]*)|extern)$/.exec(head) : null;
    start = index + 1;
    if (opened) scopes.push(`${scopes.at(-1) ?? ""}${opened[1] ? `${opened[1]}::` : ""}`.slice(0, MAX_HEAD));
    else if (sign === "}" && depth === 0) scopes.pop();
    else if (sign === "{" && depth++ === 0) bodyStart = start;
    else if (sign === "}" && --depth === 0 && declarations.length > 0)
      (declarations.at(-1) as Declaration).body ??= code.slice(bodyStart, index);
    if (head && !opened) declarations.push({ head, hasBody: sign === "{", scope: scopes.at(-1) ?? "" });
    // The name in "typedef enum { … } Colour;" belongs to what came before its body.
    const [before, last] = declarations.slice(-2);
    if (head && last && before?.hasBody && before.head.startsWith("typedef "))
      last.head = `${before.head} ${head}`;
  }
  return declarations;
}

function note(unit: Unit, { head, hasBody, body, scope }: Declaration): void {
  const [, aliased, alias, sizes = ""] = /^typedef ([^[]*[^\w[])(\w+) ?(\[.*)?$/.exec(head) ?? [];
  const [, used, meaning] = /^using (\w+) ?=(.*)$/.exec(head) ?? [];
  const [, enumeration] = /^enum (?:class )?(\w+)/.exec(head) ?? [];
  if (alias && aliased && !hasBody)
    unit.aliases.set(alias, /^enum\b/.test(aliased) ? "int" : aliased + sizes);
  if (used && meaning) unit.aliases.set(used, meaning);
  if (enumeration && hasBody) remember(unit.aliases, enumeration, () => "int");
  if (/^(?:typedef|using)\b/.test(head)) return;

  const [, returns = "", name, parameters = ""] = FUNCTION.exec(head) ?? [];
  const className = !name && hasBody ? CLASS.exec(head)?.[1] : undefined;
  const [variable] = /\b\w+(?= ?(?:[[=,]|$))/.exec(head) ?? [];
  // A method is known by its class.
  const parts = name?.split(/ ?:: ?/) ?? [className ?? variable ?? ""];
  const isDeclared = name ? !hasBody : className !== undefined || head.startsWith("extern ");
  if (isDeclared) unit.needs.add(parts.at(-1) as string);
  else if (!head.startsWith("static ")) for (const part of parts) unit.gives.add(part);
  if (!isDeclared || className) unit.names.push(parts.at(-1) as string);
  if (name && hasBody) unit.functions.push({ name: scope + parts.join("::"), returns, parameters, body });
}
