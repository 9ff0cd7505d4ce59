import { execa } from "execa";
import { loadCourse, selectLab } from "../course/course.ts";
import type { ShimSettings } from "../dialogue/protocol.ts";
import { argumentsIn } from "../dialogue/sandbox/sandbox.ts";
import { buildOwnProgram } from "../submission/own-program.ts";

export async function playCommand(
  name: string,
  args: string[],
  flags: { course?: string; seed?: number },
): Promise<void> {
  const course = loadCourse(flags.course);
  const { command } = await buildOwnProgram(course, selectLab(course, name));
  const settings: ShimSettings = { LABGRADE_INPUT: "keyboard", LABGRADE_SEED: flags.seed?.toString() };

  // Ctrl-C reaches the program too, and is the program's to handle.
  process.on("SIGINT", () => {});
  const { exitCode, signal } = await execa(command.file, [...argumentsIn(process.cwd(), command), ...args], {
    env: { ...command.env, ...settings, NODE_OPTIONS: "--enable-source-maps" },
    stdio: "inherit",
    reject: false,
  });
  process.exitCode = exitCode ?? (signal === "SIGINT" ? 0 : 1);
}
