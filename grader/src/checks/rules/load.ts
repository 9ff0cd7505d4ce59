import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { BuildFailure, Plugin } from "esbuild";
import { errorAt, messageOf, type UsageError } from "../../base/errors.ts";
import { readText } from "../../base/text.ts";
import type { Lab } from "../../course/lab.ts";
import { findIn, shownPath } from "../../course/paths.ts";
import type { Rules } from "./tester.ts";

const BUNDLE_NAME = "bundled-rules";

/** esbuild itself reads only UTF-8. */
const anyEncoding: Plugin = {
  name: "any-encoding",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/i }, ({ path }) => ({ contents: readText(path), loader: "ts" })),
};

/** The rules of rules.ts and hidden/rules.ts. Every check that needs a rule has one, unless it was withheld. */
export async function loadRules(lab: Lab): Promise<Rules> {
  const [visible = {}, hidden = {}] = await Promise.all(
    rulesFiles(lab).map((file) => (file ? evaluate(file) : undefined)),
  );
  const rules: Rules = { ...visible, ...hidden };
  for (const check of lab.checks) {
    if (Object.hasOwn(check.hidden ? visible : hidden, check.id)) {
      const cause = check.hidden
        ? "is hidden, so its rule belongs in hidden/rules.ts"
        : 'has its rule in hidden/rules.ts, so it needs "hidden: true"';
      throw lab.errorAtCheck(check, `"${check.id}" ${cause}.`);
    }
    const hasRule = Object.hasOwn(rules, check.id) && typeof rules[check.id] === "function";
    if (check.judgedBy !== "rule" || hasRule || (check.hidden && lab.handedOut)) continue;
    const file = check.hidden ? "hidden/rules.ts" : "rules.ts";
    throw lab.errorAtCheck(
      check,
      `nothing judges "${check.id}". Give it "transcripts", or a rule of that name in ${file}.`,
    );
  }
  return rules;
}

/** The rules' files, and all the files that they import. */
export async function filesOfRules(lab: Lab, { withHidden }: { withHidden: boolean }): Promise<string[]> {
  const entries = rulesFiles(lab)
    .slice(0, withHidden ? 2 : 1)
    .filter((file) => file !== undefined);
  return (await Promise.all(entries.map(bundle))).flatMap(({ inputs }) => inputs);
}

function rulesFiles(lab: Lab): [visible?: string, hidden?: string] {
  const hiddenFolder = findIn(lab.folder, "hidden");
  return [findIn(lab.folder, "rules.ts"), hiddenFolder && findIn(hiddenFolder, "rules.ts")];
}

/** The rules get the running grader as "labgrade", so a course needs no packages installed. */
async function evaluate(file: string): Promise<Rules> {
  const [{ code, map }, library] = await Promise.all([bundle(file), import("../../index.ts")]);
  const provided: Record<string, unknown> = { labgrade: library, "fast-check": library.fc };
  const module: { exports: { rules?: Rules } } = { exports: {} };
  try {
    const load = (name: string): unknown => provided[name] ?? createRequire(file)(name);
    compileFunction(code, ["module", "require"], { filename: BUNDLE_NAME })(module, load);
  } catch (error) {
    throw locatedError(error, file, map);
  }
  if (module.exports.rules) return module.exports.rules;
  throw errorAt(shownPath(file), 1, "expected this file to have: export const rules: Rules = { … }");
}

/** The error, at the line of the author's own code that was running. */
function locatedError(error: unknown, file: string, map: string): UsageError {
  const [, line, column] =
    new RegExp(`${BUNDLE_NAME}:(\\d+):(\\d+)`).exec((error as Error)?.stack ?? "") ?? [];
  const origin = line
    ? originalPositionFor(new TraceMap(map), { line: Number(line), column: Number(column) - 1 })
    : undefined;
  return errorAt(
    shownPath(resolve(dirname(file), origin?.source ?? file)),
    origin?.line ?? 1,
    messageOf(error),
  );
}

async function bundle(file: string): Promise<{ code: string; map: string; inputs: string[] }> {
  // Importing a CommonJS package makes Node scan it for exports first, which takes longer than loading it.
  const { build } = createRequire(import.meta.url)("esbuild") as typeof import("esbuild");
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [file],
      absWorkingDir: dirname(file),
      outfile: `${BUNDLE_NAME}.js`,
      sourcemap: "external",
      sourcesContent: false,
      bundle: true,
      write: false,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "node20",
      external: ["labgrade", "fast-check"],
      plugins: [anyEncoding],
      tsconfigRaw: {},
      logLevel: "silent",
    });
    const output = (ending: string): string =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const inputs = Object.keys(metafile.inputs).map((path) => resolve(dirname(file), path));
    return { code: output(".js"), map: output(".map"), inputs };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first?.location) throw error;
    throw errorAt(shownPath(resolve(dirname(file), first.location.file)), first.location.line, first.text);
  }
}
