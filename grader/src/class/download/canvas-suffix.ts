import { posix } from "node:path";
import { tally } from "../../base/collections.ts";
import type { SourceFile } from "../../base/source-file.ts";
import { escapeRegExp } from "../../base/text.ts";
import { languageOf } from "../../languages/languages.ts";

/** What Canvas adds to a file's name if the student has used that name before in the course. */
const SUFFIX = /^([^/]+?)-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.\w+)+)$/;

/**
 * Turns utils-1.py back into utils.py where another file imports it by that name.
 * Other names stay, since the number in pass-run-1.py is the student's own.
 */
export function withImportedNames(files: SourceFile[]): SourceFile[] {
  const renamings = files.map((file) => ({ file, original: file.path.replace(SUFFIX, "$1$2") }));
  const claims = tally(renamings.map(({ original }) => original.toLowerCase()));
  const importLines = new Map(
    files.map((file) => [file, languageOf(file.path)?.importsIn(file).join("\n") ?? ""]),
  );
  const isImportedAs = (path: string, file: SourceFile): boolean => {
    const name = new RegExp(`(?<![\\w-])${escapeRegExp(posix.parse(path).name)}(?![\\w-])`, "i");
    return [...importLines].some(([other, lines]) => other !== file && name.test(lines));
  };

  return renamings.map(({ file, original }) => {
    const isFree = original !== file.path && claims.get(original.toLowerCase()) === 1;
    const isWanted = isFree && isImportedAs(original, file) && !isImportedAs(file.path, file);
    return isWanted ? { ...file, path: original } : file;
  });
}
