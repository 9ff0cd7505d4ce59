import { once } from "../../src/base/collections.ts";
import { build, talk } from "../support/programs.ts";

/**
 * Takes { language: { name: code } }, and returns a function that gives the turns of one case's own run.
 * `endings` has the code that follows each case of a language.
 * Compiling is most of a Java run's cost, so its cases share a program, which is first told which to play.
 */
export function playerOf(table, endings = {}) {
  const codeOf = (language, name) => `${table[language][name]}\n${endings[language] ?? ""}`;
  const names = Object.keys(table.java);
  const java = once(() => {
    const cases = names.map((name, index) => `case ${index} -> { ${codeOf("java", name)} }`);
    // Reading single bytes leaves no reader or buffer in the way of the case's own.
    const choice = "int choice = System.in.read() - 'a'; System.in.read();";
    return build("java", `${choice} switch (choice) { ${cases.join("\n")} default -> throw new Error(); }`);
  });
  return async (language, name, inputs = []) => {
    if (language !== "java") return talk(await build(language, codeOf(language, name)), inputs);
    const letter = String.fromCharCode("a".charCodeAt(0) + names.indexOf(name));
    return (await talk(await java(), [letter, ...inputs])).slice(1);
  };
}
