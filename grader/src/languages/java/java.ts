import type { Language } from "../language.ts";
import { advice } from "./advice.ts";
import { buildWithJavac } from "./build.ts";
import { joinProvidedJava, linkJava } from "./find.ts";
import { findJdk } from "./jdk.ts";
import { importsInJava, namesDefinedInJava } from "./unit.ts";

export const java: Language = {
  id: "java",
  name: "Java",
  extension: /\.java$/i,
  lacks: [],
  notation: {
    nothing: "null",
    booleans: ["false", "true"],
    quote: '"',
    entry: "=",
    set: ["Set.of(", ")"],
    hasTuples: false,
    marksDecimals: true,
    constructs: "new ",
    constructorRule: "A constructor has the name of its class, and no return type, not even void.",
    throws: "throw",
  },
  advice,
  readErrors: { noInput: /EOF|NoSuchElement/, wrongInput: /InputMismatch|NumberFormat/ },
  readsArguments: /\barg[sv]\s*(?:\[\s*\d|\.length)/,
  readsInput: /System\.(?:in|console)\b/,
  writesFiles: /Writer|Files\.write|OutputStream|PrintStream\(/,
  link: (files) => linkJava(files, java),
  joinProvided: joinProvidedJava,
  importsIn: importsInJava,
  namesDefinedIn: namesDefinedInJava,
  requireToolchain: findJdk,
  build: buildWithJavac,
  parser: () => import("@ast-grep/lang-java"),
  grammar: async () => (await import("./grammar.ts")).grammar,
};
