import type { Language, LanguageId } from "../language.ts";
import { buildWithEsbuild } from "./build.ts";
import { findNodePrograms } from "./find.ts";

function nodeLanguage(id: LanguageId, name: string, extension: RegExp, lacks: Language["lacks"]): Language {
  const language: Language = {
    id,
    name,
    extension,
    lacks,
    findPrograms: (files) => findNodePrograms(files, language),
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
