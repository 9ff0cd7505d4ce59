import type { Language } from "../language.ts";
import { buildPython } from "./build.ts";
import { findPythonPrograms } from "./find.ts";
import { findInterpreter } from "./interpreter.ts";

export const python: Language = {
  id: "python",
  name: "Python",
  extension: /\.py$/i,
  lacks: ["protected", "interface"],
  findPrograms: (files) => findPythonPrograms(files, python),
  requireToolchain: findInterpreter,
  build: buildPython,
  grammar: async () => (await import("./grammar.ts")).grammar,
};
