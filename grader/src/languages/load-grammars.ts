import { registerDynamicLanguage } from "@ast-grep/napi";
import { LANGUAGES } from "./languages.ts";

// ast-grep takes one registration per process, so all the parsers that it lacks are loaded together.
// This throws on a system for which they are not built, such as Windows on ARM.
const parsers = await Promise.all(
  LANGUAGES.map(async ({ id, parser }) => (parser ? [[id, (await parser()).default]] : [])),
);
registerDynamicLanguage(Object.fromEntries(parsers.flat()));
