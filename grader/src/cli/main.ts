import { CommanderError } from "commander";
import { createProgram } from "./program.ts";

// pnpm runs a script in the package's folder, but the user's paths are relative to where they typed the command.
const { INIT_CWD, npm_lifecycle_event: script = "" } = process.env;
if (INIT_CWD && ["grade", "play", "labgrade"].includes(script)) {
  if (!INIT_CWD.startsWith(process.cwd())) process.env.LABGRADE_COURSE ??= process.cwd();
  process.chdir(INIT_CWD);
}
// As in `labgrade | head`.
process.stdout.on("error", () => {});
process.on("uncaughtException", onError);

await createProgram().parseAsync().catch(onError);

async function onError(error: unknown): Promise<never> {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  return (await import("./stop.ts")).stop(error);
}
