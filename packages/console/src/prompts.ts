import { readLine } from "./input.ts";
import { parseInteger } from "./numbers.ts";
import { quit, write } from "./output.ts";

/** Shows the prompt and returns the line typed. The program ends here if the input has run out. */
export function ask(prompt: string): string {
  write(prompt);
  return readLine() ?? quit(0);
}

/** Asks until the entry is a whole number. */
export function askInteger(prompt: string): number {
  while (true) {
    const value = parseInteger(ask(prompt));
    if (value !== undefined) return value;
    write("Please enter a whole number.\n");
  }
}
