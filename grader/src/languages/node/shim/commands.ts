import { emit } from "./channel.ts";

const NEEDS_A_TERMINAL = /\b(?:stty|clear|cls)\b/;
const PAUSE = /^(?:sleep|timeout) /;

/** There is no terminal for stty, clear and cls to act on, so the grader imitates them. */
export function interceptCommands(): void {
  const childProcess = require("node:child_process");
  const results = { execSync: "", execFileSync: "", spawnSync: { status: 0, stdout: "", stderr: "" } };
  for (const [name, result] of Object.entries(results)) {
    childProcess[name] = new Proxy(childProcess[name], {
      apply(run, self, args): unknown {
        const commandLine = [args[0], ...(Array.isArray(args[1]) ? args[1] : [])].join(" ");
        if (NEEDS_A_TERMINAL.test(commandLine)) emit(`command ${commandLine}`);
        else if (!PAUSE.test(commandLine)) return Reflect.apply(run, self, args);
        return result;
      },
    });
  }
}
