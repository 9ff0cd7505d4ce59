// Loaded before a student's program. Every run pays for what is loaded here, so it loads little.
import { seedCrypto, seedMathRandom } from "./chance.ts";
import { emit } from "./channel.ts";
import { installClock } from "./clock.ts";
import { interceptCommands } from "./commands.ts";
import { redirectFileReads, redirectPromisedReads } from "./files.ts";
import { installStdin, pendingRead } from "./stdin.ts";
import { installStdout } from "./stdout.ts";
import { fireNextTimer, installTimers, replaceTimerModules } from "./timers.ts";

const { LABGRADE_SEED, LABGRADE_INPUT, LABGRADE_ENTRY = "", LABGRADE_MODULES = "" } = process.env;
const uses = (name: string): boolean => LABGRADE_MODULES.split(",").includes(name);

// A main guard expects the student's own file here, not the bundle.
process.argv[1] = LABGRADE_ENTRY;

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
  if (uses("perf_hooks")) require("node:perf_hooks").performance.now = performance.now;
  if (uses("tty")) require("node:tty").isatty = (): boolean => isTerminal;

  // Neither our timers nor our stdin hold the event loop, so this is the moment when the program has nothing to do.
  process.on("beforeExit", () => {
    const read = pendingRead();
    if (!fireNextTimer(read !== undefined) && read) setImmediate(read);
  });
  process.on("uncaughtExceptionMonitor", reportCrash);
  emit("ready");
}

function reportCrash(thrown: unknown): void {
  if (process.listenerCount("uncaughtException") > 0) return;
  const stack = thrown instanceof Error ? (thrown.stack ?? "") : "";
  const frames = stack.split("\n").flatMap((line) => /^\s+at .*?([^\\/]+:\d+:\d+)\)?$/.exec(line)?.[1] ?? []);
  emit(`crash ${[String(thrown).replace(/\s+/g, " "), ...frames].join("\n")}`);
}
