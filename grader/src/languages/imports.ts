import { remember } from "../base/collections.ts";
import type { SourceFile } from "../base/source-file.ts";

/** `entry`, then every file that it uses, however indirectly. */
export function withDependencies(entry: SourceFile, uses: (file: SourceFile) => SourceFile[]): SourceFile[] {
  const reached = new Set([entry]);
  for (const file of reached) for (const used of uses(file)) reached.add(used);
  return [...reached];
}

/**
 * In a scripting language any file can be run. A program starts in one that guards its main code, or that
 * no file imports without being imported back. Returns each such file with its dependencies.
 */
export function scriptsAmong(
  files: SourceFile[],
  imports: (file: SourceFile) => SourceFile[],
  mainGuard: RegExp,
): [SourceFile, ...SourceFile[]][] {
  const cache = new Map<SourceFile, SourceFile[]>();
  const uses = (file: SourceFile): SourceFile[] => remember(cache, file, () => imports(file));
  const own = files.filter((file) => !file.library);
  const imported = new Set(own.flatMap((file) => uses(file).filter((used) => !uses(used).includes(file))));
  return own
    .filter((file) => file.text.trim() !== "" && (!imported.has(file) || mainGuard.test(file.text)))
    .map((entry) => withDependencies(entry, uses) as [SourceFile, ...SourceFile[]]);
}
