// Which files make up a program. There is no Makefile to ask, so it goes by includes, and by what each file defines.
import { posix } from "node:path";
import { best, remember } from "../../base/collections.ts";
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import { withDependencies } from "../imports.ts";
import type { Language, Links, Sources } from "../language.ts";
import { C_FILE, CPP_FILE, HEADER, type Include, scanUnit, type Unit } from "./unit.ts";

/** Comparing every use with 2,000 files that define one name would take minutes. */
const MAX_NAMESAKES = 100;
const MAX_VERSIONS = 5;

/**
 * Links each main with only the files that it needs, so that one lab's compile error does not affect the others.
 */
export function linkUnits(files: SourceFile[], language: Language): Links {
  const units = files
    .filter(({ path }) => [C_FILE, CPP_FILE, HEADER].some((ending) => ending.test(path)))
    .map(scanUnit);
  const compiled = units.filter(({ file }) => language.extension.test(file.path));
  const { included } = includeFinder(units);
  // g++ takes a .c file for C++.
  const linkable = units.filter(({ file }) => language.extension.test(file.path) || C_FILE.test(file.path));
  const givers = indexed(linkable, ({ gives }) => [...gives]);

  /** `onTie` is told of files that are equally good for one name. The first of them is taken. */
  const programOf = (roots: SourceFile[], onTie?: (rivals: Unit[]) => void): Sources => {
    const [entry] = roots as [SourceFile];
    // The course's driver takes the place of a main of the student's own.
    const mayJoin = ({ main, file }: Unit): boolean => !main || (entry.provided === true && isOwn(file));
    const uses = (unit: Unit, reached: ReadonlySet<Unit>): Unit[] => {
      const chosen = included(unit);
      const defined = new Set(unit.functions.map(({ name }) => name));
      // C lets a function be called without a declaration. One that a header declares is left to that header.
      const isUndeclared = (name: string): boolean => !chosen.some(({ needs }) => needs.has(name));
      const wanted = [...unit.needs, ...(language.id === "c" ? [...unit.calls].filter(isUndeclared) : [])];
      for (const name of wanted.filter((one) => !defined.has(one))) {
        const all = givers.get(name) ?? [];
        if (all.some((giver) => reached.has(giver) || chosen.includes(giver))) continue;
        const near = all.filter((giver) => mayJoin(giver) && (unit.needs.has(name) || isBeside(unit, giver)));
        const nearest = nearestTo(unit, near);
        if (nearest.length > 1) onTie?.(nearest);
        chosen.push(...nearest.slice(0, 1));
      }
      return chosen;
    };
    return { language, entry, files: withDependencies(roots.map(scanUnit), uses).map(({ file }) => file) };
  };
  const versionsOf = (entry: SourceFile): Sources[] => {
    let rivals: Unit[] | undefined;
    const only = programOf([entry], (tied) => {
      rivals ??= tied.slice(0, MAX_VERSIONS);
    });
    return rivals?.map(({ file }) => ({ ...programOf([entry, file]), version: file.path })) ?? [only];
  };

  const own = compiled.filter(({ file }) => !file.library);
  const parts = new Set(units.flatMap(included));
  const mains = own.filter((unit) => unit.main && !parts.has(unit));
  // If no file has a main, "there is no main" is more helpful than "no program found".
  const standIn = own.filter((unit) => isOwn(unit.file) && !parts.has(unit)).slice(0, 1);
  return { entries: (mains.length > 0 ? mains : standIn).map(({ file }) => file), programOf, versionsOf };
}

interface IncludeFinder {
  /** The file that an #include names, in any letter case and wherever it has ended up. */
  includedBy(user: Unit, include: Include): Unit | undefined;
  /** Those of all its #include lines. */
  included(user: Unit): Unit[];
}

export function includeFinder(units: Unit[]): IncludeFinder {
  const nameOf = (path: string): string => posix.basename(path.replaceAll("\\", "/")).toLowerCase();
  const byName = indexed(units, ({ file }) => [nameOf(file.path)]);
  const includedBy: IncludeFinder["includedBy"] = (user, { name, isQuoted }) => {
    // The student's own math.h is not <math.h>, but the course's cs50.h is <cs50.h>.
    // Xcode names its headers .hpp, whatever the course's own code includes.
    const otherEnding = isQuoted ? byName.get(nameOf(name).replace(/\.h$/, ".hpp")) : undefined;
    const namesakes = (byName.get(nameOf(name)) ?? otherEnding ?? []).filter(
      (one) => one !== user && (isQuoted || !isOwn(one.file)),
    );
    const path = posix.join(posix.dirname(user.file.path), name);
    return namesakes.find(({ file }) => file.path === path) ?? nearestTo(user, namesakes)[0];
  };
  return { includedBy, included: (user) => user.includes.flatMap((one) => includedBy(user, one) ?? []) };
}

function indexed(units: Unit[], keysOf: (unit: Unit) => string[]): Map<string, Unit[]> {
  const index = new Map<string, Unit[]>();
  for (const unit of units) {
    for (const key of keysOf(unit)) {
      const namesakes = remember(index, key, () => []);
      if (namesakes.length < MAX_NAMESAKES) namesakes.push(unit);
    }
  }
  return index;
}

function isBeside(one: Unit, other: Unit): boolean {
  return posix.dirname(one.file.path) === posix.dirname(other.file.path);
}

/** The nearest folder wins, and then the same name, as list.c has for list.h. */
function nearestTo({ file }: Unit, units: Unit[]): Unit[] {
  const own = posix.parse(file.path);
  const closeness = (unit: Unit): number => {
    const { dir, name } = posix.parse(unit.file.path);
    const steps = posix.relative(`/${own.dir}`, `/${dir}`).split("/").filter(Boolean).length;
    return Number(name.toLowerCase() === own.name.toLowerCase()) - 2 * steps;
  };
  return units.length > 1 ? best(units, closeness) : units;
}
