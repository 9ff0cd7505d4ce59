import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { once } from "../../base/collections.ts";
import { DEFAULT_LIMITS } from "../../base/limits.ts";
import type { Executable } from "../../dialogue/program.ts";
import { noSandbox } from "../../dialogue/sandbox/none.ts";
import type { Cell } from "../../dialogue/sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { shimPath, stageSources } from "../toolchain.ts";
import { hookClass } from "./hooks.ts";
import { findJdk } from "./jdk.ts";
import { scanUnit, type Unit } from "./unit.ts";

/** Small programs start sooner with the simple collector and compiler. */
const QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xshare:auto"];
const FIXED_LOCALE = [
  "-Dfile.encoding=UTF-8",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
];

async function javac(cell: Cell, paths: string[]): Promise<ToolResult> {
  const jdk = await findJdk();
  const args = [
    [...QUICK_START, ...FIXED_LOCALE, "-Xmx256m", "-Xms32m"].map((option) => `-J${option}`),
    ["-proc:none", "-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "1", "-cp", "out", "-d", "out"],
    // The default way to join strings costs every run some 30 ms of linking.
    ["-XDstringConcat=inline", ...paths],
  ].flat();
  return runTool(cell, { file: jdk.javac, args, env: {}, toolchain: jdk.folders });
}

const compiledShim = once(async (): Promise<string> => {
  const cell = noSandbox.openCell(DEFAULT_LIMITS);
  const paths = readdirSync(shimPath("java")).map((name) => join(shimPath("java"), name));
  const { succeeded, output } = await javac(cell, paths);
  if (!succeeded) throw new Error(`The JDK could not compile the grader's own Java code:\n${output}`);
  return join(cell.folder, "out");
});

export async function buildWithJavac(
  sources: Sources,
  context: BuildContext,
): Promise<Executable | CompileError> {
  const { cell, limits } = context;
  const jdk = await findJdk();
  const units = sources.files.map(scanUnit);
  const staged = units.map((unit, index) => ({ path: `${index}/${unit.fileName}`, text: unit.file.text }));
  stageSources(cell, staged);
  const [result, shim] = await Promise.all([
    javac(
      cell,
      staged.map(({ path }) => `src/${path}`),
    ),
    compiledShim(),
  ]);
  if (!result.succeeded) return compileError(result.output, units);
  const [{ packageName, mainClass }] = units as [Unit];
  if (!mainClass) return { message: "There is no main method: public static void main(String[] args)" };

  const out = join(cell.folder, "out");
  for (const name of readdirSync(out, { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".class")) writeFileSync(join(out, name), hookClass(readFileSync(join(out, name))));
  }
  cpSync(shim, join(cell.folder, "shim"), { recursive: true });
  const args = [
    [...QUICK_START, ...FIXED_LOCALE, `-Xmx${limits.memoryMB >> 1}m`, "-Xms32m", "-Xss8m", "-Xlog:disable"],
    ["-Djava.awt.headless=true", "-cp", [join(cell.folder, "shim"), out].join(delimiter)],
    ["labgrade.Launcher", packageName ? `${packageName}.${mainClass}` : mainClass],
  ].flat();
  return {
    command: { file: jdk.java, args, env: {}, toolchain: jdk.folders },
    locate({ file, line }) {
      const unit = units.find((candidate) => file === `${candidate.packageName}/${candidate.fileName}`);
      return unit && { file: unit.file.path, line };
    },
  };
}

function compileError(output: string, units: Unit[]): CompileError {
  const [, index, line, summary, rest = ""] =
    /^src[\\/](\d+)[\\/].*?:(\d+): error: (.*)\n([\s\S]*)/m.exec(output) ?? [];
  const unit = units[Number(index)];
  if (!unit) throw new Error(`javac failed without naming a line: ${output.trim()}`);
  // javac repeats the line and a caret before its details; the report shows the code itself.
  const details = rest
    .split("\n")
    .slice(2)
    .filter((text) => text.startsWith(" "));
  return { message: [summary, ...details].join("\n"), place: { file: unit.file.path, line: Number(line) } };
}
