import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { writeCreatingFolders } from "../../base/files.ts";
import type { Executable } from "../../dialogue/program.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { isOlder, stageSources } from "../toolchain.ts";
import { compiledShim } from "./compiled-shim.ts";
import { hookClasses } from "./hooks.ts";
import { FIXED_LOCALE, javac, QUICK_START } from "./javac.ts";
import { findJdk } from "./jdk.ts";
import { scanUnit, type Unit } from "./unit.ts";

/** Compiled as the JVM starts, these would keep the order of Set.of that it drew before the shim could seed it. */
const SEEDABLE_SETS = [
  "-XX:CompileCommand=quiet",
  ...["SetN$*", "Set12*", "MapN$*"].map(
    (name) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${name}::*`,
  ),
];

/** javac blames a line of the source for these too. */
const MACHINE_FAULT = /^error (?:while writing|reading)/;

export async function buildWithJavac(
  sources: Sources,
  context: BuildContext,
): Promise<Executable | CompileError> {
  const { enclosure, limits, setup } = context;
  const jdk = await findJdk(setup);
  const compiler = `Java ${jdk.version}`;
  const units = sources.files.map(scanUnit);
  const staged = units.map((unit, index) => ({ path: `${index}/${unit.fileName}`, text: unit.file.text }));
  stageSources(enclosure, staged);
  const [result, shim] = await Promise.all([
    javac(
      jdk,
      enclosure,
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

  const out = join(enclosure.folder, "out");
  const classes = readdirSync(out, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".class"))
    .map((name) => join(out, name));
  const hooked = hookClasses(classes.map((path) => readFileSync(path)));
  for (const [index, path] of classes.entries()) writeFileSync(path, hooked[index] as Buffer);
  for (const [name, bytes] of Object.entries(shim))
    writeCreatingFolders(join(enclosure.folder, "shim", "labgrade", name), Buffer.from(bytes, "base64"));
  const args = [
    [...QUICK_START, ...FIXED_LOCALE, `-Xmx${limits.memoryMB >> 1}m`, "-Xms32m", "-Xss8m", "-Xlog:disable"],
    ["-Djava.awt.headless=true", "-cp", [join(enclosure.folder, "shim"), out].join(delimiter)],
    isOlder(jdk.version, "24") ? [] : ["--sun-misc-unsafe-memory-access=allow"],
    [...SEEDABLE_SETS, "labgrade.Launcher"],
  ].flat();
  const env = { LABGRADE_MAIN: packageName ? `${packageName}.${mainClass}` : mainClass };
  return {
    command: { file: jdk.java, args, env, toolchain: jdk.folders, relativeFolder: enclosure.folder },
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
