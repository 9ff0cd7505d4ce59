// Takes the place of the npm package readline-sync, as far as beginners use it.
import { readLine } from "./read-line.ts";

interface Options {
  prompt?: string;
  hideEchoBack?: boolean;
  mask?: string;
  defaultInput?: string;
  keepWhitespace?: boolean;
  caseSensitive?: boolean;
  limit?: Limit | Limit[];
  limitMessage?: string;
}
type Limit = string | number | RegExp | ((input: string) => boolean);

const defaults: Options = { prompt: "> ", mask: "*", limitMessage: "Input another, please." };

function question(query: string = "", given?: Options): string {
  const options = { ...defaults, ...given };
  for (;;) {
    const line = readLine(query, options.hideEchoBack ? options.mask : undefined);
    if (line === null) return "";
    const answer = (options.keepWhitespace ? line : line.trim()) || (options.defaultInput ?? "");
    const limits = [options.limit ?? []].flat();
    if (limits.length === 0 || limits.some((limit) => meets(answer, limit, options))) return answer;
    console.log(options.limitMessage);
  }
}

function meets(answer: string, limit: Limit, { caseSensitive }: Options): boolean {
  if (typeof limit === "function") return limit(answer);
  if (limit instanceof RegExp) return limit.test(answer);
  return caseSensitive ? answer === String(limit) : answer.toLowerCase() === String(limit).toLowerCase();
}

function numberQuestion(parse: (text: string) => number): (query?: string, options?: Options) => number {
  const limit = (input: string): boolean => !Number.isNaN(parse(input));
  return (query, options) =>
    parse(question(query, { limitMessage: "Input valid number, please.", ...options, limit }));
}

/** Reads, without prompting again, until one of the keys is typed. Returns it in lower case. */
function oneOf(keys: string[], query: string): string {
  for (let line = readLine(query); line !== null; line = readLine("")) {
    const key = [...line.toLowerCase()].find((typed) => keys.includes(typed));
    if (key) return key;
  }
  return "";
}

function keyInSelect(
  items: string[],
  query: string = "Choose one from list",
  { cancel = true }: { cancel?: boolean | string } = {},
): number {
  const keys = items.map((_, index) => (index + 1).toString(36));
  const rows = items.map((item, index) => `[${keys[index]}] ${item}`);
  if (cancel) rows.push(`[0] ${cancel === true ? "CANCEL" : cancel}`);
  const allowed = cancel ? [...keys, "0"] : keys;
  return keys.indexOf(oneOf(allowed, `\n${rows.join("\n")}\n\n${query} [${allowed.join(", ")}]: `));
}

const prompt = (options?: Options): string => question(options?.prompt ?? defaults.prompt, options);

module.exports = {
  question,
  prompt,
  questionInt: numberQuestion((text) => Number.parseInt(text, 10)),
  questionFloat: numberQuestion(Number.parseFloat),
  keyIn: (query?: string, options?: Options): string => question(query, { ...options, limit: [] }).charAt(0),
  keyInYN: (query: string = ""): boolean => /^y/i.test(question(`${query} [y/n]: `)),
  keyInYNStrict: (query: string = ""): boolean => oneOf(["y", "n"], `${query} [y/n]: `) === "y",
  keyInSelect,
  keyInPause: (query: string = "Continue..."): void => void question(`${query} (Hit any key)`),
  setDefaultOptions: (options: Options): Options => Object.assign(defaults, options),
  promptLoop(isDone: (input: string) => boolean, options?: Options): void {
    while (!isDone(prompt(options)));
  },
};
