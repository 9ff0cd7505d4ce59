import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { writeCreatingFolders } from "../../base/files.ts";
import { isOwn } from "../../base/source-file.ts";
import type { Executable } from "../../dialogue/program.ts";
import type { Command } from "../../dialogue/sandbox/sandbox.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { writeCompiled } from "../stored-shim.ts";
import { isOlder, stageSources } from "../toolchain.ts";
import { compiledShim } from "./compiled-shim.ts";
import { hookClasses } from "./hooks.ts";
import { FIXED_LOCALE, javac, QUICK_START } from "./javac.ts";
import { findJdk } from "./jdk.ts";
import { scanUnit, type Unit } from "./unit.ts";

/** If these were compiled as the JVM starts, they would keep the Set.of order from before the shim seeded it. */
const SEEDABLE_SETS = [
  "-XX:CompileCommand=quiet",
  ...["SetN$*", "Set12*", "MapN$*"].map(
    (name) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${name}::*`,
  ),
];

/** Java 17 would generate a class for each method that is called often, which takes longer than it saves. */
const NO_ACCESSORS = "-Dsun.reflect.inflationThreshold=1000000";

const NO_MAIN = "There is no main method: public static void main(String[] args)";
/** javac blames a line of the source for these too. */
const MACHINE_FAULT = /^error (?:while writing|reading)/;

export async function buildWithJavac(
  sources: Sources,
  context: BuildContext,
): Promise<Executable | CompileError> {
  const { enclosure, limits, setup, functions, provided } = context;
  const jdk = await findJdk(setup);
  const compiler = `Java ${jdk.version}`;
  const units = sources.files.map(scanUnit);
  const staged = units.map((unit, index) => ({ path: `${index}/${unit.fileName}`, text: unit.file.text }));
  stageSources(enclosure, staged);
  const jars = provided
    .filter(({ path }) => /\.jar$/i.test(path))
    .map(({ bytes }, index) => {
      writeCreatingFolders(join(enclosure.folder, "jars", `${index}.jar`), bytes);
      return join("jars", `${index}.jar`);
    });
  const [result, shim] = await Promise.all([
    javac(
      jdk,
      enclosure,
      staged.map(({ path }) => `src/${path}`),
      jars,
    ),
    compiledShim(jdk),
  ]);
  if (!result.succeeded) {
    const newer = [setup.toolchains.java, versionImplied(result.output, units)].find((one) =>
      isOlder(jdk.version, one),
    );
    return { ...compileError(result.output, units), compiler, mayNeed: newer && `Java ${newer}` };
  }
  const [{ packageName, mainClass }] = units as [Unit];
  if (!mainClass && functions.length === 0) return { message: NO_MAIN, compiler };

  const out = join(enclosure.folder, "out");
  const compiled = readdirSync(out, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".class"),
  );
  const classes = compiled.map((name) => join(out, name));
  const hooked = hookClasses(classes.map((path) => readFileSync(path)));
  for (const [index, path] of classes.entries()) writeFileSync(path, hooked[index] as Buffer);
  writeCompiled(join(enclosure.folder, "shim", "labgrade"), shim);
  const args = [
    [...QUICK_START, ...FIXED_LOCALE, `-Xmx${limits.memoryMB >> 1}m`, "-Xms32m", "-Xss8m", "-Xlog:disable"],
    // The jars come first, so that a student's copy of one of their classes does not count.
    [
      "-Djava.awt.headless=true",
      "-cp",
      ["shim", ...jars, "out"].map((path) => join(enclosure.folder, path)).join(delimiter),
    ],
    isOlder(jdk.version, "24") ? [] : ["--sun-misc-unsafe-memory-access=allow"],
    [...SEEDABLE_SETS, "labgrade.Launcher"],
  ].flat();
  const commandWith = (env: Command["env"], options: string[] = []): Command => ({
    file: jdk.java,
    args: [...options, ...args],
    env,
    toolchain: jdk.folders,
    relativeFolder: enclosure.folder,
  });
  return {
    command: commandWith(
      mainClass
        ? { LABGRADE_MAIN: [packageName, mainClass].filter(Boolean).join(".") }
        : { LABGRADE_NO_MAIN: NO_MAIN },
    ),
    ...(functions.length > 0 && {
      callsCommand: commandWith({ LABGRADE_CLASSES: searchedClasses(compiled, units).join() }, [
        NO_ACCESSORS,
      ]),
    }),
    locate({ file, line }) {
      const unit = units.find((one) => isOwn(one.file) && file === `${one.packageName}/${one.fileName}`);
      return unit && { file: unit.file.path, line };
    },
  };
}

/** The student's own classes in the order of their files, then those that the course provides. */
function searchedClasses(classFiles: string[], units: Unit[]): string[] {
  const names = classFiles.map((path) => path.replace(/\.class$/, "").replace(/[\\/]/g, ".")).sort();
  const ordered = [...units.filter(({ file }) => isOwn(file)), ...units.filter(({ file }) => file.provided)];
  return ordered.flatMap(({ packageName, types, fileName }) => {
    const outer = [...types, fileName.replace(/\.java$/, "")].map((type) =>
      [packageName, type].filter(Boolean).join("."),
    );
    return names.filter(
      (name) => !/\$\d/.test(name) && outer.some((type) => `${name}$`.startsWith(`${type}$`)),
    );
  });
}

/** Code that is clearly written for a newer Java is not marked wrong, whichever version the course uses. */
function versionImplied(output: string, units: Unit[]): string | undefined {
  const isTooNew = /\bpreview feature\b|is not supported in -source/.test(output);
  return isTooNew || units.some(({ needsJava25 }) => needsJava25) ? "25" : undefined;
}

function compileError(output: string, units: Unit[]): Omit<CompileError, "compiler"> {
  const found = output.matchAll(/^src[\\/](\d+)[\\/].*?:(\d+): error: (.*)\n.*\n.*((?:\n .*)*)/gm);
  // javac repeats the line and a caret before its details; the report shows the code itself.
  const [first, ...others] = [...found].flatMap(([, index, line, summary = "", details = ""]) => {
    const unit = units[Number(index)];
    return unit ? { message: summary + details, place: { file: unit.file.path, line: Number(line) } } : [];
  });
  if (!first || MACHINE_FAULT.test(first.message)) throw new Error(`javac failed: ${output.trim()}`);
  return { ...first, others };
}
