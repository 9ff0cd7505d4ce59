import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { once, remember } from "../../base/collections.ts";
import { EXE } from "../../base/executables.ts";
import { writeCreatingFolders } from "../../base/files.ts";
import { scratchFolder } from "../../base/scratch.ts";
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import type { Executable } from "../../dialogue/program.ts";
import type { Command, Enclosure } from "../../dialogue/sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../dialogue/tool.ts";
import type { BuildContext, CodeError, CompileError, Sources } from "../language.ts";
import { MAX_COMPILE_ERRORS, shimPath, stageShim, stageSources } from "../toolchain.ts";
import { withTrueSpellings } from "./find.ts";

/**
 * The grader supplies its own versions of these packages: the real ones need a terminal, and nobody submits them.
 */
const STAND_INS = ["prompt-sync", "readline-sync"];
const MACHINE_FAULT =
  /^Failed to (?:write|create)|: (?:too many open files|input\/output error|cannot allocate memory)$/;
const CALLS_ENTRY = "labgrade-calls.js";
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
  const { enclosure, limits, functions } = context;
  const { folder } = enclosure;
  const files = withTrueSpellings(sources.files);
  const root = stageSources(enclosure, files);
  const code = files.filter(({ path }) => !path.endsWith(".json"));
  const [checked, { adaptationsFor, awaitsAtTopLevel, edited, parseScript, withOwnIdentity }] =
    await Promise.all([
      esbuild(enclosure, [
        ...code.map(({ path }, index) => `${index}=./src/${path}`),
        "--outdir=out/checked",
      ]),
      import("./script.ts"),
    ]);
  if (!checked.succeeded) return compileError(checked.output, sources);

  const scripts = code.map(parseScript);
  stageSources(
    enclosure,
    scripts.map((script) => edited(script, withOwnIdentity(script))),
  );
  const shim = stageShim(enclosure, "node-shim.cjs");
  // Installed, not aliased, so that a `require` made by createRequire finds them too.
  for (const name of STAND_INS)
    writeCreatingFolders(join(folder, "node_modules", `${name}.js`), readFileSync(shimPath(`${name}.cjs`)));

  // CommonJS starts faster and is less strict, so a program is built as an ES module only if it has to be.
  const ending = scripts.some((script) => awaitsAtTopLevel(script.root)) ? "mjs" : "cjs";
  const builds = [{ tree: "src", entry: sources.entry.path, file: `program.${ending}` }];
  if (functions.length > 0) {
    const guards = (await import("./guards.ts")).guardsFor(scripts, functions);
    const guarded = scripts.map((script, index) =>
      edited(script, [...(guards[index] ?? []), ...withOwnIdentity(script)]),
    );
    for (const { path, text } of [...files, ...guarded, callsEntry(code)])
      writeCreatingFolders(join(folder, "calls", path), text);
    builds.push({ tree: "calls", entry: CALLS_ENTRY, file: `calls.${ending}` });
  }
  for (const { succeeded, output } of await Promise.all(
    builds.map((build) => bundle(build, sources, enclosure)),
  ))
    if (!succeeded) return compileError(output, sources);
  const foreign = packageFromOutside(folder);
  if (foreign)
    return { message: `Could not resolve "${foreign}"`, compiler: COMPILER, missingPackage: foreign };

  const heap = `--max-old-space-size=${Math.round(limits.memoryMB * 0.75)}`;
  const env = {
    NODE_PATH: join(folder, "node_modules"),
    LABGRADE_SOURCES: root,
    LABGRADE_ENTRY: sources.entry.path,
    LABGRADE_MODULES: [...new Set(scripts.flatMap(adaptationsFor))].join(),
  };
  const [command, callsCommand] = builds.map(
    ({ file, tree }): Command => ({
      file: process.execPath,
      args: [heap, "--no-warnings", "-r", shim, join(folder, "out", file)],
      env: tree === "calls" ? { ...env, LABGRADE_CALLS: "yes" } : env,
      toolchain: [process.execPath, join(dirname(process.execPath), "..", "lib")],
    }),
  );
  const maps = new Map<string, TraceMap>();
  return {
    command: command as Command,
    callsCommand,
    locate({ file, line, column }) {
      const build = builds.find((one) => one.file === file);
      if (!build) return undefined;
      const map = remember(
        maps,
        file,
        () => new TraceMap(readFileSync(join(folder, "out", `${file}.map`), "utf8")),
      );
      const origin = originalPositionFor(map, { line, column: Math.max(0, column - 1) });
      const own = sources.files.find((one) => isOwn(one) && origin.source === `../${build.tree}/${one.path}`);
      return own && origin.line ? { file: own.path, line: origin.line } : undefined;
    },
  };
}

/** Imports each of the student's files, then those that the course provides, and hands them to the shim. */
function callsEntry(files: SourceFile[]): SourceFile {
  const paths = [...files.filter(isOwn), ...files.filter(({ provided }) => provided)].map(({ path }) => path);
  const imports = paths.map(
    (path, index) => `import * as module${index} from ${JSON.stringify(`./${path}`)};`,
  );
  const modules = paths.map((path, index) => `[${JSON.stringify(path)}, module${index}]`);
  return { path: CALLS_ENTRY, text: `${imports.join("\n")}\n__labgrade.serve([${modules.join(", ")}]);` };
}

/** `tree` is the folder that has the sources. */
function bundle(
  { tree, entry, file }: { tree: string; entry: string; file: string },
  { packages = {} }: Sources,
  enclosure: Enclosure,
): Promise<ToolResult> {
  const format = file.endsWith(".mjs")
    ? ["--format=esm", `--banner:js=${REQUIRE_IN_A_MODULE}`]
    : [
        "--format=cjs",
        "--define:__filename=__labgrade.entry.filename",
        "--define:__dirname=__labgrade.entry.dirname",
      ];
  return esbuild(enclosure, [
    ...[`./${tree}/${entry}`, `--outfile=out/${file}`, "--bundle", "--platform=node", ...format],
    ...["--keep-names", `--metafile=out/${tree}.json`, "--sourcemap=linked", "--sources-content=false"],
    "--external:readline/promises",
    ...Object.entries(packages).map(([name, path]) => `--alias:${name}=./${tree}/${path}`),
  ]);
}

function esbuild(enclosure: Enclosure, args: string[]): Promise<ToolResult> {
  const file = enclosure.isConfined ? publicEsbuild() : installedEsbuild();
  const common = [
    "--target=node20",
    "--tsconfig-raw={}",
    "--log-level=error",
    `--log-limit=${MAX_COMPILE_ERRORS}`,
    "--color=false",
  ];
  return runTool(enclosure, {
    file,
    args: [...args, ...common],
    env: { GOMAXPROCS: "2" },
    toolchain: [file],
  });
}

/** esbuild also searches the parent folders. Whatever it finds there would be missing on another machine. */
function packageFromOutside(folder: string): string | undefined {
  const { inputs } = JSON.parse(readFileSync(join(folder, "out", "src.json"), "utf8"));
  return Object.keys(inputs)
    .map((path) => /^\.\.\/.*?node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1])
    .find(Boolean);
}

function compileError(output: string, sources: Sources): CompileError {
  const [first, ...others] = output
    .split("[ERROR] ")
    .slice(1)
    .map((text): CodeError => {
      const [, path = "", line] = /^\s+(?:src|calls)[\\/](.+):(\d+):\d+:$/m.exec(text) ?? [];
      const file = posix.normalize(path.replaceAll("\\", "/"));
      const isKnown = sources.files.some((source) => source.path === file);
      return {
        message: text.split("\n", 1).join("").trimEnd(),
        place: isKnown ? { file, line: Number(line) } : undefined,
      };
    });
  if (!first || MACHINE_FAULT.test(first.message)) throw new Error(`esbuild failed: ${output.trim()}`);
  return {
    ...first,
    others,
    compiler: COMPILER,
    missingPackage: /^Could not resolve "([@a-z][^":]*)"/.exec(first.message)?.[1],
  };
}
