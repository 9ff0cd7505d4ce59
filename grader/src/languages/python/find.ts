import { posix } from "node:path";
import type { SourceFile } from "../../base/source-file.ts";
import { scriptsAmong } from "../imports.ts";
import type { Language, Sources } from "../language.ts";

const IMPORT = /(?:^|;)[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|[^#;\n]+)/gm;
const MAIN_GUARD = /__name__\s*==\s*["']__main__/;

export function findPythonPrograms(files: SourceFile[], language: Language): Sources[] {
  const scripts = files.filter(({ path }) => language.extension.test(path));
  const byPath = new Map(scripts.map((file) => [file.path, file]));
  const imports = (file: SourceFile): SourceFile[] =>
    importedModules(file.text).flatMap((name) => filesOfModule(name, file, byPath));
  return scriptsAmong(scripts, imports, MAIN_GUARD)
    .filter(([entry]) => posix.basename(entry.path) !== "__init__.py")
    .map((used) => ({ language, entry: used[0], files: used }));
}

/** In `from a import b`, b may be a module too. */
function importedModules(text: string): string[] {
  return [...text.matchAll(IMPORT)].flatMap(([, parent, list = ""]) => {
    const names = list.split(",").flatMap((item) => /[\w.]+/.exec(item)?.[0] ?? []);
    return parent ? [parent, ...names.map((name) => `${parent.replace(/(\w)$/, "$1.")}${name}`)] : names;
  });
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
