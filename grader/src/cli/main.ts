import { CommanderError } from "commander";
import { startingPlace } from "./invocation.ts";
import { createProgram } from "./program.ts";

// All that is changed for the whole process is changed here: its folder, its first judge, and what happens to errors.
const { folder, course } = startingPlace();
process.chdir(folder);

// As in `labgrade | head`.
process.stdout.on("error", () => {});
process.on("uncaughtException", onError);

await createProgram(course)
  .hook("preAction", async (program, command) => {
    // The program's own action is to grade.
    if (command === program) (await import("../grading/judge/judge.ts")).prepareJudge();
  })
  .parseAsync()
  .catch(onError);

async function onError(error: unknown): Promise<never> {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  return (await import("./stop.ts")).stop(error);
}
