import { readSync } from "node:fs";

export interface Word {
  text: string;
  /** The line that the word is on, counting from 1. */
  line: number;
}

const bytes = new Uint8Array(64 * 1024);
// In streaming mode the decoder holds back a character split over two reads. It also drops a leading BOM.
const decoder = new TextDecoder();
let text = "";
let next = 0;
let previous = "";
let ended = false;

/** Reads one line without its line ending, or gives undefined at the end of input. */
export function readLine(): string | undefined {
  let line = "";
  for (let character = readCharacter(); character !== "\n"; character = readCharacter()) {
    if (character === undefined) return line === "" ? undefined : line;
    line += character;
  }
  return line;
}

/** Reads the rest of the input a word at a time, so that even a huge line needs little memory. */
export function* readWords(): Generator<Word> {
  let word = "";
  let line = 1;
  for (let character = readCharacter(); character !== undefined; character = readCharacter()) {
    if (character.trim() !== "") {
      word += character;
      continue;
    }
    if (word !== "") yield { text: word, line };
    word = "";
    if (character === "\n") line++;
  }
  if (word !== "") yield { text: word, line };
}

/** Reads one UTF-16 unit. LF, CRLF and the lone CR of a raw terminal all arrive as one "\n". */
export function readCharacter(): string | undefined {
  while (next === text.length) {
    if (ended) return undefined;
    const count = readBytes();
    ended = count === 0;
    text = decoder.decode(bytes.subarray(0, count), { stream: !ended });
    next = 0;
  }
  const character = text.charAt(next++);
  const completesCrlf = previous === "\r" && character === "\n";
  previous = character;
  if (completesCrlf) return readCharacter();
  return character === "\r" ? "\n" : character;
}

function readBytes(): number {
  while (true) {
    try {
      return readSync(0, bytes, 0, bytes.length, null);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows reports a closed pipe as an error.
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      // The input is non-blocking and still empty: sleep, so that waiting does not cost a whole core.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}
