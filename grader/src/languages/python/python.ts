import type { Language } from "../language.ts";
import { advice } from "./advice.ts";
import { buildPython } from "./build.ts";
import { importsInPython, joinProvidedPython, linkPython, namesDefinedInPython } from "./find.ts";
import { findInterpreter } from "./interpreter.ts";

export const python: Language = {
  id: "python",
  name: "Python",
  extension: /\.py$/i,
  lacks: ["protected", "interface"],
  notation: {
    nothing: "None",
    booleans: ["False", "True"],
    quote: "'",
    entry: ": ",
    set: ["{", "}"],
    hasTuples: true,
    marksDecimals: true,
    constructs: "",
    constructorRule: "A constructor is named __init__, with two underscores on each side.",
    throws: "raise",
  },
  advice,
  readErrors: { noInput: /EOF/, wrongInput: /ValueError/ },
  readsArguments: /\b(?:sys\.argv|argparse)\b/,
  readsInput: /\binput\(|stdin|getpass/,
  writesFiles: /open\(|write_(?:text|bytes)/,
  link: (files) => linkPython(files, python),
  joinProvided: joinProvidedPython,
  importsIn: importsInPython,
  namesDefinedIn: namesDefinedInPython,
  requireToolchain: findInterpreter,
  build: buildPython,
  parser: () => import("@ast-grep/lang-python"),
  grammar: async () => (await import("./grammar.ts")).grammar,
};
