import { requireRoom } from "../base/scratch.ts";
import { startProcess } from "./process.ts";
import type { Command, Enclosure } from "./sandbox/sandbox.ts";
import { Stopwatch } from "./stopwatch.ts";

export interface ToolResult {
  succeeded: boolean;
  output: string;
}

const TIME_LIMIT_SECONDS = 60;
const KEPT_CHARACTERS = 20_000;

/** Runs a compiler, or another command that takes no input, in a program's enclosure. */
export async function runTool(enclosure: Enclosure, command: Command): Promise<ToolResult> {
  const { child, kill } = startProcess(enclosure.confine(command, "build"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (output.length < KEPT_CHARACTERS) output += text;
    });
  }
  child.stdin.end();
  let secondsLeft = TIME_LIMIT_SECONDS;
  const stopwatch = new Stopwatch(
    child.pid,
    () => secondsLeft > 0,
    (seconds) => {
      secondsLeft -= seconds;
      if (secondsLeft > 0) return;
      output = `It had not finished after ${TIME_LIMIT_SECONDS} seconds.`;
      kill();
    },
  );

  const result = await new Promise<ToolResult>((resolve) => {
    child.once("error", (error) => resolve({ succeeded: false, output: error.message }));
    child.once("close", (code) =>
      resolve({ succeeded: code === 0, output: output.replaceAll("\r\n", "\n") }),
    );
  });
  stopwatch.stop();
  requireRoom();
  return result;
}
