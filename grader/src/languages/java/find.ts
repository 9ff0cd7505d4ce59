import { best } from "../../base/collections.ts";
import type { SourceFile } from "../../base/source-file.ts";
import type { Language, Sources } from "../language.ts";
import { scanUnit, type Unit } from "./unit.ts";

/** Each main method with only the files that it needs, so that one lab's compile error spares the others. */
export function findJavaPrograms(files: SourceFile[], language: Language): Sources[] {
  const units = files.filter(({ path }) => language.extension.test(path)).map(scanUnit);
  const declarations = new Map<string, Unit[]>();
  for (const unit of units) {
    for (const type of unit.types) declarations.set(type, [...(declarations.get(type) ?? []), unit]);
  }
  const programOf = (entry: Unit): Sources => ({
    language,
    entry: entry.file,
    files: unitsUsedBy(entry, declarations).map(({ file }) => file),
  });
  const programs = units.filter((unit) => unit.mainClass && !unit.file.library).map(programOf);
  // With no main method anywhere, the student is better served by hearing that than "nothing found".
  return programs.length > 0 ? programs : units.slice(0, 1).map(programOf);
}

function unitsUsedBy(entry: Unit, declarations: Map<string, Unit[]>): Unit[] {
  const used = [entry];
  for (const unit of used) {
    for (const word of unit.words) {
      const visible = (declarations.get(word) ?? []).filter(
        ({ packageName }) =>
          packageName === unit.packageName || (packageName !== "" && unit.code.includes(`${packageName}.`)),
      );
      if (visible.length === 0 || visible.some((other) => used.includes(other))) continue;
      used.push(...best(visible, (other) => closeness(unit, other, word)).slice(0, 1));
    }
  }
  return used;
}

/** Among classes of one name, the nearest folder wins, and then the file that is named for the class. */
function closeness(user: Unit, other: Unit, type: string): number {
  const [own, theirs] = [user, other].map(({ file }) => file.path.split("/").slice(0, -1)) as [
    string[],
    string[],
  ];
  const difference = own.findIndex((folder, index) => folder !== theirs[index]);
  const shared = difference === -1 ? own.length : difference;
  return 4 * shared - 2 * (theirs.length - shared) + Number(`/${other.file.path}`.endsWith(`/${type}.java`));
}
