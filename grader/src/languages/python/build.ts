import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { NeedsAPerson, UsageError } from "../../base/errors.ts";
import { isOwn, type Place, type SourceFile } from "../../base/source-file.ts";
import type { Executable } from "../../dialogue/program.ts";
import type { Command } from "../../dialogue/sandbox/sandbox.ts";
import { runTool } from "../../dialogue/tool.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { isOlder, stageShim, stageSources } from "../toolchain.ts";
import { statementsToSkip, type TopStatement } from "../top-level.ts";
import { findInterpreter } from "./interpreter.ts";

/** What compile_all.py prints. */
interface Problem {
  kind: "syntax" | "unknown" | "declared" | "standard";
  index: number;
  line: number;
  /** A syntax error's message, or else the name of the module. */
  detail: string;
}

const INPUT_WORDS = ["input", "stdin", "getpass", "fileinput"];
/**
 * What differs between a fork and a fresh process: the process id, memory addresses, and when garbage is collected.
 */
const TELLS_A_FORK = /\b(?:getp?pid|get_native_id|ctypes|gc|__del__|orig_argv)\b|(?<![\w.])id\(|\/proc\b/;
/** PEP 263. */
const CODING_LINE = /^((?:.*\n)?[ \t\f]*#.*?)coding(?=[:=][ \t]*([-\w.]+))/;

export async function buildPython(
  sources: Sources,
  { enclosure, setup, functions }: BuildContext,
): Promise<Executable | CompileError> {
  const { file, home, version, sites } = await findInterpreter(setup, enclosure.canReach);
  const packages = Object.keys(setup.pythonPackages);
  const shownSites = packages.length > 0 ? sites : [];
  const python = (...args: string[]): Command => ({
    file,
    // Without `site`, nothing that is installed on this machine can be imported, unless the shim allows it.
    args: ["-S", "-B", "-W", "ignore", ...args],
    env: {
      PYTHONUTF8: "1",
      PYTHONHASHSEED: "0",
      PYTHONPATH: join(enclosure.folder, "out"),
      LABGRADE_PACKAGES: packages.join(),
      LABGRADE_CALLS: functions.length > 0 ? join(enclosure.folder, "out", "calls") : "",
      LABGRADE_SITES: shownSites.join(delimiter),
      // NumPy would take a thread, and memory, for each core.
      OPENBLAS_NUM_THREADS: "1",
    },
    toolchain: [file, join(home, "lib"), join(home, "share", "zoneinfo"), ...shownSites],
    // multiprocessing keeps its locks as files there.
    sharesMemory: true,
  });
  const root = stageSources(
    enclosure,
    sources.files.map((source) => ({ path: source.path, text: asPythonReadsIt(source) })),
  );
  const shim = stageShim(enclosure, "python");
  const paths = sources.files.map(({ path }) => path);

  const { succeeded, output } = await runTool(enclosure, python(join(shim, "compile_all.py"), ...paths));
  if (succeeded) {
    const canFork = !sources.files.some(({ text }) => TELLS_A_FORK.test(text));
    const launch = (how: string): Command => ({
      ...python("-c", `import labgrade_shim.launch as shim; shim.${how}()`, root, sources.entry.path),
      canFork,
    });
    if (functions.length > 0) planLoading(enclosure.folder, sources, functions);
    return {
      command: launch("run"),
      ...(functions.length > 0 && { callsCommand: launch("serve_calls") }),
      locate(frame) {
        const path = paths.find((candidate) => join(candidate) === join(frame.file));
        return path ? { file: path, line: frame.line } : undefined;
      },
    };
  }

  const [first, ...others] = (output.match(/^\{"kind".*\}$/gm) ?? []).map(
    (json): Problem => JSON.parse(json),
  );
  if (!first) throw new Error(`Python could not be started: ${output.trim()}`);
  const { kind, line, detail } = first;
  const placeOf = ({ index, line }: Problem): Place => ({ file: paths[index] ?? "", line });
  const [place, compiler] = [placeOf(first), `Python ${version}`];
  const wanted = setup.toolchains.python;
  switch (kind) {
    case "syntax":
      return {
        message: detail,
        place,
        others: others.map((other) => ({ message: other.detail, place: placeOf(other) })),
        compiler,
        mayNeed: isOlder(version, wanted) ? `Python ${wanted}` : undefined,
      };
    case "unknown":
      return {
        message: `ModuleNotFoundError: No module named '${detail}'`,
        place,
        compiler,
        missingPackage: detail,
      };
    case "declared":
      throw new UsageError(
        `The course provides the package ${detail}, but ${compiler} on this machine lacks it. ` +
          (enclosure.canReach ? "With --sandbox user, both must be open to every user. " : "") +
          `Install it:\n  ${file} -m pip install ${setup.pythonPackages[detail]}`,
      );
    case "standard":
      throw new NeedsAPerson(
        `${place.file}:${line} imports ${detail}, which comes with Python on some systems, but not with ${compiler} on this one.`,
      );
  }
}

/** Tells the shim which files to load, and which of their statements to skip. guards.py has described them. */
function planLoading(folder: string, { files }: Sources, functions: string[]): void {
  const described: (TopStatement & { id: string })[] = JSON.parse(
    readFileSync(join(folder, "out", "calls", "statements.json"), "utf8"),
  );
  const skipped = [...statementsToSkip(described, functions, INPUT_WORDS)].map(({ id }) => id);
  const numbered = files.map((file, index) => ({ ...file, index }));
  const searched = [...numbered.filter(isOwn), ...numbered.filter(({ provided }) => provided)];
  const plan = { skipped, files: searched.map(({ path, index }) => [path, index]) };
  writeFileSync(join(folder, "calls.json"), JSON.stringify(plan));
}

/** Python obeys a line that names an encoding. Any other file becomes UTF-8, whatever the editor saved it as. */
function asPythonReadsIt({ text, bytes }: SourceFile): string | Uint8Array {
  const encoding = bytes && CODING_LINE.exec(Buffer.from(bytes.subarray(0, 1000)).toString("latin1"))?.[2];
  return bytes && encoding && !/^utf/i.test(encoding) ? bytes : text.replace(CODING_LINE, "$1Coding");
}
