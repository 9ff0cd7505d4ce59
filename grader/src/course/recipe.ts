// Reads a check's `generate`: the pattern from which its inputs are made.
import * as z from "zod";
import { suggest } from "../base/errors.ts";

export interface Bounds {
  min: number;
  max: number;
}

export interface Count extends Bounds {
  /** The hole whose value is the count. */
  name?: string;
}

export type Pattern =
  | { kind: "literal"; text: string }
  /** Its bounds count in units of the last decimal. */
  | ({ kind: "number"; decimals: number } & Bounds)
  | { kind: "word" | "text"; isQuoted: boolean }
  | ({ kind: "list"; of: Pattern; isBracketed: boolean } & Count)
  | ({ kind: "repeat"; of: Pattern } & Count)
  /** With `of`, it gives a hole this name. Without, it repeats that hole's value. */
  | { kind: "named"; name: string; of?: Pattern }
  | { kind: "either" | "all"; parts: Pattern[] }
  | { kind: "line"; of: Pattern };

/** Each gives lines. There is a `call`, or else the other two. */
export interface Inputs {
  arguments?: Pattern;
  type?: Pattern;
  call?: Pattern;
}

export interface Recipe {
  /** The second, if any, is another way to earn the points. */
  ways: Inputs[];
  words: Record<string, string[]>;
  ignore: string[];
  cases?: number;
}

type Line = string | number | boolean | Group;
type Lines = Line | Line[];
/** @public The types of the settings name it. */
export interface Group {
  repeat?: string | number;
  either?: Lines[];
  type?: Lines;
  arguments?: Lines;
  call?: Lines;
}
type Fail = (path: PropertyKey[], cause: string) => never;

const MAX_REPEAT = 1000;
const MAX_CASES = 1000;
const USUAL_LIST: Bounds = { min: 0, max: 8 };
const HOLE = /\\\{\{|\{\{(.*?)\}\}(?!\})/g;
const RANGE = /^(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)$/;
const KINDS = ["integer", "number", "word", "text", "list of"];
const NOT_A_LINE =
  'write a line in quotes, as in "{{integer 1..9}}", or { repeat: 1..5, type: […] }, or { either: […] }';

const text = z.union([z.string(), z.number(), z.boolean()]);
const line: z.ZodType<Line> = z.union(
  [
    text,
    z.strictObject({
      repeat: z
        .union([z.string(), z.int()])
        .optional()
        .describe("How often: a range such as 1..5, or the name of an earlier hole"),
      get either() {
        return z.array(lines).min(1).optional().describe("One of these is taken");
      },
      get type() {
        return lines.optional();
      },
      get arguments() {
        return lines.optional();
      },
      get call() {
        return lines.optional();
      },
    }),
  ],
  NOT_A_LINE,
);
const lines: z.ZodType<Lines> = z.union([line, z.array(line)], NOT_A_LINE);
const inputs = {
  arguments: lines.optional().describe("The program's arguments, with holes such as {{integer 1..9}}"),
  type: lines.optional().describe("The lines to type"),
  call: lines.optional().describe("The calls to make, such as mix({{list of integer 0..9}}, [1])"),
};

export const recipeSchema = z.strictObject({
  ...inputs,
  or: z.strictObject(inputs).optional().describe("Another way to earn the points"),
  words: z
    .record(z.string(), z.union([text, z.array(text)]))
    .default({})
    .describe("Other ways to say the reference's words"),
  ignore: z
    .array(z.string().min(1))
    .default([])
    .describe("Clauses of the reference's output that contain one of these are not graded"),
  cases: z.int().min(1).max(MAX_CASES).optional().describe("How many cases to keep"),
});

export function readRecipe(
  { or, words, ignore, cases, ...first }: z.infer<typeof recipeSchema>,
  fail: Fail,
): Recipe {
  const ways = [inputsOf(first, [], fail), ...(or ? [inputsOf(or, ["or"], fail)] : [])];
  const listed = Object.entries(words).map(([word, others]) => [word, [others].flat().map(String)]);
  return { ways, words: Object.fromEntries(listed), ignore, cases };
}

function inputsOf(given: Pick<Group, keyof Inputs>, path: PropertyKey[], fail: Fail): Inputs {
  const keys = (["arguments", "type", "call"] as const).filter((key) => given[key] !== undefined);
  if (keys.length === 0) fail(path, 'say what the program is given, with "type", "arguments" or "call"');
  if (keys.length > 1 && keys.includes("call"))
    fail([...path, "call"], 'a call takes no "type" or "arguments"');
  const variables = [...JSON.stringify(given.call ?? "").matchAll(/(?:"|\\n)\s*(\w+)\s*=/g)].map(
    ([, name = ""]) => name,
  );
  const named = new Map<string, Pattern>();
  return Object.fromEntries(
    keys.map((key) => [
      key,
      new Reader(key, variables, named, fail).lines(given[key] as Lines, [...path, key]),
    ]),
  );
}

class Reader {
  constructor(
    private readonly key: keyof Inputs,
    /** Those that the calls set. */
    private readonly variables: string[],
    /** The holes with a name that are sure to have been filled in by now. */
    private readonly named: Map<string, Pattern>,
    private readonly fail: Fail,
  ) {}

  lines(given: Lines, path: PropertyKey[]): Pattern {
    if (Array.isArray(given))
      return { kind: "all", parts: given.map((one, index) => this.lines(one, [...path, index])) };
    if (typeof given === "object") return this.group(given, path);
    const sources = String(given).replace(/\n$/, "").split("\n");
    const kept =
      this.key === "call" ? sources.map((one) => one.replace(/^\s*>>>/, "").trim()).filter(Boolean) : sources;
    return { kind: "all", parts: kept.map((source) => ({ kind: "line", of: this.line(source, path) })) };
  }

  private group({ repeat, either, ...rest }: Group, path: PropertyKey[]): Pattern {
    const [key, another] = Object.keys(rest) as (keyof Inputs)[];
    if (another || !either === !key)
      this.fail(path, `a group has "${this.key}" or "either", and may have "repeat"`);
    const of: Pattern = key
      ? this.apart(rest[key] as Lines, [...path, key])
      : {
          kind: "either",
          parts: (either ?? []).map((one, index) => this.apart(one, [...path, "either", index])),
        };
    return repeat === undefined
      ? of
      : { kind: "repeat", of, ...this.count(String(repeat), [...path, "repeat"]) };
  }

  /** For lines that may be skipped, so that the names in them end with them. */
  private apart(given: Lines, path: PropertyKey[]): Pattern {
    return new Reader(this.key, this.variables, new Map(this.named), this.fail).lines(given, path);
  }

  private line(source: string, path: PropertyKey[]): Pattern {
    const parts: Pattern[] = [];
    let position = 0;
    for (const { 0: whole, 1: body, index } of source.matchAll(HOLE)) {
      parts.push({ kind: "literal", text: source.slice(position, index) + (body === undefined ? "{{" : "") });
      position = index + whole.length;
      const before = source.slice(0, index).replace(HOLE, "0");
      const isInText = /["']/.test(before.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, ""));
      const isValue =
        this.key === "call" &&
        !isInText &&
        /[(,[=:{]\s*$/.test(before) &&
        !/^\s*[(.]/.test(source.slice(position));
      if (body !== undefined) parts.push(this.hole(body, isValue, path));
    }
    if (source.includes("{{", position)) this.fail(path, "a hole has no closing }}. To type {{, write \\{{.");
    return { kind: "all", parts: [...parts, { kind: "literal", text: source.slice(position) }] };
  }

  /** `isValue` says that it stands for a value in a call. */
  private hole(body: string, isValue: boolean, path: PropertyKey[]): Pattern {
    if (this.named.has(body.trim())) return { kind: "named", name: body.trim() };
    const [, newName, definition] = /^\s*([a-z]\w*)\s*=([^|]+)$/i.exec(body) ?? [];
    if (newName && definition) {
      if (/^(?:integer|number|word|text|list)$/i.test(newName))
        this.fail(path, `"${newName}" is a kind of hole, so choose another name`);
      const of = this.hole(definition, isValue, path);
      this.named.set(newName, of);
      return { kind: "named", name: newName, of };
    }
    const [, items, first = "", others = ""] = /^\s*list of\s+((\S+)\s*(.*))$/i.exec(body) ?? [];
    if (items) {
      const hasLength = others !== "" && (/^\d+(?:\.\.\d+)?$/.test(first) || this.named.has(first));
      const bounds = hasLength ? this.count(first, path) : USUAL_LIST;
      return {
        kind: "list",
        of: this.hole(hasLength ? others : items, isValue, path),
        isBracketed: isValue,
        ...bounds,
      };
    }
    if (body.includes("|"))
      return {
        kind: "either",
        parts: body
          .split("|")
          .map((option) => ({ kind: "literal", text: isValue ? this.value(option) : option })),
      };
    const [, name = "", rest = ""] = /^\s*(\S*)\s*(.*?)\s*$/.exec(body) ?? [];
    const kind = name.toLowerCase();
    if ((kind === "word" || kind === "text") && !rest) return { kind, isQuoted: isValue };
    if (kind !== "integer" && kind !== "number")
      this.fail(path, `there is no hole {{${body}}}. ${suggest(name, [...KINDS, ...this.named.keys()])}`);
    const example = kind === "integer" ? "1..9" : "0.00..9.99";
    const ends =
      RANGE.exec(rest)?.slice(1) ??
      this.fail(path, `{{${body}}} needs its bounds, as in {{${kind} ${example}}}`);
    const decimals = Math.max(...ends.map((end) => end.split(".")[1]?.length ?? 0));
    if (decimals > 0 && kind === "integer")
      this.fail(path, `{{${body}}} has decimals. Write {{number ${rest}}}.`);
    const [min, max] = ends.map((end) => Math.round(Number(end) * 10 ** decimals)) as [number, number];
    if (min > max) this.fail(path, `in {{${body}}}, the smaller bound comes first`);
    if (!Number.isSafeInteger(max - min) || !Number.isSafeInteger(max) || !Number.isSafeInteger(min))
      this.fail(path, `{{${body}}} has more than 15 digits`);
    return { kind: "number", min, max, decimals };
  }

  /** In price({{tea|pie}}), the choices are strings. */
  private value(option: string): string {
    const bare = option.trim();
    const isWritten =
      /^(?:[-+.\d"'[({]|(?:true|false|null|none)$|\w+\(.*\)$)/i.test(bare) || this.variables.includes(bare);
    return isWritten ? bare : JSON.stringify(bare);
  }

  private count(source: string, path: PropertyKey[]): Count {
    const hole = this.named.get(source);
    if (hole?.kind === "number" && hole.decimals === 0 && hole.min >= 0)
      return { ...this.count(`${hole.min}..${hole.max}`, path), name: source };
    const [, first, last = first] = /^\s*(\d+)\s*(?:\.\.\s*(\d+)\s*)?$/.exec(source) ?? [];
    const [min, max] = [Number(first), Number(last)];
    if (!(min <= max))
      this.fail(
        path,
        `"${source}" is not a count. Write a number or a range, as in 3 or 1..5, or the n of an earlier {{n = integer 1..5}}`,
      );
    return max <= MAX_REPEAT
      ? { min, max }
      : this.fail(path, `nothing can repeat more than ${MAX_REPEAT} times`);
  }
}
