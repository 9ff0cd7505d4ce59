import { chmodSync, renameSync } from "node:fs";
import { join, posix } from "node:path";
import { best } from "../../base/collections.ts";
import { NeedsAPerson } from "../../base/errors.ts";
import { writeCreatingFolders } from "../../base/files.ts";
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import type { Executable, Suspicion } from "../../dialogue/program.ts";
import type { Command } from "../../dialogue/sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CodeError, CompileError, Sources } from "../language.ts";
import { writeCompiled } from "../stored-shim.ts";
import { GLUE, withGlue } from "./calls/glue.ts";
import { compiledShim } from "./compiled-shim.ts";
import { type Compiler, type Dialect, findCompiler } from "./compiler.ts";
import { errorsIn, missingSeedIn, suspicionsIn } from "./diagnostics.ts";
import { FILL_WITH_A_PATTERN, fillsWithZeros, STANDARDS, toBuild, toCompileAsC, toWarn } from "./options.ts";
import { placeAmong, type Staged, staged, withChecks } from "./stage.ts";

/** Code that could tell a fork from a fresh process: by its id or its addresses, or by running before main. */
const TELLS_A_FORK = /\b(?:getp?pid|__attribute__|_*asm_*|envp)\b|\[\[|\/proc\b/;
const FOR_WINDOWS = /\b(?:windows\.h|conio\.h|(?:\w*printf|str\w+|localtime|ctime)_s)\b/i;
const UNKNOWN_NAME =
  /undefined|not declared|undeclared|unknown type|does not name a type|No such file|not found/i;

const BETTER_WITH_ZEROS =
  "Your program would do better here if new variables started as 0, so it gets part marks.";

/** The options for a language standard, and for what new variables are filled with. */
interface Variant {
  standard: string[];
  fill: string[];
}

export async function buildWithCompiler(
  { language, files }: Sources,
  context: BuildContext,
): Promise<Executable | CompileError> {
  const { enclosure, functions } = context;
  const compiler = await findCompiler(language.id as Dialect);
  if (functions.length === 0 && !files.some(({ text }) => /\b(?:_t)?main\b/.test(text)))
    return { message: "There is no function main: int main(void)", compiler: compiler.name };
  const shim = await compiledShim(compiler);
  writeCompiled(join(enclosure.folder, "shim"), shim);
  const objects = Object.keys(shim).flatMap((name) => (name.endsWith(".o") ? `shim/${name}` : []));
  const plain = staged(files);
  const compiled = plain.filter(({ parts }) => parts.length > 0);
  const apart = compiled.filter(({ isC }) => isC && compiler.dialect === "cpp");
  const sources = compiled.filter((one) => !apart.includes(one)).map(({ path }) => path);

  const write = (all: Staged[]): void => {
    for (const { path, text } of all) writeCreatingFolders(join(enclosure.folder, path), text);
  };
  const compile = (options: string[]): Promise<ToolResult> => runTool(enclosure, compiler.command(options));
  const compileAndLink = async (all: Staged[], { standard, fill }: Variant): Promise<ToolResult> => {
    write(all);
    const own = apart.map(({ path }, index) => ({ path, object: `out/${index}.o` }));
    for (const { path, object } of own) {
      const result = await compile([...fill, ...toCompileAsC(compiler, path, object)]);
      if (!result.succeeded) return result;
    }
    return compile([
      ...standard,
      ...fill,
      ...toBuild(compiler, sources, [...objects, ...own.map(({ object }) => object)]),
    ]);
  };
  const checked = withChecks(plain);
  const build = async (variant: Variant): Promise<ToolResult> => {
    if (functions.length === 0) return compileAndLink(checked, variant);
    const result = await compileAndLink(withGlue(checked, functions), variant);
    const isOurFault =
      !result.succeeded &&
      result.output.includes(GLUE) &&
      errorsIn(result.output, files).every(({ place }) => !place);
    return isOurFault
      ? compileAndLink(withGlue(checked, functions, { callsNothing: true }), variant)
      : result;
  };

  const attempts: CodeError[][] = [];
  for (const standard of STANDARDS[compiler.dialect]) {
    const { succeeded, output } = await build({ standard, fill: FILL_WITH_A_PATTERN });
    if (succeeded) {
      const suspicions = async (): Promise<Suspicion[]> => {
        write(plain);
        const { output: warnings } = await compile([...standard, ...toWarn(compiler, sources)]);
        return [...suspicionsIn(warnings, files), ...missingSeedIn(files)];
      };
      const buildWithZeros = async (): Promise<Executable | undefined> => {
        for (const fill of fillsWithZeros(compiler))
          if ((await build({ standard, fill })).succeeded)
            return executable(compiler, files, context, { ASAN_OPTIONS: "malloc_fill_byte=0" });
        return undefined;
      };
      const leniency = { note: BETTER_WITH_ZEROS, build: buildWithZeros };
      return { ...executable(compiler, files, context), suspicions, leniency };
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
  settings: Command["env"] = {},
): Executable {
  // So that argv[0] is "./caesar" for caesar.c. No folder of the build has such a name.
  const { name } = posix.parse((files.find(isOwn) ?? (files[0] as SourceFile)).path);
  const file = join(enclosure.folder, /^(?!(?:out|shim)$)\w+$/i.test(name) ? name : "program");
  renameSync(join(enclosure.folder, "out", "program"), file);
  chmodSync(file, 0o755);
  const command = (env: Command["env"]): Command => ({
    file,
    args: [],
    env: { ...compiler.env, ...settings, ...env, LABGRADE_MEMORY_MB: String(limits.memoryMB) },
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

/**
 * An error that goes away under another standard is left out, since the student's own compiler may not report it.
 */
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
