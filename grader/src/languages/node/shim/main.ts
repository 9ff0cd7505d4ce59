// Loaded before a student's program. Keep its imports few, since they slow down every run.
import { installCalls } from "./calls.ts";
import { seedCrypto, seedMathRandom } from "./chance.ts";
import { emit } from "./channel.ts";
import { adaptIntl, adaptPerformance, installClock } from "./clock.ts";
import { interceptCommands } from "./commands.ts";
import { redirectFileReads, redirectPromisedReads } from "./files.ts";
import { adaptUser, installPlace } from "./place.ts";
import { reportOf } from "./report.ts";
import { installStdin, pendingRead } from "./stdin.ts";
import { installStdout } from "./stdout.ts";
import { fireNextTimer, installTimers, replaceTimerModules } from "./timers.ts";

const { LABGRADE_SEED, LABGRADE_INPUT, LABGRADE_CALLS, LABGRADE_MODULES = "" } = process.env;
const LIMITS: Record<string, string> = {
  EAGAIN: "processes",
  ENOSPC: "disk",
  EFBIG: "file",
  ERR_MEMORY_ALLOCATION_FAILED: "memory",
};
const uses = (name: string): boolean => LABGRADE_MODULES.split(",").includes(name);

installPlace({ needsACopy: uses("own place") });

if (LABGRADE_SEED !== undefined) {
  seedMathRandom();
  if (uses("crypto")) seedCrypto();
}

if (LABGRADE_INPUT !== "keyboard") {
  const isTerminal = LABGRADE_INPUT === "terminal";
  installClock();
  installTimers();
  installStdout(isTerminal);
  installStdin(isTerminal);
  redirectFileReads();
  if (uses("timers")) replaceTimerModules();
  if (uses("readFile")) redirectPromisedReads();
  if (uses("child_process")) interceptCommands();
  if (uses("perf_hooks")) adaptPerformance();
  if (uses("Intl")) adaptIntl();
  if (uses("userInfo")) adaptUser();
  if (uses("tty")) require("node:tty").isatty = (): boolean => isTerminal;

  // Our timers and our stdin do not keep the event loop alive, so this fires when the program is idle.
  process.on("beforeExit", () => {
    const read = pendingRead();
    if (!fireNextTimer(read !== undefined) && read) setImmediate(read);
  });
  process.on("uncaughtExceptionMonitor", reportCrash);
  process.on("exit", () => emit("exit"));
  if (LABGRADE_CALLS) installCalls();
  emit("ready");
}

function reportCrash(thrown: unknown): void {
  if (process.listenerCount("uncaughtException") > 0) return;
  const limit = limitBehind(thrown);
  if (limit) emit(`limit ${limit}`);
  emit(`crash ${reportOf(thrown)}`);
}

function limitBehind(thrown: unknown): string | undefined {
  if (thrown instanceof RangeError && thrown.message === "Array buffer allocation failed") return "memory";
  return LIMITS[(thrown as NodeJS.ErrnoException | undefined)?.code ?? ""];
}
