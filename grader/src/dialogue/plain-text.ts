import { stripVTControlCharacters } from "node:util";
import { composed } from "../base/text.ts";

const CONTROL = /[^\P{Cc}\n\t]/gu;
const ESCAPE = "\x1b";

/** Output as it reads on a terminal: no colours, NUL as a blank, and rewritten lines in their last form. */
export function plainText(raw: string): string {
  if (raw.search(CONTROL) === -1) return composed(raw);
  return composed(
    stripVTControlCharacters(raw.replaceAll(`${ESCAPE}[1G`, "\r").replaceAll(`${ESCAPE}c`, ""))
      .split("\n")
      .map((line) => withoutBackspaces(line.split("\r").findLast((part) => part !== "") ?? ""))
      .join("\n")
      .replaceAll("\0", " ")
      .replace(CONTROL, ""),
  );
}

function withoutBackspaces(line: string): string {
  if (!line.includes("\b")) return line;
  const kept: string[] = [];
  for (const character of line) {
    if (character === "\b") kept.pop();
    else kept.push(character);
  }
  return kept.join("");
}

/** A program that takes raw keys echoes them itself, as typed or masked. That is not part of its reply. */
export function withoutOwnEcho(text: string, typed: string, prompt: string): string {
  const [line = ""] = text.split("\n", 1);
  const shown = (line.startsWith(prompt) ? line.slice(prompt.length) : line).trim();
  const isEcho = shown === typed.trim() || /^([^\p{L}\p{N}])\1*$|^$/u.test(shown);
  return isEcho ? text.slice(line.length + 1) : text;
}
