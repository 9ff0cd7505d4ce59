import { posix } from "node:path";
import type { SourceFile } from "../../base/source-file.ts";
import { linkScripts, namesMatching, quoted, renamedForDriver } from "../imports.ts";
import type { Language, Links } from "../language.ts";

const NOT_CODE = new RegExp(
  String.raw`#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${quoted('"')}|${quoted("'")}|\\\n`,
  "g",
);
const NAME = /[\w.\u00aa-\uffff]{1,200}/;
const IMPORT = new RegExp(
  String.raw`\b(?:from[ \t]+(${NAME.source})[ \t]+)?import\b[ \t]*(\([^)]*|[^;\n]*)`,
  "g",
);
const MAIN_GUARD = /["']__main__["']/;

const DEFINITION = new RegExp(
  String.raw`\b(?:def|class)[ \t]+(${NAME.source})|^(${NAME.source})[ \t]*(?::[^=\n]{0,100})?=`,
  "gm",
);

export function importsInPython({ text }: SourceFile): string[] {
  return text.replace(NOT_CODE, " ").match(IMPORT) ?? [];
}

export function namesDefinedInPython({ text }: SourceFile): string[] {
  return namesMatching(DEFINITION, text.replace(NOT_CODE, " "));
}

export function joinProvidedPython(provided: SourceFile[], own: SourceFile[]): SourceFile[] {
  const modulesIn = ({ text }: SourceFile): string[] =>
    [...text.replace(NOT_CODE, " ").matchAll(IMPORT)].flatMap(
      ([, parent, list = ""]) => parent ?? list.split(",").flatMap((item) => NAME.exec(item) ?? []),
    );
  return renamedForDriver(provided, own, modulesIn, namesDefinedInPython);
}

export function linkPython(files: SourceFile[], language: Language): Links {
  const scripts = files.filter(({ path }) => language.extension.test(path));
  const byPath = new Map(scripts.map((file) => [file.path, file]));
  const ownNames = new Set(scripts.flatMap(({ path }) => path.replace(language.extension, "").split("/")));
  const imports = (file: SourceFile): SourceFile[] =>
    [...importedModules(file.text, ownNames)].flatMap((name) => filesOfModule(name, file, byPath));
  const { entries, filesOf } = linkScripts(scripts, imports, MAIN_GUARD);
  return {
    entries: entries.filter(({ path }) => posix.basename(path) !== "__init__.py" || scripts.length === 1),
    programOf: (roots) => ({ language, entry: roots[0] as SourceFile, files: filesOf(roots) }),
  };
}

/** The imports that may be the student's own modules. In `from a import b`, b may be a module too. */
function importedModules(text: string, ownNames: Set<string>): Set<string> {
  const modules = new Set<string>();
  const isOwn = (name: string): boolean => name.split(".").every((part) => !part || ownNames.has(part));
  for (const [, parent = "", list = ""] of text.replace(NOT_CODE, " ").matchAll(IMPORT)) {
    if (!isOwn(parent)) continue;
    if (parent) modules.add(parent);
    for (const item of new Set(list.split(","))) {
      const name = NAME.exec(item)?.[0];
      if (name && isOwn(name)) modules.add(`${parent}.${name}`);
    }
  }
  return modules;
}

/** A module's file and its packages' __init__.py, from the nearest folder above `user` that has them. */
function filesOfModule(name: string, user: SourceFile, byPath: Map<string, SourceFile>): SourceFile[] {
  const parts = name.split(".").filter(Boolean);
  const folders = user.path.split("/").slice(0, -1);
  for (let depth = folders.length; depth >= 0; depth--) {
    const found = parts.flatMap((_, index) => {
      const stem = [...folders.slice(0, depth), ...parts.slice(0, index + 1)].join("/");
      return byPath.get(`${stem}/__init__.py`) ?? byPath.get(`${stem}.py`) ?? [];
    });
    const others = found.filter((file) => file !== user);
    if (others.length > 0) return others;
  }
  return [];
}
