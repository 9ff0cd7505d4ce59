import type { LanguageId } from "../base/languages.ts";
import { c, cpp } from "./c/c.ts";
import { java } from "./java/java.ts";
import type { Language } from "./language.ts";
import { javascript, typescript } from "./node/node.ts";
import { python } from "./python/python.ts";

const BY_ID: Record<LanguageId, Language> = { typescript, javascript, java, python, c, cpp };
export const LANGUAGES: Language[] = Object.values(BY_ID);

/** Whether the file is one of this language's sources or headers. */
export function isOf({ extension, headers }: Language, path: string): boolean {
  return extension.test(path) || headers?.test(path) === true;
}

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find((language) => isOf(language, path));
}
