import { join } from "node:path";
import { UsageError } from "../../base/errors.ts";
import { runTool } from "../../dialogue/tool.ts";
import { type Compiled, filesIn, storedShim } from "../stored-shim.ts";
import type { Compiler } from "./compiler.ts";

/** The shim's object files, and under include/ the headers that a student's program may use. */
export function compiledShim(compiler: Compiler): Promise<Compiled> {
  const { dialect, name, identity, linking } = compiler;
  return storedShim("c", dialect + identity, async (enclosure, names) => {
    const compile = async (args: string[]): Promise<void> => {
      const { succeeded, output } = await runTool(enclosure, compiler.command(args));
      if (succeeded) return;
      throw new UsageError(
        `${name} could not build the grader's own code. It needs the C library's headers and AddressSanitizer, ` +
          `which on Debian and Ubuntu come with g++, or for clang with libclang-rt-dev.\n${output.trim()}`,
      );
    };
    const sources = (ending: string): string[] =>
      names.filter((one) => one.endsWith(ending)).map((one) => `c/${one}`);
    await Promise.all([
      compile(["-c", "-O1", "-w", "-std=gnu17", ...sources(".c").flatMap((path) => ["-x", "c", path])]),
      dialect === "cpp" && compile(["-c", "-O1", "-w", "-std=gnu++17", ...sources(".cpp")]),
    ]);
    const objects = filesIn(enclosure.folder, "*.o");
    // A link error here is a problem with this machine. Later, it would look like the student's mistake.
    await compile(["-fsanitize=address", ...Object.keys(objects), ...linking, "-o", "out/empty"]);
    return { ...objects, ...filesIn(join(enclosure.folder, "c"), "include/*") };
  });
}
