import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { once } from "../../base/collections.ts";
import { EXE } from "../../base/executables.ts";
import { scratchFolder, writeCreatingFolders } from "../../base/scratch.ts";
import type { SourceFile } from "../../base/source-file.ts";
import type { Executable } from "../../dialogue/program.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { shimPath, stageShim, stageSources } from "../toolchain.ts";

/** Packages that need a real terminal, and that a submission never brings along. */
const STAND_INS = ["prompt-sync", "readline-sync"];
/** Adapting these costs start-up time, so the shim does it only for programs that name them. */
const ADAPTED_MODULES = ["crypto", "child_process", "timers", "tty", "perf_hooks", "readFile"];
const REQUIRE_IN_A_MODULE =
  'import { createRequire as __createRequire } from "node:module"; var require = __createRequire(import.meta.url);';

const installedEsbuild = once((): string => {
  const fromEsbuild = createRequire(createRequire(import.meta.url).resolve("esbuild"));
  const binary = EXE ? "esbuild.exe" : "bin/esbuild";
  return fromEsbuild.resolve(`@esbuild/${process.platform}-${process.arch}/${binary}`);
});

/** The installed binary may lie inside the course, which a sandbox's user cannot read. */
const publicEsbuild = once((): string => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  copyFileSync(installedEsbuild(), join(folder, "esbuild"));
  return join(folder, "esbuild");
});

export async function buildWithEsbuild(
  sources: Sources,
  context: BuildContext,
): Promise<Executable | CompileError> {
  const { cell, limits } = context;
  const mentions = (name: string): boolean => sources.files.some(({ text }) => text.includes(name));
  const stagedPath = ({ path }: SourceFile): string => join(cell.folder, "src", path);
  stageSources(
    cell,
    sources.files.map((file) => withOwnIdentity(file, stagedPath(file), file.path === sources.entry.path)),
  );
  const shim = stageShim(cell, "node-shim.cjs");
  // Installed, not aliased, so that a `require` made by createRequire finds them too.
  for (const name of STAND_INS.filter(mentions))
    writeCreatingFolders(
      join(cell.folder, "node_modules", `${name}.js`),
      readFileSync(shimPath(`${name}.cjs`)),
    );

  // CommonJS starts faster and tolerates more, so only a program that needs it becomes a module.
  let program = join(cell.folder, "out", "program.cjs");
  let result = await bundle(sources, context, program);
  if (!result.succeeded && result.output.includes("Top-level await")) {
    program = join(cell.folder, "out", "program.mjs");
    result = await bundle(sources, context, program);
  }
  if (!result.succeeded) return compileError(result.output, sources);

  const sourceMap = once(() => new TraceMap(readFileSync(`${program}.map`, "utf8")));
  return {
    command: {
      file: process.execPath,
      args: [
        `--max-old-space-size=${Math.round(limits.memoryMB * 0.75)}`,
        "--no-warnings",
        "-r",
        shim,
        program,
      ],
      env: {
        LABGRADE_ENTRY: stagedPath(sources.entry),
        LABGRADE_MODULES: ADAPTED_MODULES.filter(mentions).join(),
      },
      toolchain: [process.execPath, join(dirname(process.execPath), "..", "lib")],
    },
    locate({ file, line, column }) {
      if (!/program\.[cm]js$/.test(file)) return undefined;
      const origin = originalPositionFor(sourceMap(), { line, column: Math.max(0, column - 1) });
      const own = sources.files.find(({ path, library }) => !library && origin.source === `../src/${path}`);
      return own && origin.line ? { file: own.path, line: origin.line } : undefined;
    },
  };
}

/** In a bundle all files share one `import.meta`, which would make every "am I the main module?" true. */
function withOwnIdentity(file: SourceFile, path: string, isEntry: boolean): SourceFile {
  const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path), main: isEntry };
  const text = file.text.replace(
    /(?<!["'`])\bimport\.meta\.(url|filename|dirname|main)\b/g,
    (_, key: keyof typeof meta) => JSON.stringify(meta[key]),
  );
  return { ...file, text };
}

function bundle(sources: Sources, context: BuildContext, program: string): Promise<ToolResult> {
  const format = program.endsWith(".mjs")
    ? ["--format=esm", `--banner:js=${REQUIRE_IN_A_MODULE}`]
    : ["--format=cjs", "--define:__filename=process.env.LABGRADE_ENTRY"];
  const args = [
    [`./src/${sources.entry.path}`, `--outfile=${program}`, "--bundle", "--platform=node", ...format],
    ["--target=node20", "--keep-names", "--tsconfig-raw={}"],
    ["--sourcemap=linked", "--sources-content=false", "--log-level=error", "--log-limit=1", "--color=false"],
    ["--external:readline/promises"],
    Object.entries(sources.packages ?? {}).map(([name, path]) => `--alias:${name}=./src/${path}`),
  ].flat();
  const file = context.cell.isConfined ? publicEsbuild() : installedEsbuild();
  const env = { NODE_PATH: context.packageFolders.join(delimiter), GOMAXPROCS: "2" };
  return runTool(context.cell, { file, args, env, toolchain: [file] });
}

function compileError(output: string, sources: Sources): CompileError {
  const message = /\[ERROR\] (.*)/.exec(output)?.[1];
  if (!message) throw new Error(`esbuild failed without naming an error: ${output.trim()}`);
  const [, path = "", line] = /^\s+src[\\/](.+):(\d+):\d+:$/m.exec(output) ?? [];
  const file = posix.normalize(path.replaceAll("\\", "/"));
  const isOwn = sources.files.some((source) => source.path === file);
  return {
    message,
    place: isOwn ? { file, line: Number(line) } : undefined,
    missingPackage: /^Could not resolve "([@a-z][^":]*)"/.exec(message)?.[1],
  };
}
