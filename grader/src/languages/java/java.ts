import type { Language } from "../language.ts";
import { buildWithJavac } from "./build.ts";
import { findJavaPrograms } from "./find.ts";
import { findJdk } from "./jdk.ts";

export const java: Language = {
  id: "java",
  name: "Java",
  extension: /\.java$/i,
  lacks: [],
  findPrograms: (files) => findJavaPrograms(files, java),
  requireToolchain: findJdk,
  build: buildWithJavac,
  grammar: async () => (await import("./grammar.ts")).grammar,
};
