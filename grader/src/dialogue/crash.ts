import { printable } from "../base/text.ts";
import type { Program } from "./program.ts";
import { SCRATCH_MB } from "./sandbox/privileges.ts";
import type { Crash } from "./turn.ts";

const OUT_OF_MEMORY =
  /out of memory|MemoryError|allocation failed|failed to allocate|cannot allocate memory|insufficient memory|bad_alloc|\bOOM\b/i;
const OUT_OF_PROCESSES = /EAGAIN|temporarily unavailable|(?:native|new) thread|pthread_create/i;
const OUT_OF_DISK = /ENOSPC|EFBIG|no space left|file too large/i;
const MAX_MESSAGE = 500;

/** Reads the body of a shim's crash marker. */
export function reportedCrash(report: string, program: Program): Crash {
  const [message = "", ...frames] = report.split("\n");
  const places = frames.map((frame) => {
    const [, file = "", line, column] = /^(.*?):(\d+)(?::(\d+))?$/.exec(frame.slice(0, MAX_MESSAGE)) ?? [];
    return Number(line) > 0
      ? program.locate({ file, line: Number(line), column: Number(column ?? 1) })
      : undefined;
  });
  const shown = printable(message.slice(0, MAX_MESSAGE)).replaceAll(program.cell.folder, ".");
  const limit = limitReached(message, program);
  return { message: limit ? `${limit} (${shown})` : shown, place: places.find(Boolean) };
}

/** A death that the shim had no chance to report. */
export function suddenCrash(signal: string, stderr: string, program: Program): Crash {
  return { message: limitReached(stderr, program) ?? `the system stopped it with ${signal}` };
}

function limitReached(message: string, { limits }: Program): string | undefined {
  if (OUT_OF_PROCESSES.test(message)) return `it started more than ${limits.processes} processes or threads`;
  if (OUT_OF_DISK.test(message)) return `it wrote more than ${SCRATCH_MB} MB of files`;
  if (OUT_OF_MEMORY.test(message)) return `it used more than its ${limits.memoryMB} MB of memory`;
  return undefined;
}
