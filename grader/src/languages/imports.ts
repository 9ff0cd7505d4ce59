import { remember } from "../base/collections.ts";
import type { SourceFile } from "../base/source-file.ts";

/** No lab comes near this, and 2,000 files that all use each other would take minutes to follow. */
export const MAX_PROGRAM_FILES = 300;

/** `entry`, then all that it uses, however indirectly. */
export function withDependencies<Part>(
  entry: Part,
  uses: (part: Part, reached: ReadonlySet<Part>) => Part[],
): [Part, ...Part[]] {
  const reached = new Set([entry]);
  for (const part of reached) {
    for (const used of uses(part, reached)) if (reached.size < MAX_PROGRAM_FILES) reached.add(used);
    if (reached.size === MAX_PROGRAM_FILES) break;
  }
  return [...reached] as [Part, ...Part[]];
}

/**
 * In a scripting language any file can be run. A program starts in one that guards its main code or that no
 * other file imports; in a ring of imports, in any. Returns each such file with its dependencies.
 */
export function scriptsAmong(
  files: SourceFile[],
  imports: (file: SourceFile) => SourceFile[],
  mainGuard: RegExp,
): [SourceFile, ...SourceFile[]][] {
  const cache = new Map<SourceFile, SourceFile[]>();
  const uses = (file: SourceFile): SourceFile[] =>
    remember(cache, file, () => [...new Set(imports(file))].filter((used) => used !== file));
  const startingIn = (entry: SourceFile): [SourceFile, ...SourceFile[]] => withDependencies(entry, uses);

  const own = files.filter((file) => !file.library && file.text.trim() !== "");
  const imported = new Set(own.flatMap(uses));
  const programs = own.filter((file) => !imported.has(file) || mainGuard.test(file.text)).map(startingIn);
  const reached = new Set(programs.flat());
  return [...programs, ...own.filter((file) => !reached.has(file)).map(startingIn)];
}

/** A pattern for a one-line string. It also matches one that is never closed, so that no text is scanned twice. */
export function quoted(quote: string): string {
  const plain = `[^${quote}\\\\\\n]*`;
  return `${quote}${plain}(?:\\\\[^]${plain}){0,1000}${quote}?`;
}
