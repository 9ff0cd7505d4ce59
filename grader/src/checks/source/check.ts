import { remember, sum } from "../../base/collections.ts";
import type { LanguageId } from "../../base/languages.ts";
import type { SourceFile } from "../../base/source-file.ts";
import type { SourceRule } from "../../course/schema.ts";
import type { Language, Sources } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { allOrNothing, Undecided, type Verdict } from "../finding.ts";
import { Code, type Shortfall } from "./code.ts";
import { uncommentedFunctions, uncommentedLoops } from "./comments.ts";
import { missingArrays, missingFunction, missingSwitch, unmetPattern } from "./structure.ts";
import { demandsOf, missingClass, missingInterface, missingModule } from "./types.ts";

const MAX_FINDINGS = 10;

/** Parses the program once, for all its source checks. `all` are the rules of the whole lab, in their order. */
export async function sourceJudge(
  program: Pick<Sources, "files" | "packages"> & { language: LanguageId; functions?: string[] },
): Promise<(rules: SourceRule[], all?: SourceRule[]) => Verdict> {
  const language = LANGUAGES.find(({ id }) => id === program.language) as Language;
  const sources = { ...program, language, entry: program.files[0] as SourceFile };
  const grammar = await language.grammar().catch(() => undefined);
  const code = grammar && new Code(sources, grammar, program.functions);
  const known = new Map<SourceRule, Shortfall[]>();
  return (rules, all = rules) => {
    const earlier = all.slice(0, all.indexOf(rules[0] as SourceRule));
    if (code)
      return verdictOn(rules, earlier, (rule) => remember(known, rule, () => shortfallsOf(code, rule, all)));
    if (rules.every(({ rule }) => rule === "compiles")) return allOrNothing([]);
    throw new Undecided(
      `The parser for ${language.name} does not run on this machine (${process.platform}, ${process.arch}). The check works on Linux.`,
    );
  };
}

/** The rules share the points, and one that asks several things of a class counts for as many. */
function verdictOn(
  rules: SourceRule[],
  earlier: SourceRule[],
  judge: (rule: SourceRule) => Shortfall[],
): Verdict {
  const charged = new Set(earlier.flatMap(judge).map(({ misnamed }) => misnamed));
  const isNew = ({ misnamed }: Shortfall): boolean =>
    !misnamed || (!charged.has(misnamed) && !!charged.add(misnamed));
  const judged = rules.map((rule) => ({
    weight: rule.rule === "class" ? demandsOf(rule) : 1,
    own: judge(rule).filter(isNew),
  }));
  const lost = judged.map(({ weight, own }) => weight * Math.min(1, sum(own.map(({ cost }) => cost))));
  return {
    credit: 1 - sum(lost) / sum(judged.map(({ weight }) => weight)),
    findings: judged
      .flatMap(({ own }) => own)
      .slice(0, MAX_FINDINGS)
      .map(({ finding }) => finding()),
  };
}

function shortfallsOf(code: Code, rule: SourceRule, all: SourceRule[]): Shortfall[] {
  const functionRules = all.filter((one) => one.rule === "function");
  switch (rule.rule) {
    case "compiles":
      // A program that does not compile never gets as far as its checks.
      return [];
    case "function-comments":
      return uncommentedFunctions(code, rule.including, functionRules);
    case "loop-comments":
      return uncommentedLoops(code);
    case "function":
      return missingFunction(code, rule);
    case "arrays":
      return missingArrays(code, rule);
    case "switch":
      return missingSwitch(code);
    case "class":
      return missingClass(
        code,
        rule,
        all.flatMap((one) => (one.rule === "class" ? one.name : [])),
      );
    case "interface":
      return missingInterface(code, rule);
    case "module":
      return missingModule(code, rule);
    case "pattern":
      return unmetPattern(code, rule);
  }
}
