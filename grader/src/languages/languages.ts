import { java } from "./java/java.ts";
import type { Language } from "./language.ts";
import { javascript, typescript } from "./node/node.ts";
import { python } from "./python/python.ts";

export const LANGUAGES: Language[] = [typescript, javascript, java, python];

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find((language) => language.extension.test(path));
}
