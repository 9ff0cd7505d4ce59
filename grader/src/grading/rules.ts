import type { LoadedRules } from "../checks/rules/load.ts";
import type { Lab } from "../course/lab.ts";

/** By the lab's settings, which its copies with generated cases share. */
const loadedRules = new WeakMap<Lab["limits"], Promise<LoadedRules>>();

/** A lab's rules, loaded once however many programs are graded. Rejects with a UsageError if they are broken. */
export function rulesOf(lab: Lab): Promise<LoadedRules> {
  const hasRules = lab.checks.some(({ judgedBy }) => judgedBy === "rule");
  const rules =
    loadedRules.get(lab.limits) ??
    (hasRules
      ? import("../checks/rules/load.ts").then(({ loadRules }) => loadRules(lab))
      : Promise.resolve({ names: [], bundles: [] }));
  // Whoever needs the rules awaits them, and hears then that they are broken.
  rules.catch(() => {});
  loadedRules.set(lab.limits, rules);
  return rules;
}
