import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { errorAt, messageOf } from "../../base/errors.ts";
import type { Place } from "../../base/source-file.ts";
import { shownPath } from "../../course/paths.ts";
import { DROPPED, dropped } from "./dropped.ts";
import type { Rules } from "./tester.ts";

/** A file of rules, compiled. */
export interface Bundle {
  file: string;
  code: string;
  map: string;
  /** The file itself, and those that it imports. */
  inputs: string[];
}

const FRAME = /<rules (.*)>:(\d+):(\d+)/g;

/** The rules get the running grader as "labgrade", so a course needs no packages installed. */
export async function evaluate(bundle: Bundle): Promise<Rules> {
  const { file, code } = bundle;
  const library = await import("../../index.ts");
  const provided: Record<string, unknown> = { labgrade: library, "fast-check": library.fc };
  const module: { exports: { rules?: Rules } } = { exports: {} };
  try {
    const load = (name: string): unknown => provided[name] ?? createRequire(file)(name);
    compileFunction(code, ["module", "require", DROPPED], { filename: `<rules ${file}>` })(
      module,
      load,
      dropped,
    );
  } catch (error) {
    const place = placeInRules(error, [bundle]) ?? { file: shownPath(file), line: 1 };
    throw errorAt(place.file, place.line, messageOf(error));
  }
  if (module.exports.rules) return module.exports.rules;
  throw errorAt(shownPath(file), 1, "expected this file to have: export const rules: Rules = { … }");
}

/** The line of the author's own code that was running when the error was made. */
export function placeInRules(error: unknown, bundles: Bundle[]): Place | undefined {
  for (const [, file = "", line, column] of ((error as Error)?.stack ?? "").matchAll(FRAME)) {
    const map = bundles.find((bundle) => bundle.file === file)?.map;
    if (!map) continue;
    const origin = originalPositionFor(new TraceMap(map), { line: Number(line), column: Number(column) - 1 });
    if (origin.source) return { file: shownPath(resolve(dirname(file), origin.source)), line: origin.line };
  }
  return undefined;
}
