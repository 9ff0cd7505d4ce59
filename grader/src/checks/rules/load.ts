import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import type { BuildFailure } from "esbuild";
import { errorAt, messageOf, UsageError } from "../../base/errors.ts";
import type { Lab } from "../../course/lab.ts";
import { findIn, shownPath } from "../../course/paths.ts";
import type { Rules } from "./tester.ts";

/** The rules of rules.ts and hidden/rules.ts. Every check that needs a rule has one, unless it was withheld. */
export async function loadRules(lab: Lab): Promise<Rules> {
  const files = [lab.folder, join(lab.folder, "hidden")].flatMap(
    (folder) => findIn(folder, "rules.ts") ?? [],
  );
  const rules: Rules = Object.assign({}, ...(await Promise.all(files.map(evaluate))));
  for (const check of lab.checks) {
    if (check.judgedBy !== "rule" || Object.hasOwn(rules, check.id) || (check.hidden && lab.handedOut))
      continue;
    const file = check.hidden ? "hidden/rules.ts" : "rules.ts";
    throw lab.errorAtCheck(
      check,
      `nothing judges "${check.id}". Give it "transcripts", or a rule of that name in ${file}.`,
    );
  }
  return rules;
}

/** The rules get the running grader as "labgrade", so a course needs no packages installed. */
async function evaluate(file: string): Promise<Rules> {
  const [code, library] = await Promise.all([bundle(file), import("../../index.ts")]);
  const provided: Record<string, unknown> = { labgrade: library, "fast-check": library.fc };
  const module: { exports: { rules?: Rules } } = { exports: {} };
  try {
    const load = (name: string): unknown => provided[name] ?? createRequire(file)(name);
    compileFunction(code, ["module", "require"], { filename: `${file} (bundled)` })(module, load);
  } catch (error) {
    throw new UsageError(`${shownPath(file)}: ${messageOf(error)}`);
  }
  if (module.exports.rules) return module.exports.rules;
  throw errorAt(shownPath(file), 1, "expected this file to have: export const rules: Rules = { … }");
}

async function bundle(file: string): Promise<string> {
  const { build } = await import("esbuild");
  try {
    const { outputFiles } = await build({
      entryPoints: [file],
      bundle: true,
      write: false,
      format: "cjs",
      platform: "node",
      target: "node20",
      external: ["labgrade", "fast-check"],
      tsconfigRaw: {},
      logLevel: "silent",
    });
    return outputFiles[0]?.text ?? "";
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first?.location) throw error;
    throw errorAt(first.location.file, first.location.line, first.text);
  }
}
