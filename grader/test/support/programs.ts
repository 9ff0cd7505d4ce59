import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { Dialogue } from "../../src/dialogue/dialogue.ts";
import { noSandbox } from "../../src/dialogue/sandbox/none.ts";
import { languageOf } from "../../src/languages/languages.ts";
import { leftovers } from "./leftovers.ts";

const JAVA_IMPORTS = ["io", "security", "time", "util", "util.concurrent"]
  .map((name) => `import java.${name}.*;`)
  .join(" ");

/** The files of a one-file program. Java code is the body of main, and keeps its line numbers. */
export function filesOf(language, code) {
  if (typeof code !== "string") return code;
  return {
    javascript: { "main.js": code },
    typescript: { "main.ts": code },
    python: { "main.py": code },
    c: { "main.c": code },
    cpp: { "main.cpp": code },
    java: {
      "Main.java": `${JAVA_IMPORTS} public class Main { public static void main(String[] args) throws Exception { ${code}\n} }`,
    },
  }[language];
}

/** Turns { language: { name: value } } into rows of [language, name, value]. */
export function rowsOf(table) {
  return Object.entries(table).flatMap(([language, cases]) =>
    Object.entries(cases).map(([name, value]) => [language, name, value]),
  );
}

/** Builds a program as the grader does. The first file is its entry. */
export async function build(languageId, code, limits = {}, { sandbox = noSandbox, functions = [] } = {}) {
  const files = Object.entries(filesOf(languageId, code)).map(([path, text]) => ({ path, text }));
  const language = languageOf(files[0].path);
  const allLimits = { ...DEFAULT_LIMITS, turnSeconds: 10, ...limits };
  const context = { enclosure: sandbox.openEnclosure(allLimits), limits: allLimits };
  leftovers.push(() => context.enclosure.close());
  const built = await language.build(
    { language, entry: files[0], files },
    { ...context, setup: { toolchains: {}, pythonPackages: {} }, functions, provided: [] },
  );
  if (!built.command) throw new Error(`It does not compile: ${built.message}`);
  return {
    ...built,
    ...context,
    readErrors: language.readErrors,
    terminal: false,
    data: { folder: ".", own: [], course: [], hidden: [] },
  };
}

/** Runs the program, typing each input once it waits, and returns the turns. */
export async function talk(program, inputs = [], seed = 1) {
  const dialogue = new Dialogue(program, { seed });
  try {
    await dialogue.settle();
    for (const input of inputs) {
      dialogue.send([input]);
      await dialogue.settle();
    }
    return dialogue.turns;
  } finally {
    await dialogue.close();
  }
}

/** What each turn printed, or how it broke down. */
export function textsOf(turns) {
  return turns.map(({ text, state, crash }) =>
    ["asking", "listening", "finished"].includes(state) ? text : `${state} ${crash?.message ?? ""}`,
  );
}
