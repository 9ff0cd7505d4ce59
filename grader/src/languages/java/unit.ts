import { posix } from "node:path";
import type { SourceFile } from "../../base/source-file.ts";
import { namesMatching, quoted } from "../imports.ts";

/** What a quick scan tells about a Java file, even one that does not compile. */
export interface Unit {
  file: SourceFile;
  folders: string[];
  packageName: string;
  /** Its top-level types. */
  types: Set<string>;
  /** The names that could stand for a type of another file's. */
  foreignNames: Set<string>;
  /** The names that come before a dot, as a package's does. */
  qualifiers: Set<string>;
  /** For a type that is imported by name, its package. */
  importedFrom: Map<string, string>;
  /** The name that javac demands for the file, whatever it was handed in as. */
  fileName: string;
  mainClass?: string;
  /** It has a main method with no class around it, or uses java.lang.IO. */
  needsJava25: boolean;
}

const COMMENT_OR_STRING = new RegExp(
  String.raw`//.*|/\*[^]*?(?:\*/|$)|"""[^]*?(?:"""|$)|${quoted('"')}|'(?:\\.|[^'\\\n])'`,
  "g",
);
const LETTER = String.raw`\w$\u00aa-\uffff`;
const NAME = `[${LETTER}]+`;
const LANDMARK = new RegExp(
  String.raw`[{};]|\bpublic\b|\b(?:class|interface|enum|record)\s+(${NAME})|\bvoid\s+main\s*\(`,
  "g",
);
const USE_OF_A_NAME = new RegExp(String.raw`(\bnew\s+|@)?(${NAME})\s*([.(])?`, "g");
const PACKAGE = new RegExp(String.raw`\bpackage\s+([.${LETTER}]+)\s*;`);
const IMPORT = new RegExp(String.raw`\bimport\s+([.${LETTER}]+)\s*;`, "g");
/** Limits that no real program reaches. They keep the scan linear, even for a nonsense file. */
const [MAX_NESTING_OF_MAIN, MAX_NAME_LENGTH] = [8, 200];

const ANY_IMPORT = new RegExp(String.raw`\bimport\s+(?:static\s+)?([.${LETTER}]+)`, "g");
const DEFINITION = new RegExp(
  [
    String.raw`\b(?:class|interface|enum|record)\s+(${NAME})`,
    String.raw`(?<=[\w>\]])\s+(${NAME})\s*\([^()]*\)\s*(?:throws[^{;]{1,300})?\{`,
    String.raw`\bstatic\b[^;=({]{1,100}?\b(\w{1,100})\s{0,9}[=;]`,
  ].join("|"),
  "g",
);

export function importsInJava({ text }: SourceFile): string[] {
  return namesMatching(ANY_IMPORT, text.replace(COMMENT_OR_STRING, " "));
}

export function namesDefinedInJava({ text }: SourceFile): string[] {
  return namesMatching(DEFINITION, text.replace(COMMENT_OR_STRING, " "));
}

export function scanUnit(file: SourceFile): Unit {
  const code = file.text.replace(COMMENT_OR_STRING, " ");
  const stem = posix
    .basename(file.path)
    .replace(/\.java$/i, "")
    .replace(/[^\w$]/g, "_")
    .replace(/^\d/, "_$&");
  const { types, nestedTypes, mainClasses, isCompact, ...found } = scanDeclarations(code, stem);
  // A compact file is one class with the file's name, and all that it declares is inside that.
  const publicType = (!isCompact && found.publicType) || stem;
  const { names, qualifiers } = scanUses(code);
  for (const own of [...types, ...nestedTypes]) names.delete(own);
  const imports = [...code.matchAll(IMPORT)].map(([, name = ""]) => name.split("."));
  return {
    file,
    folders: file.path.split("/").slice(0, -1),
    packageName: PACKAGE.exec(code)?.[1] ?? "",
    types: isCompact ? new Set() : types,
    foreignNames: names,
    qualifiers,
    importedFrom: new Map(imports.map((parts) => [parts.at(-1) ?? "", parts.slice(0, -1).join(".")])),
    fileName: `${publicType}.java`,
    mainClass: mainClasses.has(publicType) ? publicType : [...mainClasses][0],
    // A class that closes a brace too early leaves its main method outside too, and has the usual signature.
    needsJava25:
      (isCompact && !/\bstatic\s+void\s+main\b/.test(code)) || /\bIO\s*\.\s*(?:print|read)/.test(code),
  };
}

interface Declarations {
  types: Set<string>;
  nestedTypes: Set<string>;
  publicType?: string;
  mainClasses: Set<string>;
  isCompact: boolean;
}

function scanDeclarations(code: string, stem: string): Declarations {
  const found: Declarations = {
    types: new Set(),
    nestedTypes: new Set(),
    mainClasses: new Set(),
    isCompact: false,
  };
  const enclosing: string[] = [];
  let depth = 0;
  let declared = "";
  let isPublic = false;

  for (const [landmark, typeName] of code.matchAll(LANDMARK)) {
    if (typeName) {
      declared = typeName;
      (depth === 0 ? found.types : found.nestedTypes).add(typeName);
      if (depth === 0 && isPublic) found.publicType ??= typeName;
    } else if (landmark === "public") {
      isPublic = true;
    } else if (landmark.startsWith("void")) {
      // Since Java 25 a main method needs no class around it.
      found.isCompact ||= depth === 0;
      found.mainClasses.add(enclosing.slice(0, depth).filter(Boolean).join("$") || stem);
    } else {
      if (landmark === "{" && depth < MAX_NESTING_OF_MAIN)
        enclosing[depth] = declared.slice(0, MAX_NAME_LENGTH);
      if (landmark !== ";") depth = Math.max(0, depth + (landmark === "{" ? 1 : -1));
      declared = "";
      isPublic = false;
    }
  }
  return found;
}

/** A method's name is left out, or a class called "main" would be used by every program. */
function scanUses(code: string): { names: Set<string>; qualifiers: Set<string> } {
  const names = new Set<string>();
  const qualifiers = new Set<string>();
  let previous = "";
  for (const [, typeMark, name = "", next = ""] of code.matchAll(USE_OF_A_NAME)) {
    if (next === ".") qualifiers.add(name);
    // After a dot it may be a constructor, as in `new measures.TkgWeight(…)`.
    if (next !== "(" || typeMark || (previous === "." && /^[A-Z]/.test(name))) names.add(name);
    previous = next;
  }
  return { names, qualifiers };
}
