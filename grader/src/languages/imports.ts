import { posix } from "node:path";
import { remember } from "../base/collections.ts";
import { isNamedLikeATest, type SourceFile } from "../base/source-file.ts";

/** No lab comes near this, and 2,000 files that all use each other would take minutes to follow. */
export const MAX_PROGRAM_FILES = 300;

/** `roots`, then all that they use, however indirectly. */
export function withDependencies<Part>(
  roots: Part[],
  uses: (part: Part, reached: ReadonlySet<Part>) => Part[],
): [Part, ...Part[]] {
  const reached = new Set(roots);
  for (const part of reached) {
    for (const used of uses(part, reached)) if (reached.size < MAX_PROGRAM_FILES) reached.add(used);
    if (reached.size >= MAX_PROGRAM_FILES) break;
  }
  return [...reached] as [Part, ...Part[]];
}

/** A loop or a call, outside any function. */
const ACTS_AT_ONCE = /^(?:(?:while|for|await)\b|[\w.]+\()/m;

/**
 * In a scripting language, any file can be run. A file counts as a program if it has a main guard, or if no other
 * file imports it. If files import each other in a cycle, each of them counts.
 */
export function linkScripts(
  files: SourceFile[],
  imports: (file: SourceFile) => SourceFile[],
  mainGuard: RegExp,
): { entries: SourceFile[]; filesOf(roots: SourceFile[]): [SourceFile, ...SourceFile[]] } {
  const cache = new Map<SourceFile, SourceFile[]>();
  const uses = (file: SourceFile): SourceFile[] =>
    remember(cache, file, () => [...new Set(imports(file))].filter((used) => used !== file));
  const filesOf = (roots: SourceFile[]): [SourceFile, ...SourceFile[]] => withDependencies(roots, uses);

  const own = files.filter((file) => !file.library && file.text.trim() !== "");
  // A test may import a script that is a whole program.
  const imported = new Set(
    own.flatMap((file) =>
      uses(file).filter(({ text }) => !isNamedLikeATest(file.path) || !ACTS_AT_ONCE.test(text)),
    ),
  );
  const entries = own.filter((file) => !imported.has(file) || mainGuard.test(file.text));
  const reached = new Set(entries.flatMap((entry) => filesOf([entry])));
  return { entries: [...entries, ...own.filter((file) => !reached.has(file))], filesOf };
}

/** The first group that takes part in each match. */
export function namesMatching(pattern: RegExp, text: string): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match.slice(1).find(Boolean) ?? []);
}

/** A pattern for a one-line string. It also matches one that is never closed, so that no text is scanned twice. */
export function quoted(quote: string): string {
  const plain = `[^${quote}\\\\\\n]*`;
  return `${quote}${plain}(?:\\\\[^]${plain}){0,1000}${quote}?`;
}

/**
 * If the course's driver imports "counter" and no file has that name, it gets Counter.py or counter-1.py instead.
 */
export function renamedForDriver(
  provided: SourceFile[],
  own: SourceFile[],
  modulesIn: (file: SourceFile) => string[],
  namesDefinedIn: (file: SourceFile) => string[],
): SourceFile[] {
  const stemOf = ({ path }: SourceFile): string => posix.parse(path).name;
  const spaced = (name: string): string => ` ${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  const stems = new Set(provided.map(stemOf));
  const isUsed = own.some((file) => modulesIn(file).some((name) => stems.has(name)));
  const wanted = new Set(provided.flatMap(modulesIn).filter((name) => !stems.has(name)));
  if (isUsed || own.some((file) => wanted.has(stemOf(file)))) return [...own, ...provided];

  const used = new Set(provided.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  for (const name of provided.flatMap(namesDefinedIn)) used.delete(name);
  const renamed = new Map<SourceFile, SourceFile>();
  for (const name of wanted) {
    const [file, rival] = own.filter(
      (one) =>
        spaced(stemOf(one)).includes(spaced(name)) && namesDefinedIn(one).some((word) => used.has(word)),
    );
    if (!file || rival) continue;
    const { dir, ext } = posix.parse(file.path);
    renamed.set(file, { ...file, path: posix.join(dir, name + ext), handedInAs: file.path });
  }
  return [...own.map((file) => renamed.get(file) ?? file), ...provided];
}
