import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { PLAIN_ENV } from "../support/cli.ts";

/** Runs a command on a real pseudo-terminal of 24 rows, until it or the test ends. */
export async function onTerminal([file, ...args], { cwd, env = {} }) {
  const { spawn } = await import("@lydell/node-pty");
  const size = { cols: 80, rows: 24 };
  const display = new xterm.Terminal({ ...size, scrollback: 0, allowProposedApi: true });
  const { NO_COLOR, FORCE_COLOR, ...inherited } = PLAIN_ENV;
  const child = spawn(file, args, { ...size, cwd, env: { ...inherited, TERM: "xterm", ...env } });
  let output = "";
  let isRunning = true;
  child.onData((data) => {
    output += data;
    display.write(data);
  });
  const exit = new Promise((resolve) => child.onExit(resolve)).finally(() => {
    isRunning = false;
  });
  onTestFinished(() => void (isRunning && child.kill("SIGKILL")));

  return {
    exit,
    output: () => output,
    type: (keys) => child.write(keys),
    shows: (text) => vi.waitUntil(() => output.includes(text), { timeout: 60_000, interval: 10 }),
    /** The characters that a person can see now. */
    async screen() {
      await new Promise((resolve) => display.write("", resolve));
      const visible = (cell) => (!cell.isInvisible() && cell.getChars()) || " ";
      return Array.from({ length: size.rows }, (_, row) => {
        const line = display.buffer.active.getLine(row);
        return Array.from({ length: size.cols }, (_, column) => visible(line.getCell(column))).join("");
      }).join("\n");
    },
  };
}
