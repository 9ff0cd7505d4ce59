import { posix } from "node:path";
import { remember } from "../../base/collections.ts";
import type { SourceFile } from "../../base/source-file.ts";
import { linkScripts, MAX_PROGRAM_FILES, namesMatching, renamedForDriver } from "../imports.ts";
import type { Language, Links } from "../language.ts";

const SCRIPT = /(?<!\.d)\.[cm]?[jt]s$/i;
/** Also matches comments at the start of a line, so that commented-out code is skipped. */
const COMMENT = String.raw`^[ \t]*\/(?:\/.*|\*[\s\S]*?(?:\*\/|(?![\s\S])))`;
const SPECIFIER = new RegExp(
  String.raw`${COMMENT}|\b(?:from|import|require)\s*(?:\(\s*)?["'\x60]([^"'\x60\n]{1,300})["'\x60]`,
  "gm",
);
const NAME = String.raw`([\w$\u00aa-\uffff]{1,200})`;
const DEFINITION = new RegExp(
  [
    COMMENT,
    String.raw`\b(?:function[ *]{1,3}|class )${NAME}`,
    String.raw`^(?:export )?(?:const|let|var) ${NAME}\b(?! ?= ?(?:require|await import)\b)`,
    String.raw`^(?:(?:module\.)?exports\.)?${NAME} ?=(?!=)`,
    // A method, or an entry of an object.
    String.raw`^[ \t]{1,8}(?:\w{3,9} ){0,3}${NAME}(?:\([^()]{0,200}\)(?::[^;{\n]{1,100})? ?\{|: ?(?:function\b|\([^()]{0,200}\) ?=>))`,
  ].join("|"),
  "gm",
);
const MAIN_GUARD = /require\.main|module\.parent|import\.meta\.main|process\.argv\[1\]/;
const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", "/index.ts", "/index.js"];
const MAX_CONDITIONS = 5;

interface Manifest {
  name?: unknown;
  main?: unknown;
  exports?: unknown;
}

export function importsInScript({ text }: SourceFile): string[] {
  return specifiersIn(text);
}

export function namesDefinedInScript({ text }: SourceFile): string[] {
  return namesMatching(DEFINITION, text);
}

export function joinProvidedScripts(provided: SourceFile[], own: SourceFile[]): SourceFile[] {
  const modulesIn = ({ text }: SourceFile): string[] =>
    specifiersIn(text).flatMap((path) => (path.startsWith("./") ? posix.parse(path).name : []));
  return renamedForDriver(provided, own, modulesIn, namesDefinedInScript);
}

export function linkNode(files: SourceFile[], language: Language): Links {
  const resolve = resolver(files);
  const cache = new Map<SourceFile, [string, SourceFile][]>();
  const importsOf = (file: SourceFile): [string, SourceFile][] =>
    remember(cache, file, () =>
      specifiersIn(file.text).flatMap((specifier) => {
        const target = resolve(specifier, file);
        return target ? [[specifier, target]] : [];
      }),
    );
  const packagesOf = (file: SourceFile): [string, string][] =>
    importsOf(file).flatMap(([specifier, { path }]) =>
      specifier.startsWith(".") ? [] : [[specifier, path]],
    );

  // A .js file next to a .ts file of the same name is the compiler's output.
  const paths = new Set(files.map(({ path }) => path));
  const scripts = files.filter(
    ({ path }) => SCRIPT.test(path) && !(/js$/.test(path) && paths.has(path.replace(/js$/, "ts"))),
  );
  const { entries, filesOf } = linkScripts(
    scripts,
    (file) => importsOf(file).map(([, target]) => target),
    MAIN_GUARD,
  );
  return {
    entries: entries.filter(({ path }) => language.extension.test(path)),
    programOf(roots) {
      const used = filesOf(roots);
      return {
        language,
        entry: used[0],
        files: used,
        packages: Object.fromEntries(used.flatMap(packagesOf)),
      };
    },
  };
}

/** On Windows and macOS, "./sums" finds Sums.js. So the import is changed to match the file's letter case. */
export function withTrueSpellings(files: SourceFile[]): SourceFile[] {
  const resolve = resolver(files);
  return files.map((file) => {
    const folder = posix.dirname(file.path);
    const text = file.text.replace(SPECIFIER, (statement, specifier: string | undefined) => {
      const target = specifier?.startsWith(".") && resolve(specifier, file);
      if (!specifier || !target) return statement;
      const isSpeltRight = target.path.startsWith(posix.join(folder, specifier).replace(/\.[cm]?js$/, ""));
      return isSpeltRight
        ? statement
        : statement.replace(specifier, () => `./${posix.relative(folder, target.path)}`);
    });
    return { ...file, text };
  });
}

function specifiersIn(text: string): string[] {
  const specifiers = new Set<string>();
  for (const [, specifier] of text.matchAll(SPECIFIER)) if (specifier) specifiers.add(specifier);
  return [...specifiers].slice(0, MAX_PROGRAM_FILES);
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
  const byName = new Map(manifests.reverse().map((manifest) => [manifest.name, manifest]));

  return (specifier, from) => {
    if (specifier.startsWith(".")) return fileAt(posix.dirname(from.path), specifier);
    const owner = byName.get(specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/"));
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

function exported(exports: unknown, subpath: string, depth = 0): unknown {
  if (typeof exports !== "object" || exports === null) return subpath === "." ? exports : undefined;
  const map = exports as Record<string, unknown>;
  return depth < MAX_CONDITIONS && exported(map[subpath] ?? map.import ?? map.default, ".", depth + 1);
}
