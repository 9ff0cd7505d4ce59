import fs from "node:fs";
import { type InputMode, MARKER_END, MARKER_START } from "../../../dialogue/protocol.ts";
import { letTurnPass } from "./clock.ts";

const { readSync, writeSync } = fs;
/** Where the program's stderr goes. */
export const STDERR: number = process.env.LABGRADE_STDERR ? 2 : 1;
const NEWLINE = 10;
const ENTER_KEY = 13;

/** There is no input while code is being loaded to test its functions. */
export const keyboard = { isRaw: false, isAway: false };

const chunk = Buffer.allocUnsafe(65536);
/** The grader may send many lines at once; the program still gets them one by one. */
let ahead: Buffer = Buffer.alloc(0);
let line: Buffer = Buffer.alloc(0);
let hasEnded = false;

export function print(data: string | Uint8Array, descriptor: number = 1): void {
  writeSync(descriptor, data as Uint8Array);
}

export function emit(event: string): void {
  print(MARKER_START + event + MARKER_END);
}

/** Returns what a terminal would: the rest of a line, or one key in raw mode. Empty at the end of input. */
export function takeInput(how: "ask" | "listen", most: number = Infinity): Buffer {
  if (keyboard.isAway) throw new Error("There is no input.");
  if (line.length === 0 && !hasEnded) {
    const mode: InputMode = keyboard.isRaw ? "raw" : "echo";
    emit(`${how} ${mode}`);
    line = nextLine();
    letTurnPass();
  }
  const taken = line.subarray(0, keyboard.isRaw ? 1 : most);
  line = line.subarray(taken.length);
  return keyboard.isRaw && taken[0] === NEWLINE ? Buffer.of(ENTER_KEY) : taken;
}

/** All complete lines received so far. Empty at the end of input. */
export function nextLines(): string[] {
  const first = nextLine();
  const end = ahead.lastIndexOf(NEWLINE) + 1;
  const lines = first.toString() + ahead.toString("utf8", 0, end);
  ahead = ahead.subarray(end);
  return lines.split("\n").slice(0, -1);
}

function nextLine(): Buffer {
  while (!ahead.includes(NEWLINE) && !hasEnded) {
    const count = readFromGrader();
    hasEnded = count === 0;
    ahead = Buffer.concat([ahead, chunk.subarray(0, count)]);
  }
  const next = ahead.subarray(0, ahead.indexOf(NEWLINE) + 1);
  ahead = ahead.subarray(next.length);
  return next;
}

function readFromGrader(): number {
  try {
    return readSync(0, chunk, 0, chunk.length, null);
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if ((error as NodeJS.ErrnoException).code === "EOF") return 0;
    throw error;
  }
}
