import { posix } from "node:path";
import type { SourceFile } from "../../base/source-file.ts";
import { scriptsAmong } from "../imports.ts";
import type { Language, Sources } from "../language.ts";

const SCRIPT = /(?<!\.d)\.[cm]?[jt]s$/i;
const SPECIFIER = /^[ \t]*\/\/.*|\b(?:from|import|require)\s*(?:\(\s*)?["']([^"'\n]+)["']/gm;
const MAIN_GUARD = /require\.main|import\.meta\.main|process\.argv\[1\]/;
const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", "/index.ts", "/index.js"];

interface Manifest {
  name?: unknown;
  main?: unknown;
  exports?: unknown;
}

export function findNodePrograms(files: SourceFile[], language: Language): Sources[] {
  if (!files.some((file) => !file.library && language.extension.test(file.path))) return [];
  const resolve = resolver(files);
  const importsOf = (file: SourceFile): [string, SourceFile][] =>
    [...file.text.matchAll(SPECIFIER)].flatMap(([, specifier]) => {
      const target = specifier ? resolve(specifier, file) : undefined;
      return specifier && target ? [[specifier, target]] : [];
    });

  // A .js file beside a .ts file of its name is the compiler's output.
  const paths = new Set(files.map(({ path }) => path));
  const scripts = files.filter(
    ({ path }) => SCRIPT.test(path) && !(/js$/.test(path) && paths.has(path.replace(/js$/, "ts"))),
  );
  return scriptsAmong(scripts, (file) => importsOf(file).map(([, target]) => target), MAIN_GUARD)
    .filter(([entry]) => language.extension.test(entry.path))
    .map((used) => {
      const named = used.flatMap(importsOf).filter(([specifier]) => !specifier.startsWith("."));
      const packages = Object.fromEntries(named.map(([specifier, target]) => [specifier, target.path]));
      return { language, entry: used[0], files: used, packages };
    });
}

/** Resolves imports among the given files alone. Of a package.json, only the name and entry points are read. */
function resolver(files: SourceFile[]): (specifier: string, from: SourceFile) => SourceFile | undefined {
  const byPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const fileAt = (...parts: string[]): SourceFile | undefined => {
    const path = posix
      .join(...parts)
      .toLowerCase()
      .replace(/\/$/, "");
    const spellings = [path.replace(/\.([cm]?)js$/, ".$1ts"), ...ENDINGS.map((ending) => path + ending)];
    return spellings.map((spelling) => byPath.get(spelling)).find(Boolean);
  };
  const manifests = files
    .filter(({ path }) => posix.basename(path) === "package.json")
    .map((file) => ({ ...parseManifest(file.text), folder: posix.dirname(file.path) }));

  return (specifier, from) => {
    if (specifier.startsWith(".")) return fileAt(posix.dirname(from.path), specifier);
    const owner = manifests.find(({ name }) => specifier === name || specifier.startsWith(`${name}/`));
    if (!owner) return undefined;
    const subpath = `.${specifier.slice(String(owner.name).length)}`;
    const guesses = subpath === "." ? [owner.main, "src/index", "index"] : [subpath, `src/${subpath}`];
    const targets = [exported(owner.exports, subpath), ...guesses].filter((path) => typeof path === "string");
    return targets.map((target) => fileAt(owner.folder, target)).find((file) => file && file !== from);
  };
}

function parseManifest(text: string): Manifest {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

function exported(exports: unknown, subpath: string): unknown {
  if (typeof exports !== "object" || exports === null) return subpath === "." ? exports : undefined;
  const map = exports as Record<string, unknown>;
  return exported(map[subpath] ?? map.import ?? map.default, ".");
}
