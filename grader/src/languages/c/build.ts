import { chmodSync } from "node:fs";
import { join } from "node:path";
import { NeedsAPerson } from "../../base/errors.ts";
import { writeCreatingFolders } from "../../base/files.ts";
import { isOwn } from "../../base/source-file.ts";
import type { Executable } from "../../dialogue/program.ts";
import type { Command } from "../../dialogue/sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { writeCompiled } from "../stored-shim.ts";
import { GLUE, withGlue } from "./calls/glue.ts";
import { compiledShim } from "./compiled-shim.ts";
import { type Compiler, type Dialect, findCompiler } from "./compiler.ts";
import { errorsIn, SUSPICIOUS, suspicionsIn } from "./diagnostics.ts";
import { placeAmong, type Staged, staged } from "./stage.ts";
import { scanUnit } from "./unit.ts";

const headers = (names: string): string[] => names.split(" ").flatMap((name) => ["-include", name]);

/**
 * A program is right if any of these takes it, since one of them is what the student has at home. An older standard
 * frees names such as getline, and other compilers' headers bring each other in.
 */
const STANDARDS: Record<Dialect, string[][]> = {
  c: [["-std=gnu17"], ["-std=c99"], ["-std=c89"], ["-std=gnu2x", ...headers("stdbool.h")]],
  cpp: [
    ["-std=gnu++17"],
    ["-std=gnu++11"],
    ["-std=gnu++20", ...headers("algorithm climits cmath cstdint cstring ctime limits string")],
  ],
};

/** Processors differ in these, and a grade must not. */
const SAME_EVERYWHERE = ["-fsigned-char", "-fwrapv", "-ffp-contract=off"];
const CHECKS = [
  "-fsanitize=address,bounds,null,integer-divide-by-zero,vla-bound,bool",
  "-fno-sanitize-address-use-after-scope",
  "-ftrivial-auto-var-init=pattern",
  "-D_GLIBCXX_ASSERTIONS",
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];
/** Newer compilers refuse what older ones only warned of. */
const TOLERATED = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
]
  .concat("return-type", "return-mismatch", "narrowing", "register")
  .map((warning) => `-Wno-${warning}`);
/** A fork has no process id or addresses of its own, and code that starts before main could run in the forker. */
const TELLS_A_FORK = /\b(?:getp?pid|__attribute__|_*asm_*|envp)\b|\[\[|\/proc\b/;
const FOR_WINDOWS = /\b(?:windows\.h|conio\.h|(?:scanf|gets|printf|strcpy|strcat|fopen)_s)\b/i;
const OF_WINDOWS =
  /undefined|not declared|undeclared|unknown type|does not name a type|No such file|not found/i;

export async function buildWithCompiler(
  { language, files }: Sources,
  { enclosure, limits, functions }: BuildContext,
): Promise<Executable | CompileError> {
  const compiler = await findCompiler(language.id as Dialect);
  if (
    !scanUnit(files[0] as Sources["entry"]).main &&
    functions.length === 0 &&
    !files.some(({ text }) => /\bmain\b/.test(text))
  )
    return { message: "There is no function main: int main(void)", compiler: compiler.name };
  const shim = await compiledShim(compiler);
  writeCompiled(join(enclosure.folder, "shim"), shim);
  const objects = Object.keys(shim)
    .filter((name) => name.endsWith(".o"))
    .map((name) => `shim/${name}`);

  const plain = staged(files);
  const compile = (all: Staged[], options: string[]): Promise<ToolResult> => {
    for (const { path, text } of all) writeCreatingFolders(join(enclosure.folder, path), text);
    return runTool(
      enclosure,
      compiler.command([...SAME_EVERYWHERE, "-idirafter", "shim/include", ...options]),
    );
  };
  const inputs = plain.flatMap(({ path, parts }) =>
    parts.length > 0 ? ["-x", compiler.dialect === "c" ? "c" : "c++", path, "-x", "none"] : [],
  );
  const link = async (standard: string[]): Promise<ToolResult> => {
    const options = [...standard, ...checking(compiler), ...linking(compiler, objects, inputs)];
    if (functions.length === 0) return compile(plain, options);
    const result = await compile(withGlue(plain, functions), options);
    const isOurs =
      !result.succeeded &&
      result.output.includes(GLUE) &&
      errorsIn(result.output, files).every(({ place }) => !place);
    return isOurs ? compile(withGlue(plain, functions, { callsNothing: true }), options) : result;
  };

  let firstOutput: string | undefined;
  for (const standard of STANDARDS[compiler.dialect]) {
    const { succeeded, output } = await link(standard);
    firstOutput ??= output;
    // Another standard would not help a compiler that has run out of time or memory.
    if (!succeeded && errorsIn(output, files).length === 0) break;
    if (!succeeded) continue;

    const file = join(enclosure.folder, "out", "program");
    chmodSync(file, 0o755);
    const command = (env: Command["env"]): Command => ({
      ...compiler.command([]),
      file,
      args: [],
      env: { ...compiler.env, ...env, LABGRADE_MEMORY_MB: String(limits.memoryMB) },
      limitsItsMemory: true,
      canFork: !files.some(({ text }) => TELLS_A_FORK.test(text)),
      hasFixedArguments: true,
    });
    return {
      command: command({}),
      ...(functions.length > 0 && { callsCommand: command({ LABGRADE_CALLS: "yes" }) }),
      locate: ({ file, line }) => placeAmong(files, file, line),
      async suspicions() {
        const { output } = await compile(plain, [
          ...standard,
          ...SUSPICIOUS,
          ...inputs,
          "-r",
          "-nostdlib",
          "-o",
          "/dev/null",
        ]);
        return suspicionsIn(output, files);
      },
    };
  }
  return refusal(firstOutput ?? "", files, compiler);
}

function checking({ isClang, name }: Compiler): string[] {
  // With these, a function that lacks its return goes on as it does with an older gcc.
  const own = isClang
    ? [
        "-fsanitize-coverage=func,trace-pc,trace-cmp",
        "-fno-strict-return",
        "-gdwarf-4",
        "-gline-tables-only",
        "-ferror-limit=100",
      ]
    : [
        "-fsanitize-coverage=trace-cmp",
        "-g1",
        "-fmax-errors=100",
        ...(name === "gcc 12" ? [] : ["-fno-unreachable-traps"]),
      ];
  return ["-O0", "-w", "-pipe", ...TOLERATED, ...CHECKS, ...own];
}

/** Files start in the order in which they are linked: the shim before the student's, and serve.o after them. */
function linking(compiler: Compiler, objects: string[], inputs: string[]): string[] {
  const [early, late] = [
    objects.filter((one) => !one.endsWith("serve.o")),
    objects.filter((one) => one.endsWith("serve.o")),
  ];
  return [...early, ...inputs, ...late, "-lm", ...compiler.linking, "-o", "out/program"];
}

function refusal(output: string, files: Sources["files"], { name }: Compiler): CompileError {
  const [first, ...others] = errorsIn(output, files);
  if (!first)
    throw new NeedsAPerson(
      `${name} stopped without naming an error in the program: ${output.trim().slice(0, 300)}`,
    );
  const [windows] = files.flatMap((file) => (isOwn(file) && FOR_WINDOWS.exec(file.text)) || []);
  if (windows && OF_WINDOWS.test(first.message))
    throw new NeedsAPerson(
      `The program uses ${windows}, and may compile only on Windows. With ${name}: ${first.message}.`,
    );
  return { ...first, others, compiler: name };
}
