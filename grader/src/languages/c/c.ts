import type { Language } from "../language.ts";
import type { Notation } from "../notation.ts";
import { advice } from "./advice.ts";
import { buildWithCompiler } from "./build.ts";
import { compiledShim } from "./compiled-shim.ts";
import { findCompiler } from "./compiler.ts";
import { linkUnits } from "./find.ts";
import { C_FILE, CPP_FILE, HEADER, scanUnit } from "./unit.ts";

const notation: Notation = {
  nothing: "NULL",
  booleans: ["false", "true"],
  quote: '"',
  entry: ": ",
  set: ["{", "}"],
  hasTuples: false,
  marksDecimals: true,
  constructs: "",
  constructorRule: "",
  throws: "throw",
};

const shared = {
  headers: HEADER,
  notation,
  advice,
  readErrors: { wrongInput: /scanf could not read|invalid_argument: sto/ },
  readsArguments: /\bargv\s*\[/,
  readsInput: /\b(?:scanf|gets|getchar|stdin|cin)\b/,
  writesFiles: /open\s*\(|\bo?fstream\s+\w/,
  joinProvided: (provided, own) => [...own, ...provided],
  importsIn: (file) => scanUnit(file).includes.map(({ name }) => name),
  namesDefinedIn: (file) => scanUnit(file).names,
  build: buildWithCompiler,
} satisfies Partial<Language>;

export const c: Language = {
  ...shared,
  id: "c",
  name: "C",
  extension: C_FILE,
  lacks: ["abstract", "protected", "interface"],
  link: (files) => linkUnits(files, c),
  requireToolchain: async () => compiledShim(await findCompiler("c")),
  parser: () => import("@ast-grep/lang-c"),
  grammar: async () => (await import("./grammar.ts")).grammarOf("c"),
};

export const cpp: Language = {
  ...shared,
  id: "cpp",
  name: "C++",
  extension: CPP_FILE,
  lacks: [],
  link: (files) => linkUnits(files, cpp),
  requireToolchain: async () => compiledShim(await findCompiler("cpp")),
  parser: () => import("@ast-grep/lang-cpp"),
  grammar: async () => (await import("./grammar.ts")).grammarOf("cpp"),
};
