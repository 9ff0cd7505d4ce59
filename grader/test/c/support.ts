import { once } from "../../src/base/collections.ts";
import { build, talk } from "../support/programs.ts";

const HEADERS = {
  c: "assert.h conio.h math.h stdbool.h stdio.h stdlib.h string.h termios.h time.h unistd.h windows.h",
  cpp: "chrono cstdio iostream random string thread vector",
};

/**
 * Takes { name: code }, and returns a function that gives the turns of one case's own run, with `line`, the line of its code.
 * In the code, ITSELF is the function that holds it.
 * Compiling is most of the cost, so the cases share a program, which is first told which to play.
 */
export function playerOf(language, cases, { limits, options } = {}) {
  const names = Object.keys(cases);
  const lines = [
    ...HEADERS[language].split(" ").map((name) => `#include <${name}>`),
    ...names.map(
      (name, index) =>
        `void case${index}(void) { ${cases[name].replaceAll("\n", " ").replace("ITSELF", `case${index}`)} }`,
    ),
    `int main(void) { int chosen = getchar() - 'A'; getchar(); ${names.map((_, index) => `if (chosen == ${index}) case${index}();`).join(" ")} }`,
  ];
  const program = once(() => build(language, lines.join("\n"), limits, options));
  const play = async (name, inputs = [], seed = 1) => {
    const index = names.indexOf(name);
    const turns = (await talk(await program(), [play.keyOf(name), ...inputs], seed)).slice(1);
    return Object.assign(turns, { line: lines.length - names.length + index });
  };
  return Object.assign(play, { program, keyOf: (name) => String.fromCharCode(65 + names.indexOf(name)) });
}
