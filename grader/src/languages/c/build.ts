import { chmodSync } from "node:fs";
import { join } from "node:path";
import { best } from "../../base/collections.ts";
import { NeedsAPerson } from "../../base/errors.ts";
import { writeCreatingFolders } from "../../base/files.ts";
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import type { Executable } from "../../dialogue/program.ts";
import type { Command } from "../../dialogue/sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CodeError, CompileError, Sources } from "../language.ts";
import { writeCompiled } from "../stored-shim.ts";
import { GLUE, withGlue } from "./calls/glue.ts";
import { compiledShim } from "./compiled-shim.ts";
import { type Compiler, type Dialect, findCompiler } from "./compiler.ts";
import { errorsIn, suspicionsIn } from "./diagnostics.ts";
import { STANDARDS, toBuild, toWarn } from "./options.ts";
import { placeAmong, type Staged, staged } from "./stage.ts";

/** A fork has no process id or addresses of its own, and code that starts before main could run in the forker. */
const TELLS_A_FORK = /\b(?:getp?pid|__attribute__|_*asm_*|envp)\b|\[\[|\/proc\b/;
const FOR_WINDOWS = /\b(?:windows\.h|conio\.h|(?:scanf|gets|printf|strcpy|strcat|fopen)_s)\b/i;
const UNKNOWN_NAME =
  /undefined|not declared|undeclared|unknown type|does not name a type|No such file|not found/i;

export async function buildWithCompiler(
  { language, files }: Sources,
  context: BuildContext,
): Promise<Executable | CompileError> {
  const { enclosure, functions } = context;
  const compiler = await findCompiler(language.id as Dialect);
  if (functions.length === 0 && !files.some(({ text }) => /\bmain\b/.test(text)))
    return { message: "There is no function main: int main(void)", compiler: compiler.name };
  const shim = await compiledShim(compiler);
  writeCompiled(join(enclosure.folder, "shim"), shim);
  const objects = Object.keys(shim).flatMap((name) => (name.endsWith(".o") ? `shim/${name}` : []));
  const plain = staged(files);
  const sources = plain.filter(({ parts }) => parts.length > 0).map(({ path }) => path);

  const compile = (all: Staged[], options: string[]): Promise<ToolResult> => {
    for (const { path, text } of all) writeCreatingFolders(join(enclosure.folder, path), text);
    return runTool(enclosure, compiler.command(options));
  };
  const build = async (standard: string[]): Promise<ToolResult> => {
    const options = [...standard, ...toBuild(compiler, sources, objects)];
    if (functions.length === 0) return compile(plain, options);
    const result = await compile(withGlue(plain, functions), options);
    const isOurFault =
      !result.succeeded &&
      result.output.includes(GLUE) &&
      errorsIn(result.output, files).every(({ place }) => !place);
    return isOurFault ? compile(withGlue(plain, functions, { callsNothing: true }), options) : result;
  };

  const attempts: CodeError[][] = [];
  for (const standard of STANDARDS[compiler.dialect]) {
    const { succeeded, output } = await build(standard);
    if (succeeded) {
      const warnings = (): Promise<ToolResult> => compile(plain, [...standard, ...toWarn(compiler, sources)]);
      return {
        ...executable(compiler, files, context),
        suspicions: async () => suspicionsIn((await warnings()).output, files),
      };
    }
    const errors = errorsIn(output, files);
    if (errors.length === 0) {
      const cause = output.trim().slice(0, 300);
      throw new NeedsAPerson(`${compiler.name} stopped without naming an error in the program: ${cause}`);
    }
    attempts.push(errors);
  }
  return refusal(attempts, files, compiler);
}

function executable(
  compiler: Compiler,
  files: SourceFile[],
  { enclosure, limits, functions }: BuildContext,
): Executable {
  const file = join(enclosure.folder, "out", "program");
  chmodSync(file, 0o755);
  const command = (env: Command["env"]): Command => ({
    file,
    args: [],
    env: { ...compiler.env, ...env, LABGRADE_MEMORY_MB: String(limits.memoryMB) },
    toolchain: compiler.command([]).toolchain,
    limitsItsMemory: true,
    canFork: !files.some(({ text }) => TELLS_A_FORK.test(text)),
    hasFixedArguments: true,
  });
  return {
    command: command({}),
    ...(functions.length > 0 && { callsCommand: command({ LABGRADE_CALLS: "yes" }) }),
    locate: (frame) => placeAmong(files, frame.file, frame.line),
  };
}

/** An error that goes away under another standard may be none on the student's own computer, so it is left out. */
function refusal(attempts: CodeError[][], files: SourceFile[], { name }: Compiler): CompileError {
  const [usual = []] = attempts;
  const keyOf = (error: CodeError): string => JSON.stringify(error);
  const subsets = attempts.filter((errors) =>
    errors.every((error) => usual.map(keyOf).includes(keyOf(error))),
  );
  const [first, ...others] = best(subsets, ({ length }) => -length)[0] as [CodeError, ...CodeError[]];
  const [windows] = files.flatMap((file) => (isOwn(file) && FOR_WINDOWS.exec(file.text)) || []);
  if (windows && UNKNOWN_NAME.test(first.message))
    throw new NeedsAPerson(
      `The program uses ${windows}, and may compile only on Windows. With ${name}: ${first.message}.`,
    );
  return { ...first, others, compiler: name };
}
