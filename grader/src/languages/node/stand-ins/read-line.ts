import fs from "node:fs";

const CONTROL_C = 3;
const BACKSPACES = [8, 127];

/** Reads one line, or null at the end of input. If there is a mask, such as "*", it is shown for each key. */
export function readLine(prompt: string, mask?: string): string | null {
  const hides = mask !== undefined && process.stdin.isTTY;
  // Before the prompt, or the terminal would show a secret that is typed quickly.
  if (hides) process.stdin.setRawMode(true);
  process.stdout.write(prompt);
  const bytes: number[] = [];
  let key = readKey();
  for (; key !== undefined && key !== 10 && !(hides && key === 13); key = readKey()) {
    if (hides && key === CONTROL_C) process.exit(130);
    if (hides && BACKSPACES.includes(key)) bytes.pop();
    else if (key !== 13) bytes.push(key);
    if (hides) process.stdout.write(mask);
  }
  if (hides) {
    process.stdin.setRawMode(false);
    process.stdout.write("\n");
  }
  return key === undefined && bytes.length === 0 ? null : Buffer.from(bytes).toString();
}

function readKey(): number | undefined {
  const byte = Buffer.alloc(1);
  for (;;) {
    try {
      return fs.readSync(0, byte, 0, 1, null) === 0 ? undefined : byte[0];
    } catch (error) {
      // A real terminal says "try again" while no key has been pressed.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return undefined;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
