import type { Lab } from "../../course/lab.ts";
import { findIn } from "../../course/paths.ts";
import { bundle } from "./bundle.ts";
import { type Bundle, evaluate } from "./evaluate.ts";
import type { Rules } from "./tester.ts";
import { refuseUnthrownFailures } from "./unthrown.ts";

export interface LoadedRules {
  /** The ids of the checks that have a rule. */
  names: string[];
  bundles: Bundle[];
}

/** The rules of rules.ts and hidden/rules.ts. Every check that needs a rule has one, unless it was withheld. */
export async function loadRules(lab: Lab): Promise<LoadedRules> {
  const found = await Promise.all(rulesFiles(lab).map((file) => (file ? bundle(file) : undefined)));
  const bundles = found.filter((one) => one !== undefined);
  for (const file of new Set(bundles.flatMap(({ inputs }) => inputs))) refuseUnthrownFailures(file);
  const [visible = {}, hidden = {}] = await Promise.all(found.map((one) => one && evaluate(one)));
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
      `the check "${check.id}" tests nothing. Give it "transcripts", or a rule of that name in ${file}.`,
    );
  }
  return { names: Object.keys(rules), bundles };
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
