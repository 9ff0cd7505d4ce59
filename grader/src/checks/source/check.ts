import type { SourceRule } from "../../course/schema.ts";
import type { Sources } from "../../languages/language.ts";
import { allOrNothing, type Finding, type Verdict } from "../finding.ts";
import { Code, MAX_FINDINGS } from "./code.ts";
import { uncommentedFunctions, uncommentedLoops } from "./comments.ts";
import { missingArrays, missingFunction, missingSwitch, unmetPattern } from "./structure.ts";
import { missingClass, missingInterface, missingModule } from "./types.ts";

/** Parses the program once, for all its source checks. */
export async function sourceJudge(sources: Sources): Promise<(rules: SourceRule[]) => Verdict> {
  const code = new Code(sources, await sources.language.grammar());
  return (rules) => allOrNothing(rules.flatMap((rule) => findingsOf(code, rule)).slice(0, MAX_FINDINGS));
}

function findingsOf(code: Code, rule: SourceRule): Finding[] {
  switch (rule.rule) {
    case "compiles":
      // A program that does not compile never gets as far as its checks.
      return [];
    case "function-comments":
      return uncommentedFunctions(code, rule.including);
    case "loop-comments":
      return uncommentedLoops(code);
    case "function":
      return missingFunction(code, rule);
    case "arrays":
      return missingArrays(code, rule);
    case "switch":
      return missingSwitch(code);
    case "class":
      return missingClass(code, rule);
    case "interface":
      return missingInterface(code, rule);
    case "module":
      return missingModule(code, rule);
    case "pattern":
      return unmetPattern(code, rule);
  }
}
