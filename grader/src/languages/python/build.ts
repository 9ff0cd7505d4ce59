import { join } from "node:path";
import type { Executable } from "../../dialogue/program.ts";
import type { Command } from "../../dialogue/sandbox/sandbox.ts";
import { runTool } from "../../dialogue/tool.ts";
import type { BuildContext, CompileError, Sources } from "../language.ts";
import { stageShim, stageSources } from "../toolchain.ts";
import { findInterpreter } from "./interpreter.ts";

export async function buildPython(
  sources: Sources,
  { cell }: BuildContext,
): Promise<Executable | CompileError> {
  const { file, home } = await findInterpreter(cell.canReach);
  const python = (...args: string[]): Command => ({
    file,
    args: ["-s", "-B", "-W", "ignore", ...args],
    env: { PYTHONUTF8: "1", PYTHONHASHSEED: "0", PYTHONPATH: join(cell.folder, "out") },
    toolchain: [file, join(home, "lib")],
  });
  const root = stageSources(cell, sources.files);
  const shim = stageShim(cell, "python");
  const paths = sources.files.map(({ path }) => path);

  const { succeeded, output } = await runTool(cell, python(join(shim, "compile_all.py"), ...paths));
  if (!succeeded) {
    const [, index, line, message] = /^(\d+):(\d+):(.*)/m.exec(output) ?? [];
    const path = paths[Number(index)];
    if (!path || !message) throw new Error(`Python could not be started: ${output.trim()}`);
    const missingPackage = /No module named '(.*)'/.exec(message)?.[1];
    return { message, place: { file: path, line: Number(line) }, missingPackage };
  }
  return {
    command: python("-c", "import labgrade_shim.launch", root, sources.entry.path),
    locate(frame) {
      const path = paths.find((candidate) => join(root, candidate) === join(frame.file));
      return path ? { file: path, line: frame.line } : undefined;
    },
  };
}
