import { readCharacter } from "./input.ts";
import { quit, write } from "./output.ts";
import { ask } from "./prompts.ts";

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const ESCAPE = "\x1b";
// An arrow key arrives as Escape and a few characters, which would otherwise join the secret unseen.
const ESCAPE_SEQUENCE = new RegExp(`${ESCAPE}[[O][\\d;]*[A-Z~]$`);
const BACKSPACES = ["\b", "\x7f"];

/** Like `ask`, but a terminal does not show what is typed. */
export function askSecret(prompt: string): string {
  if (!process.stdin.isTTY) return ask(prompt);

  // Echo goes off before the prompt appears, or a quick typist's first keys would show.
  process.stdin.setRawMode(true);
  let entry: string | undefined;
  try {
    write(prompt);
    entry = readKeys();
  } finally {
    process.stdin.setRawMode(false);
  }

  if (entry === undefined) quit(0);
  // 130 is what a shell reports for a program stopped by Ctrl-C.
  if (entry === CTRL_C) quit(130);
  write("\n");
  return entry;
}

/** Does the line editing that raw mode switches off. Gives the line, CTRL_C, or undefined at the end of input. */
function readKeys(): string | undefined {
  let line = "";
  while (true) {
    const key = readCharacter();
    if (key === undefined || (key === CTRL_D && line === "")) return undefined;
    if (key === CTRL_C) return CTRL_C;
    if (key === "\n") return line.replaceAll(ESCAPE, "");

    if (BACKSPACES.includes(key)) line = [...line].slice(0, -1).join("");
    else if (key >= " " || key === ESCAPE) line = (line + key).replace(ESCAPE_SEQUENCE, "");
  }
}
