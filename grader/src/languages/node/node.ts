import type { LanguageId } from "../../base/languages.ts";
import type { Language } from "../language.ts";
import { advice } from "./advice.ts";
import { buildWithEsbuild } from "./build.ts";
import { importsInScript, joinProvidedScripts, linkNode, namesDefinedInScript } from "./find.ts";

function nodeLanguage(id: LanguageId, name: string, extension: RegExp, lacks: Language["lacks"]): Language {
  const language: Language = {
    id,
    name,
    extension,
    lacks,
    notation: {
      nothing: "null",
      booleans: ["false", "true"],
      quote: '"',
      entry: ": ",
      set: ["new Set([", "])"],
      hasTuples: false,
      marksDecimals: false,
      constructs: "new ",
      constructorRule: "Write a method named constructor.",
      throws: "throw",
    },
    advice,
    readErrors: { noInput: /EOF/ },
    readsArguments: /\bargv(?:\[[2-9]|\.slice|\.length)/,
    readsInput: /stdin|readline|prompt-sync|Sync\(0/,
    writesFiles: /open(?:Sync)?\(|(?:write|append)File|WriteStream/,
    link: (files) => linkNode(files, language),
    joinProvided: joinProvidedScripts,
    importsIn: importsInScript,
    namesDefinedIn: namesDefinedInScript,
    requireToolchain: async () => process.execPath,
    build: buildWithEsbuild,
    grammar: async () => (await import("./grammar.ts")).grammar,
  };
  return language;
}

export const typescript: Language = nodeLanguage("typescript", "TypeScript", /(?<!\.d)\.[cm]?ts$/i, []);

export const javascript: Language = nodeLanguage("javascript", "JavaScript", /\.[cm]?js$/i, [
  "abstract",
  "protected",
  "interface",
]);
