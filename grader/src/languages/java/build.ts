import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { remember } from "../../base/collections.ts";
import { copy } from "../../base/files.ts";
import { DEFAULT_LIMITS } from "../../base/limits.ts";
import type { Executable } from "../../dialogue/program.ts";
import { noSandbox } from "../../dialogue/sandbox/none.ts";
import type { Cell } from "../../dialogue/sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { isOlder, stageShim, stageSources } from "../toolchain.ts";
import { hookClasses } from "./hooks.ts";
import { findJdk, type Jdk } from "./jdk.ts";
import { scanUnit, type Unit } from "./unit.ts";

/** Small programs start sooner with the simple collector and compiler. */
const QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto"];
const FIXED_LOCALE = [
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
];

/** Compiled as the JVM starts, these would keep the order of Set.of that it drew before the shim could seed it. */
const SEEDABLE_SETS = [
  "-XX:CompileCommand=quiet",
  ...["SetN$*", "Set12*", "MapN$*"].map(
    (name) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${name}::*`,
  ),
];

/** javac blames a line of the source for these too. */
const MACHINE_FAULT = /^error (?:while writing|reading)/;

// On Windows, Java's launchers lose the letters of an argument that the system's code page lacks. So paths are
// relative, and the names that students choose go by a file or the environment.
function javac(jdk: Jdk, cell: Cell, paths: string[]): Promise<ToolResult> {
  writeFileSync(join(cell.folder, "sources.txt"), paths.map((path) => `"${path}"\n`).join(""));
  const args = [
    [...QUICK_START, ...FIXED_LOCALE, "-Xmx256m", "-Xms32m"].map((option) => `-J${option}`),
    ["-proc:none", "-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "1", "-cp", "out", "-d", "out"],
    // The default way to join strings costs every run some 30 ms of linking.
    ["-XDstringConcat=inline", "@sources.txt"],
  ].flat();
  return runTool(cell, { file: jdk.javac, args, env: {}, toolchain: jdk.folders });
}

const compiledShims = new Map<Jdk, Promise<string>>();

async function compileShim(jdk: Jdk): Promise<string> {
  const cell = noSandbox.openCell(DEFAULT_LIMITS);
  const paths = readdirSync(stageShim(cell, "java")).map((name) => `java/${name}`);
  const { succeeded, output } = await javac(jdk, cell, paths);
  if (!succeeded) throw new Error(`The JDK could not compile the grader's own Java code:\n${output}`);
  return join(cell.folder, "out");
}

/** A failure is not kept, since the next student may find the machine in better shape. */
function compiledShim(jdk: Jdk): Promise<string> {
  return remember(compiledShims, jdk, () => compileShim(jdk)).catch((error: unknown) => {
    compiledShims.delete(jdk);
    throw error;
  });
}

export async function buildWithJavac(
  sources: Sources,
  context: BuildContext,
): Promise<Executable | CompileError> {
  const { cell, limits, setup } = context;
  const jdk = await findJdk(setup);
  const compiler = `Java ${jdk.version}`;
  const units = sources.files.map(scanUnit);
  const staged = units.map((unit, index) => ({ path: `${index}/${unit.fileName}`, text: unit.file.text }));
  stageSources(cell, staged);
  const [result, shim] = await Promise.all([
    javac(
      jdk,
      cell,
      staged.map(({ path }) => `src/${path}`),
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
  if (!mainClass)
    return { message: "There is no main method: public static void main(String[] args)", compiler };

  const out = join(cell.folder, "out");
  const classes = readdirSync(out, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".class"))
    .map((name) => join(out, name));
  const hooked = hookClasses(classes.map((path) => readFileSync(path)));
  for (const [index, path] of classes.entries()) writeFileSync(path, hooked[index] as Buffer);
  copy(shim, join(cell.folder, "shim"));
  const args = [
    [...QUICK_START, ...FIXED_LOCALE, `-Xmx${limits.memoryMB >> 1}m`, "-Xms32m", "-Xss8m", "-Xlog:disable"],
    ["-Djava.awt.headless=true", "-cp", [join(cell.folder, "shim"), out].join(delimiter)],
    isOlder(jdk.version, "24") ? [] : ["--sun-misc-unsafe-memory-access=allow"],
    [...SEEDABLE_SETS, "labgrade.Launcher"],
  ].flat();
  const env = { LABGRADE_MAIN: packageName ? `${packageName}.${mainClass}` : mainClass };
  return {
    command: { file: jdk.java, args, env, toolchain: jdk.folders, relativeFolder: cell.folder },
    locate({ file, line }) {
      const unit = units.find((candidate) => file === `${candidate.packageName}/${candidate.fileName}`);
      return unit && { file: unit.file.path, line };
    },
  };
}

/** Code that is plainly written for a later Java is no mistake, whichever version the course names. */
function versionImplied(output: string, units: Unit[]): string | undefined {
  const isTooNew = /\bpreview feature\b|is not supported in -source/.test(output);
  return isTooNew || units.some(({ needsJava25 }) => needsJava25) ? "25" : undefined;
}

function compileError(output: string, units: Unit[]): Omit<CompileError, "compiler"> {
  const [, index, line, summary = "", rest = ""] =
    /^src[\\/](\d+)[\\/].*?:(\d+): error: (.*)\n([\s\S]*)/m.exec(output) ?? [];
  const unit = units[Number(index)];
  if (!unit || MACHINE_FAULT.test(summary)) throw new Error(`javac failed: ${output.trim()}`);
  // javac repeats the line and a caret before its details; the report shows the code itself.
  const details = rest
    .split("\n")
    .slice(2)
    .filter((text) => text.startsWith(" "));
  return { message: [summary, ...details].join("\n"), place: { file: unit.file.path, line: Number(line) } };
}
