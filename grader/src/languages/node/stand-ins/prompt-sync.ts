// Takes the place of the npm package prompt-sync.
import { readLine } from "./read-line.ts";

interface Options {
  ask?: string;
  value?: string;
  echo?: string;
}

function prompt(...args: (string | Options | undefined)[]): string | null {
  const options = args.find((arg) => typeof arg === "object") ?? {};
  const [ask = options.ask ?? "", fallback = options.value] = args.filter((arg) => typeof arg === "string");
  const line = readLine(ask, options.echo);
  return line === "" ? (fallback ?? "") : line;
}

prompt.hide = (ask?: string): string | null => prompt(ask, { echo: "" });

module.exports = (): typeof prompt => prompt;
