// Reads what gcc and clang say.
import { isOwn, type SourceFile } from "../../base/source-file.ts";
import type { Suspicion } from "../../dialogue/program.ts";
import type { CodeError } from "../language.ts";
import { placeAmong } from "./stage.ts";
import { codeOf, scanUnit } from "./unit.ts";

const DIAGNOSTIC = /^(.*?):(\d+):(?:\d+:)? +(?:fatal )?(error|warning|note|required from here):? ?(.*)$/;
const OF_THE_LINKER =
  /(?:^(.*?):(\d+):)?.*?((?:undefined reference to|multiple definition of) [`'].*?')|^ +"_?(.*)", referenced from|^(duplicate symbol '.*')/;

const MEANINGS: [warning: RegExp, meaning: string][] = [
  [/^(?:variable )?'(.+?)' (?:is|may be) (?:used )?uninitialized.*/, "$1 may be used before it has a value."],
  [
    /^format .*?type '(\w[\w ]*?) ?\*'.* has type '(?:int|char|double|float|long int|long|\1)'.*/,
    "scanf needs the address of a variable. Is an & missing?",
  ],
  [
    /^format .*?type 'float ?\*'.* has type 'double ?\*'.*/,
    "To read a double, scanf needs %lf. %f is for a float.",
  ],
  [
    /^format '(%.*?)' expects argument of type '(.*?)'.* has type '(.*?)'.*/,
    "$1 is for the type $2, but it is given $3.",
  ],
  [
    /^format specifies type '(.*?)'.* has type '(.*?)'.*/,
    "The format is for the type $1, but it is given $2.",
  ],
  [
    /^(?:format .* expects a matching|more '%' conversions).*/,
    "The format has more placeholders, such as %d, than there are values.",
  ],
  [
    /^(?:control reaches end|no return statement|non-void function does not return).*/,
    "A function can end without returning its value.",
  ],
  [
    /^(?:suggest parentheses around assignment|using the result of an assignment).*/,
    "A single = stores a value. To compare, write ==.",
  ],
  [
    /^(?:.*comparison (?:with|against a) string literal|comparison between two arrays|array comparison).*/,
    "== compares the addresses of two strings. To compare their text, use strcmp.",
  ],
  [
    /^(?:suggest braces around empty body|\w+ (?:statement|loop) has empty body).*/,
    "Remove the ; straight after the condition. With it, the if or loop has an empty body.",
  ],
  [
    /^(?:function returns address of local|address of (?:local variable|stack memory)).*/,
    "A local array is gone once its function has returned. Use malloc, or let the caller pass one in.",
  ],
];

export function errorsIn(output: string, files: SourceFile[]): CodeError[] {
  const errors: CodeError[] = [];
  // An error inside a template is reported in the library's header, with the student's line before or after it.
  let lastOwn: CodeError["place"];
  for (const line of output.split("\n")) {
    const [, path = "", number, level, message = ""] = DIAGNOSTIC.exec(line) ?? [];
    const place = placeAmong(files, path, Number(number));
    const last = errors.at(-1);
    if (level === "error") errors.push({ message, place: place ?? lastOwn });
    else if (level === "required from here") lastOwn = place;
    else if (level === "note" && last) last.place ??= place;
    const [, user = "", at, ...said] = level ? [] : (OF_THE_LINKER.exec(line) ?? []);
    const linking = said[1] ? `undefined reference to '${said[1]}'` : said.find(Boolean)?.replace("`", "'");
    if (linking) errors.push({ message: linking, place: placeAmong(files, user, Number(at)) });
  }
  return errors;
}

/** The warnings that nearly always mean a mistake, in a beginner's words. */
export function suspicionsIn(output: string, files: SourceFile[]): Suspicion[] {
  return output.split("\n").flatMap((line) => {
    const [, path = "", number, level, warning = ""] = DIAGNOSTIC.exec(line) ?? [];
    const place = placeAmong(files, path, Number(number));
    const [pattern, meaning] = MEANINGS.find(([one]) => one.test(warning)) ?? [];
    const isTheirs = files.some((file) => file.path === place?.file && isOwn(file));
    return level === "warning" && place && pattern && meaning && isTheirs
      ? { place, message: warning.replace(pattern, meaning) }
      : [];
  });
}

/** No compiler warns of this. */
export function missingSeedIn(files: SourceFile[]): Suspicion[] {
  const calls = (file: SourceFile, name: string): boolean => scanUnit(file).calls.has(name);
  const file = files.find((one) => isOwn(one) && calls(one, "rand"));
  if (!file || files.some((one) => calls(one, "srand"))) return [];
  const line =
    codeOf(file.text)
      .split("\n")
      .findIndex((code) => /\brand ?\(/.test(code)) + 1;
  const message = "rand gives the same numbers in every run, unless main first calls srand(time(NULL)).";
  return [{ place: { file: file.path, line }, message }];
}
