import { inspect } from "node:util";
import { CommanderError } from "commander";
import { UsageError } from "../base/errors.ts";
import { printable } from "../base/text.ts";
import { withCommandsStopped } from "../report/github/commands.ts";
import { createProgram } from "./program.ts";

// pnpm runs a script in the package's folder, but the user's paths are relative to where they typed the command.
const { INIT_CWD, npm_lifecycle_event: script = "" } = process.env;
if (INIT_CWD && ["grade", "play", "labgrade"].includes(script)) {
  process.env.LABGRADE_COURSE ??= process.cwd();
  process.chdir(INIT_CWD);
}
// As in `labgrade | head`.
process.stdout.on("error", () => {});
process.on("uncaughtException", stop);

await createProgram().parseAsync().catch(stop);

function stop(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const text = printable(
    error instanceof UsageError
      ? error.message
      : `labgrade has failed, through no fault of the work that it was grading.\n${inspect(error)}`,
  );
  // An error may quote the name of a student's file.
  console.error(process.env.GITHUB_ACTIONS === "true" ? withCommandsStopped(text) : text);
  process.exit(2);
}
