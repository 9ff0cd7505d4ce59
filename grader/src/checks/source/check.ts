import type { LanguageId } from "../../base/languages.ts";
import type { SourceFile } from "../../base/source-file.ts";
import type { SourceRule } from "../../course/schema.ts";
import type { Language, Sources } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { allOrNothing, type Finding, Undecided, type Verdict } from "../finding.ts";
import { Code, MAX_FINDINGS } from "./code.ts";
import { uncommentedFunctions, uncommentedLoops } from "./comments.ts";
import { missingArrays, missingFunction, missingSwitch, unmetPattern } from "./structure.ts";
import { missingClass, missingInterface, missingModule } from "./types.ts";

/** Parses the program once, for all its source checks. */
export async function sourceJudge(
  program: Pick<Sources, "files" | "packages"> & { language: LanguageId },
): Promise<(rules: SourceRule[]) => Verdict> {
  const language = LANGUAGES.find(({ id }) => id === program.language) as Language;
  const sources = { ...program, language, entry: program.files[0] as SourceFile };
  const grammar = await language.grammar().catch(() => undefined);
  const code = grammar && new Code(sources, grammar);
  return (rules) => {
    if (code) return allOrNothing(rules.flatMap((rule) => findingsOf(code, rule)).slice(0, MAX_FINDINGS));
    if (rules.every(({ rule }) => rule === "compiles")) return allOrNothing([]);
    throw new Undecided(
      `The parser for ${language.name} does not run on this machine (${process.platform}, ${process.arch}). The check works on Linux.`,
    );
  };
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
