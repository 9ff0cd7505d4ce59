import { constants } from "node:os";
import type { Limits } from "../base/limits.ts";
import { printable } from "../base/text.ts";
import type { Program } from "./program.ts";
import { SCRATCH_MB } from "./sandbox/privileges.ts";
import type { Crash } from "./turn.ts";

/** What a runtime says as it dies. A program's own stderr does not come this way: its shim joins it to stdout. */
const LAST_WORDS: Record<string, RegExp> = {
  processes: /pthread_create|uv_thread_create/,
  memory:
    /out of memory|allocation failed|failed to allocate|cannot allocate|insufficient memory|bad_alloc|\bOOM\b/i,
};
const MAX_MESSAGE = 500;

/** Reads the body of a shim's crash marker. `limit` is the one that the shim named before it, if any. */
export function reportedCrash(report: string, limit: string | undefined, program: Program): Crash {
  const [message = "", ...frames] = report.split("\n");
  const places = frames.map((frame) => {
    const [, file = "", line, column] = /^(.*?):(\d+)(?::(\d+))?$/.exec(frame.slice(0, MAX_MESSAGE)) ?? [];
    return Number(line) > 0
      ? program.locate({ file, line: Number(line), column: Number(column ?? 1) })
      : undefined;
  });
  const shown = printable(message.slice(0, MAX_MESSAGE));
  const reached = limitReached(limit, program.limits);
  const failedRead = (["noInput", "wrongInput"] as const).find((kind) =>
    program.readErrors[kind]?.test(shown),
  );
  return { message: reached ? `${reached} (${shown})` : shown, place: places.find(Boolean), failedRead };
}

/** A death that the shim had no chance to report. */
export function suddenCrash(
  code: number | null,
  signal: string | null,
  stderr: string,
  limits: Limits,
): Crash {
  // bubblewrap reports its child's signal as an exit status. Windows has no signals, only statuses.
  const relayed = Object.entries(constants.signals).find(([, number]) => number + 128 === code)?.[0];
  const killer = signal ?? (process.platform === "win32" ? undefined : relayed);
  const limit =
    killer === "SIGXFSZ" ? "file" : Object.keys(LAST_WORDS).find((key) => LAST_WORDS[key]?.test(stderr));
  return {
    message: limitReached(limit, limits) ?? `the system stopped it with ${killer ?? `the status ${code}`}`,
    wasKilled: killer === "SIGKILL" || killer === "SIGTERM",
  };
}

export function limitReached(limit: string | undefined, limits: Limits): string | undefined {
  if (limit === "processes") return `it started more than ${limits.processes} processes or threads`;
  if (limit === "file" || limit === "disk") return `it wrote more than ${SCRATCH_MB} MB of files`;
  if (limit === "memory") return `it used more than its ${limits.memoryMB} MB of memory`;
  return undefined;
}
