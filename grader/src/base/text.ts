import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Text as editors save it, with "\n" for every line end. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252").replace(/\r\n?/g, "\n");
}

export function readText(file: string): string {
  return decode(readFileSync(file));
}

/** Removes all that a terminal would obey instead of showing. Tabs and line ends stay. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** One spelling for texts that Unicode holds equal. Piece by piece, since a heap of accents takes quadratic time. */
export function composed(text: string): string {
  return text.replace(/\p{ASCII}?\P{ASCII}{1,1000}/gu, (piece) => piece.normalize());
}

export function expandTabs(line: string): string {
  const [first = "", ...rest] = line.split("\t");
  return rest.reduce((done, part) => done + " ".repeat(8 - (done.length % 8)) + part, first);
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** Names in code match in any letter case, with or without underscores. */
export function bareName(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

/** "MyPassRun2" has the words my, pass, run and 2. */
export function wordsOfName(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+/gu) ?? []).map((word) => word.toLowerCase());
}
