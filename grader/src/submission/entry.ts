// Parses an --entry value, which says how to start a program: Homework.java {{arguments one}} [[1]] ... [[0]]
import { UsageError } from "../base/errors.ts";
import { argumentsIn } from "../course/transcript.ts";
import type { Route } from "../dialogue/route.ts";

export interface GivenEntry {
  /** Empty if the grader is to find it. */
  file: string;
  route?: Route;
}

const ROUTE_START = /\{\{|\[\[|(?:\.\.\.|…)\s*\[\[/;
const LINES = String.raw`((?:\s*\[\[(?:(?!\]\]).)*\]\])*)`;
const ROUTE = new RegExp(
  String.raw`^(?:\{\{\s*arguments\s(.*?)\}\})?${LINES}\s*(?:(?:\.\.\.|…)${LINES})?$`,
  "i",
);

export function parseEntry(text: string): GivenEntry {
  const start = text.search(ROUTE_START);
  if (start === -1) return { file: text };
  const fail = (cause: string): never => {
    throw new UsageError(`The entry "${text}" cannot be read: ${cause}`);
  };
  const [, given = "", first = "", last = ""] =
    ROUTE.exec(text.slice(start).trim()) ??
    fail("write it like Main.java {{arguments one}} [[first line]] ... [[last line]]");
  const typed = (lines: string): string[] =>
    Array.from(lines.matchAll(/\[\[(.*?)\]\]/g), ([, line = ""]) => line);
  return {
    file: text.slice(0, start).trim(),
    route: { arguments: argumentsIn(given, fail), first: typed(first), last: typed(last) },
  };
}
