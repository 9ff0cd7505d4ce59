// A program's files as the compiler gets them. Every line keeps its number.
import { posix } from "node:path";
import type { Place, SourceFile } from "../../base/source-file.ts";
import { withDependencies } from "../imports.ts";
import { CHECK_EARLY_TEST, withEarlyTestsChecked } from "./early-tests.ts";
import { includeFinder } from "./find.ts";
import { C_FILE, HEADER, type Include, scanUnit, type Unit } from "./unit.ts";
import { withBoolsUnset } from "./unset-bools.ts";

/** shim/crash.c knows the student's frames by it. */
const SOURCES = "labgrade-src";

export interface Staged {
  /** Within the enclosure. */
  path: string;
  text: string;
  /** Of a file that is compiled: itself and all that it includes. Others have none. */
  parts: Unit[];
  /** It is compiled as C even in a C++ program. g++ would take any other .c file for C++. */
  isC: boolean;
}

const fromTheShim = (declaration: string): string =>
  `#ifdef __cplusplus\nextern "C"\n#endif\n${declaration}\n`;
/** Today's standards lack these, but textbooks and compilers for Windows have them. See shim/extras.c. */
const EXTRAS = Object.entries({
  gets: "char *gets(char *);",
  strrev: "char *strrev(char *);",
  strupr: "char *strupr(char *);",
  strlwr: "char *strlwr(char *);",
  stricmp: "int stricmp(const char *, const char *);",
  strcmpi: "int strcmpi(const char *, const char *);",
  itoa: "char *itoa(int, char *, int);",
});

/** Visual Studio steers students to these. */
const SECURE = /^(?:[fs]?scanf|f?printf|gets|fopen|strcpy|strcat)_s$/;

/** Writing one of these is a common exercise, but the shim must keep using the library's version. */
const USED_BY_THE_SHIM =
  /^(?:str(?:n?len|n?cmp|n?casecmp|cpy|r?chr|str|c?spn|pbrk|tok|to[ld])|mem(?:cpy|cmp|chr|set))$/;
const AS_C = ['#ifdef __cplusplus\nextern "C" {\n#endif\n', "#ifdef __cplusplus\n}\n#endif\n"];

export function staged(files: SourceFile[]): Staged[] {
  const units = files.map(scanUnit);
  const { includedBy, included } = includeFinder(units);
  const parts = new Set(units.flatMap(included));
  // Students' names for files stay out of the command and the #include lines.
  const nameOf = (unit: Unit): string =>
    `${units.indexOf(unit)}/${posix
      .basename(unit.file.path)
      .replace(/[^\w.+-]/g, "_")
      .replace(/\.\w+$/, (ending) => ending.toLowerCase())}`;

  const namesC = files.some(({ text }) => text.includes('extern "C"'));
  const inC = units.filter(({ file }) => C_FILE.test(file.path) && (file.provided || namesC));
  // The course's C library serves C++ programs too.
  const headersOfC = new Set(inC.flatMap(included).filter(({ file }) => file.provided));

  const renamings = [...new Set(units.flatMap(({ functions }) => functions.map(({ name }) => name)))]
    .filter((name) => USED_BY_THE_SHIM.test(name))
    .map((name) => `#ifndef __cplusplus\n#define ${name} own_${name}\n#endif\n`);

  const lacking = EXTRAS.filter(([name]) => !units.some(({ names }) => names.includes(name)));

  return units.map((unit, index) => {
    const { file } = unit;
    const text = withIncludes(unit, (include) => {
      const target = includedBy(unit, include);
      return target && `"../${nameOf(target)}"`;
    });
    const isCompiled = index === 0 || !(HEADER.test(file.path) || parts.has(unit));
    const [before, after] = headersOfC.has(unit) ? AS_C : aroundMain(unit, index === 0);
    const extras = lacking.flatMap(([name, declaration]) =>
      unit.calls.has(name) ? fromTheShim(declaration) : [],
    );
    if ([...unit.calls].some((name) => SECURE.test(name) && !unit.names.includes(name)))
      extras.push("#include <labgrade_secure.h>\n");
    return {
      path: `${SOURCES}/${nameOf(unit)}`,
      text: `${renamings.join("")}${extras.join("")}${before}#line 1\n${text}\n\n${after}`,
      isC: inC.includes(unit),
      parts: isCompiled ? withDependencies([unit], included) : [],
    };
  });
}

/** For the build alone: a variable whose address is taken gets no warning from the compiler. */
export function withChecks(all: Staged[]): Staged[] {
  return all.map((one) => ({
    ...one,
    text: fromTheShim(CHECK_EARLY_TEST) + withBoolsUnset(withEarlyTestsChecked(one.text)),
  }));
}

/** `staging` gives the new name of a header that is one of the program's own. Windows and macOS find <Stdio.h> too. */
function withIncludes({ file, includes }: Unit, staging: (include: Include) => string | undefined): string {
  const pieces = includes.map((include, nth) => {
    const written = file.text.slice(include.start, include.end);
    const name = staging(include) ?? (/^<\w+(?:\.h)?>$/i.test(written) ? written.toLowerCase() : written);
    return file.text.slice(includes[nth - 1]?.end ?? 0, include.start) + name;
  });
  return pieces.join("") + file.text.slice(includes.at(-1)?.end ?? 0);
}

/** `void main` is invalid in C++, and gives a random exit status in C. The main of any other file is renamed. */
function aroundMain({ main, file }: Unit, isEntry: boolean): [before: string, after: string] {
  if (!main || (isEntry && !main.returnsVoid)) return ["", ""];
  const renamed = isEntry ? "labgrade_main" : `labgrade_main_of_${file.path.replace(/\W/g, "_")}`;
  const start = `int main(int argc, char **argv) { labgrade_main(${main.takesArguments ? "argc, argv" : ""}); return 0; }\n`;
  return [`#define main ${renamed}\n`, `#undef main\n${isEntry ? start : ""}`];
}

/** Maps a path and line from the compiler or a stack frame back to the student's own file. */
export function placeAmong(files: SourceFile[], path: string, line: number): Place | undefined {
  const file = files[Number(new RegExp(`${SOURCES}/(?:\\d+/\\.\\./)*(\\d+)/[^/]+$`).exec(path)?.[1])];
  return file && line <= file.text.split("\n").length ? { file: file.path, line } : undefined;
}
