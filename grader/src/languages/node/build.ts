import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { once } from "../../base/collections.ts";
import { EXE } from "../../base/executables.ts";
import { writeCreatingFolders } from "../../base/files.ts";
import { scratchFolder } from "../../base/scratch.ts";
import type { SourceFile } from "../../base/source-file.ts";
import type { Executable } from "../../dialogue/program.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { shimPath, stageShim, stageSources } from "../toolchain.ts";
import { withTrueSpellings } from "./find.ts";

/** Packages that need a real terminal, and that a submission never brings along. */
const STAND_INS = ["prompt-sync", "readline-sync"];
/** Adapting these costs start-up time, so the shim does it only for programs that name them. */
const ADAPTED_MODULES = [
  "crypto",
  "child_process",
  "timers",
  "tty",
  "perf_hooks",
  "readFile",
  "Intl",
  "userInfo",
];
/** Ways in which a program learns where its script is. */
const OWN_PLACE = ["__dirname", "__filename", "import.meta", "argv", "require.main"];
const MACHINE_FAULT =
  /^Failed to (?:write|create)|: (?:too many open files|input\/output error|cannot allocate memory)$/;
const COMPILER = "esbuild";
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
  const { enclosure, limits } = context;
  const mentions = (name: string): boolean => sources.files.some(({ text }) => text.includes(name));
  const root = stageSources(enclosure, withTrueSpellings(sources.files).map(withOwnIdentity));
  const shim = stageShim(enclosure, "node-shim.cjs");
  // Installed, not aliased, so that a `require` made by createRequire finds them too.
  for (const name of STAND_INS.filter(mentions))
    writeCreatingFolders(
      join(enclosure.folder, "node_modules", `${name}.js`),
      readFileSync(shimPath(`${name}.cjs`)),
    );

  // CommonJS starts faster and tolerates more, so only a program that needs it becomes a module.
  let program = join(enclosure.folder, "out", "program.cjs");
  let result = await bundle(sources, context, program);
  if (!result.succeeded && result.output.includes("Top-level await")) {
    program = join(enclosure.folder, "out", "program.mjs");
    result = await bundle(sources, context, program);
  }
  if (!result.succeeded) return compileError(result.output, sources);
  const foreign = packageFromOutside(enclosure.folder);
  if (foreign)
    return { message: `Could not resolve "${foreign}"`, compiler: COMPILER, missingPackage: foreign };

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
        NODE_PATH: join(enclosure.folder, "node_modules"),
        LABGRADE_SOURCES: root,
        LABGRADE_ENTRY: sources.entry.path,
        LABGRADE_MODULES: [
          ...ADAPTED_MODULES.filter(mentions),
          ...(OWN_PLACE.some(mentions) ? ["own place"] : []),
        ].join(),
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
function withOwnIdentity(file: SourceFile): SourceFile {
  const text = file.text.replace(
    /(?<!["'`])\bimport\.meta\.(?=(?:url|filename|dirname|main)\b)/g,
    () => `__labgrade.metaOf(${JSON.stringify(file.path)}).`,
  );
  return { ...file, text };
}

function bundle(sources: Sources, context: BuildContext, program: string): Promise<ToolResult> {
  const format = program.endsWith(".mjs")
    ? ["--format=esm", `--banner:js=${REQUIRE_IN_A_MODULE}`]
    : [
        "--format=cjs",
        "--define:__filename=__labgrade.entry.filename",
        "--define:__dirname=__labgrade.entry.dirname",
      ];
  const args = [
    [`./src/${sources.entry.path}`, `--outfile=${program}`, "--bundle", "--platform=node", ...format],
    ["--target=node20", "--keep-names", "--tsconfig-raw={}", "--metafile=out/inputs.json"],
    ["--sourcemap=linked", "--sources-content=false", "--log-level=error", "--log-limit=1", "--color=false"],
    ["--external:readline/promises"],
    Object.entries(sources.packages ?? {}).map(([name, path]) => `--alias:${name}=./src/${path}`),
  ].flat();
  const file = context.enclosure.isConfined ? publicEsbuild() : installedEsbuild();
  const env = { GOMAXPROCS: "2" };
  return runTool(context.enclosure, { file, args, env, toolchain: [file] });
}

/** esbuild also looks in the folders around the build. What it finds there, it would not find on another machine. */
function packageFromOutside(folder: string): string | undefined {
  const { inputs } = JSON.parse(readFileSync(join(folder, "out", "inputs.json"), "utf8"));
  return Object.keys(inputs)
    .map((path) => /^\.\.\/.*?node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1])
    .find(Boolean);
}

function compileError(output: string, sources: Sources): CompileError {
  const message = /\[ERROR\] (.*)/.exec(output)?.[1];
  const [, path = "", line] = /^\s+src[\\/](.+):(\d+):\d+:$/m.exec(output) ?? [];
  if (!message || MACHINE_FAULT.test(message)) throw new Error(`esbuild failed: ${output.trim()}`);
  const file = posix.normalize(path.replaceAll("\\", "/"));
  const isOwn = sources.files.some((source) => source.path === file);
  return {
    message,
    compiler: COMPILER,
    place: isOwn ? { file, line: Number(line) } : undefined,
    missingPackage: /^Could not resolve "([@a-z][^":]*)"/.exec(message)?.[1],
  };
}
