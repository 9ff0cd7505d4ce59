import { CLEAR_SCREEN } from "../../../dialogue/protocol.ts";
import { emit } from "./channel.ts";

const NEEDS_A_TERMINAL = /\b(?:stty|clear|cls)\b/;
const PAUSE = /^(?:sleep|timeout) /;

/** There is no terminal for stty, clear and cls to act on, so the grader imitates them. */
export function interceptCommands(): void {
  const childProcess = require("node:child_process");
  for (const name of ["execSync", "execFileSync", "spawnSync"]) {
    childProcess[name] = new Proxy(childProcess[name], {
      apply(run, self, args): unknown {
        const commandLine = [args[0], ...(Array.isArray(args[1]) ? args[1] : [])].join(" ");
        let stdout = "";
        if (NEEDS_A_TERMINAL.test(commandLine)) stdout = imitate(commandLine, args.at(-1)?.stdio);
        else if (!PAUSE.test(commandLine)) return Reflect.apply(run, self, args);
        return name === "spawnSync" ? { status: 0, stdout, stderr: "" } : stdout;
      },
    });
  }
}

/**
 * Returns what the command prints. It has an effect only if it inherits the terminal: stdin for stty, stdout for
 * clear.
 */
function imitate(commandLine: string, stdio: unknown): string {
  const fd = commandLine.includes("stty") ? 0 : 1;
  const stream = Array.isArray(stdio) ? stdio[fd] : stdio;
  const hasTerminal =
    stream === "inherit" || (stream?.fd ?? stream) === fd || commandLine.includes("/dev/tty");
  if (hasTerminal) emit(`command ${commandLine}`);
  return hasTerminal || fd === 0 ? "" : CLEAR_SCREEN;
}
