import { posix } from "node:path";
import type { SourceFile } from "../../base/source-file.ts";

/** What a quick scan tells about a Java file, even one that does not compile. */
export interface Unit {
  file: SourceFile;
  packageName: string;
  types: string[];
  words: Set<string>;
  /** Without comments and strings. */
  code: string;
  /** The name that javac demands for the file, whatever it was handed in as. */
  fileName: string;
  mainClass?: string;
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;
const LANDMARK =
  /[{};]|\bpublic\b|\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(/gu;

export function scanUnit(file: SourceFile): Unit {
  const code = file.text.replace(COMMENT_OR_STRING, " ");
  const stem = posix
    .basename(file.path)
    .replace(/\.java$/i, "")
    .replace(/[^\w$]/g, "_")
    .replace(/^\d/, "_$&");
  const types: string[] = [];
  const mainClasses: string[] = [];
  const enclosing: (string | undefined)[] = [];
  let declared: string | undefined;
  let isPublic = false;
  let publicType: string | undefined;

  for (const [landmark, typeName] of code.matchAll(LANDMARK)) {
    if (typeName) {
      declared = typeName;
      if (enclosing.length === 0) types.push(typeName);
      if (enclosing.length === 0 && isPublic) publicType ??= typeName;
    } else if (landmark === "public") {
      isPublic = true;
    } else if (landmark.startsWith("void")) {
      // Since Java 25 a main method needs no class around it.
      mainClasses.push(enclosing.filter(Boolean).join("$") || stem);
    } else {
      if (landmark === "{") enclosing.push(declared);
      if (landmark === "}") enclosing.pop();
      [declared, isPublic] = [undefined, false];
    }
  }
  const name = publicType ?? stem;
  return {
    file,
    code,
    types,
    packageName: /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(code)?.[1] ?? "",
    words: new Set(code.match(/[\p{L}\p{N}_$]+/gu)),
    fileName: `${name}.java`,
    mainClass: mainClasses.includes(name) ? name : mainClasses[0],
  };
}
