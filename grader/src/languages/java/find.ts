import { best, remember } from "../../base/collections.ts";
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import { withDependencies } from "../imports.ts";
import type { Language, Links, Sources } from "../language.ts";
import { scanUnit, type Unit } from "./unit.ts";

/** Comparing every use with 2,000 classes of one name would take minutes. */
const MAX_NAMESAKES = 100;

/** A type that a file uses: the files that declare one of that name, and the likeliest of them. */
interface Need {
  declarers: Unit[];
  nearest: Unit;
}

/**
 * Links each main method with only the files that it needs, so that one lab's compile error does not affect the
 * others.
 */
export function linkJava(files: SourceFile[], language: Language): Links {
  const units = files.filter(({ path }) => language.extension.test(path)).map(scanUnit);
  const declarations = new Map<string, Unit[]>();
  for (const unit of units) {
    for (const type of unit.types) {
      const namesakes = remember(declarations, type, () => []);
      if (namesakes.length < MAX_NAMESAKES) namesakes.push(unit);
    }
  }

  const needs = new Map<Unit, Need[]>();
  const uses = (unit: Unit, reached: ReadonlySet<Unit>): Unit[] =>
    remember(needs, unit, () => needsOf(unit, declarations))
      .filter(({ declarers }) => !declarers.some((declarer) => reached.has(declarer)))
      .map(({ nearest }) => nearest);
  const unitOf = new Map(units.map((unit) => [unit.file, unit]));
  const programOf = (roots: SourceFile[]): Sources => ({
    language,
    entry: roots[0] as SourceFile,
    files: withDependencies(
      roots.flatMap((root) => unitOf.get(root) ?? []),
      uses,
    ).map(({ file }) => file),
  });

  const own = units.filter(({ file }) => !file.library);
  const mains = own.filter(({ mainClass }) => mainClass);
  // If no file has a main method, "there is no main method" is more helpful than "no program found".
  const standIn = own
    .filter(({ file }) => isOwn(file))
    .sort((a, b) => Number(b.types.size > 0) - Number(a.types.size > 0));
  return { entries: (mains.length > 0 ? mains : standIn.slice(0, 1)).map(({ file }) => file), programOf };
}

/** An IDE puts a student's classes in a package, and provided classes without one then move into it. */
export function joinProvidedJava(provided: SourceFile[], own: SourceFile[]): SourceFile[] {
  const [packageName, other] = new Set(own.map((file) => scanUnit(file).packageName));
  const moved = ({ bytes, ...file }: SourceFile): SourceFile =>
    scanUnit(file).packageName ? file : { ...file, text: `package ${packageName}; ${file.text}` };
  return [...own, ...(packageName && other === undefined ? provided.map(moved) : provided)];
}

function needsOf(unit: Unit, declarations: Map<string, Unit[]>): Need[] {
  return [...unit.foreignNames].flatMap((type) => {
    const imported = unit.importedFrom.get(type);
    const isVisible = ({ packageName }: Unit): boolean =>
      imported === undefined
        ? packageName === unit.packageName || unit.qualifiers.has(lastPart(packageName))
        : packageName === imported;
    const namesakes = declarations.get(type) ?? [];
    // A name that is written with its package is looked up separately from the plain name.
    const spelledOut = [...new Set(namesakes.map(({ packageName }) => packageName))]
      .filter((name) => unit.qualifiers.has(lastPart(name)) && unit.file.text.includes(`${name}.${type}`))
      .map((name) => namesakes.filter(({ packageName }) => packageName === name));
    return [namesakes.filter(isVisible), ...spelledOut].flatMap((declarers) => {
      const [nearest] =
        declarers.length > 1 ? best(declarers, (one) => closeness(unit, one, type)) : declarers;
      return nearest ? [{ declarers, nearest }] : [];
    });
  });
}

function lastPart(packageName: string): string {
  return packageName.slice(packageName.lastIndexOf(".") + 1);
}

/** Among classes of one name, the nearest folder wins, and then the file that is named for the class. */
function closeness({ folders: own }: Unit, { folders: theirs, file }: Unit, type: string): number {
  const difference = own.findIndex((folder, index) => folder !== theirs[index]);
  const shared = difference === -1 ? own.length : difference;
  return 4 * shared - 2 * (theirs.length - shared) + Number(`/${file.path}`.endsWith(`/${type}.java`));
}
