import type { Writable } from "node:stream";
import { print, STDERR } from "./channel.ts";
import { noteOutput } from "./timers.ts";

/** Both streams go to the grader at once and in order, as they would appear on a terminal. */
export function installStdout(isTerminal: boolean): void {
  for (const name of ["stdout", "stderr"]) {
    let stream: Writable | undefined;
    const get = (): Writable => (stream ??= createStdout(isTerminal, name === "stderr" ? STDERR : 1));
    Object.defineProperty(process, name, { get, configurable: true });
  }
}

function createStdout(isTerminal: boolean, descriptor: number): Writable {
  const streams = require("node:stream") as typeof import("node:stream");
  const stream = new streams.Writable({
    decodeStrings: false,
    write(data: string | Uint8Array, _encoding, done): void {
      print(data, descriptor);
      noteOutput();
      done();
    },
  });
  const cursorMethods = ["cursorTo", "moveCursor", "clearLine", "clearScreenDown"].map((name) => [
    name,
    (...args: unknown[]): boolean => require("node:readline")[name](stream, ...args),
  ]);
  return Object.assign(stream, Object.fromEntries(cursorMethods), {
    fd: 1,
    isTTY: isTerminal,
    columns: 80,
    rows: 24,
    getWindowSize: (): number[] => [80, 24],
    getColorDepth: (): number => 1,
    hasColors: (): boolean => false,
  });
}
