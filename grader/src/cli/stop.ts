import { inspect } from "node:util";
import { UsageError } from "../base/errors.ts";
import { printable } from "../base/text.ts";
import { withCommandsStopped } from "../report/github/commands.ts";

/** Says what went wrong, and exits with the status that is never a verdict on a student's work. */
export function stop(error: unknown): never {
  const text = printable(
    error instanceof UsageError
      ? error.message
      : `labgrade had an internal error. The code being graded is not at fault.\n${inspect(error)}`,
  );
  // An error may quote the name of a student's file.
  console.error(process.env.GITHUB_ACTIONS === "true" ? withCommandsStopped(text) : text);
  process.exit(2);
}
