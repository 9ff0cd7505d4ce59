// Reads a .calls file.
import { errorAt } from "../base/errors.ts";
import { parseStatement, parseValue } from "./expression.ts";
import { commonDirective, type ExpectedLine, parsePrintedLine } from "./transcript.ts";
import { isForm, partsOf, type Statement, type Value } from "./value.ts";

/** A line with >>>, and what the lines below it expect. */
export interface Call {
  line: number;
  statement: Statement;
  returns?: Value;
  /** The classes that the error may have; any, if there are none. */
  throws?: string[];
  prints?: ExpectedLine[];
  /** The numbers of the lines that say so. */
  expectedAt?: number[];
}

export interface CallsFile {
  /** Relative to the lab's fixtures, such as "hidden/ties.calls". */
  name: string;
  cases: Call[][];
  /** As in a transcript. */
  needs: string[];
  isGenerated?: boolean;
}

interface Line {
  number: number;
  text: string;
}

const PROMPT = /^(\s*)>>>/;
const CONTINUED = /^\s*\.\.\.(?=\s|$)/;
const MARK = /^\s*\{\{\s*(\w+)(.*?)\}\}\s*$/;

/** `file` is only for messages. */
export function parseCalls(text: string, name: string, file: string = name): CallsFile {
  const needs: string[] = [];
  const cases: Line[][][] = [[]];
  for (const [index, source] of text.split("\n").entries()) {
    const line = { number: index + 1, text: source };
    const current = cases.at(-1) as Line[][];
    const directive = commonDirective(source);
    const isPrinted = current.at(-1)?.some((above) => markIn(above) === "prints");
    if (directive) needs.push(...directive.needs);
    else if (!source.trim()) cases.push([]);
    else if (PROMPT.test(source)) current.push([line]);
    else if (/^\s*#/.test(source) && !isPrinted) continue;
    else if (current.length > 0) current.at(-1)?.push(line);
    else {
      const cause =
        "expected a call, which starts with >>>. An empty line ends a case, and a comment starts with #.";
      throw errorAt(file, line.number, cause);
    }
  }
  const parsed = cases
    .filter(({ length }) => length > 0)
    .map((calls) => calls.map((lines) => parseCall(lines, file)));
  if (parsed.length === 0)
    throw errorAt(file, 1, "there is no call here. Write one after >>>, with its value on the next line.");
  requireOwnVariables(parsed, file);
  return { name, cases: parsed, needs };
}

/** The functions, classes and variables of the student's that a case uses. Methods and fields go with their class. */
export function namesUsedBy(calls: Pick<Call, "statement">[]): string[] {
  const stored = new Set<string | undefined>();
  const names = new Set<string>();
  for (const { statement } of calls) {
    for (const part of partsOf(statement.expression).filter(isForm)) {
      if (part.kind === "call" || (part.kind === "variable" && !stored.has(part.text))) names.add(part.text);
      // In Maths.add(1, 2), the class may be absent.
      const [owner] = part.items;
      if (part.kind === "method" && isForm(owner) && owner.kind === "variable" && !stored.has(owner.text))
        names.add(part.text);
    }
    stored.add(statement.stores);
  }
  return [...names];
}

function parseCall([first, ...rest]: Line[], file: string): Call {
  const failAt =
    ({ number }: Line) =>
    (cause: string): never => {
      throw errorAt(file, number, cause);
    };
  const { number, text } = first as Line;
  const indentation = PROMPT.exec(text)?.[1] ?? "";
  const continued = rest.splice(
    0,
    countWhile(rest, (line) => CONTINUED.test(line.text)),
  );
  const source = [
    text.replace(PROMPT, ""),
    ...continued.map((line) => line.text.replace(CONTINUED, "")),
  ].join("\n");
  const call: Call = {
    line: number,
    statement: parseStatement(source, failAt(first as Line)),
    expectedAt: rest.map((line) => line.number),
  };

  const value = rest.splice(
    0,
    countWhile(rest, (line) => !markIn(line)),
  );
  if (value[0]) {
    if (call.statement.stores)
      failAt(value[0])(`a line with = has no value. To check it, add: >>> ${call.statement.stores}`);
    call.returns = parseValue(value.map((line) => line.text).join("\n"), failAt(value[0]));
  }
  for (const line of rest) {
    const [mark, fail] = [markIn(line), failAt(line)];
    if (mark === "throws") {
      if (value[0] || call.throws) fail("a call has either one value or one {{throws}}");
      call.throws = MARK.exec(line.text)?.[2]?.match(/[\w.]+/g) ?? [];
    } else if (mark === "prints" && !call.prints) {
      call.prints = [];
    } else if (call.prints) {
      const printed = line.text.startsWith(indentation) ? line.text.slice(indentation.length) : line.text;
      call.prints.push(parsePrintedLine(printed, line.number, fail));
    } else {
      fail(
        "below a call there can be its value or {{throws}}, and then {{prints}} with the lines that it prints",
      );
    }
  }
  return call;
}

function markIn({ text }: Line): string | undefined {
  return MARK.exec(text)?.[1]?.toLowerCase();
}

function countWhile(lines: Line[], holds: (line: Line) => boolean): number {
  const end = lines.findIndex((line) => !holds(line));
  return end === -1 ? lines.length : end;
}

/** A stray empty line would turn a case's variable into one that every student lacks. */
function requireOwnVariables(cases: Call[][], file: string): void {
  const stored = new Map<string | undefined, number>();
  for (const calls of cases) {
    const own = new Set<string | undefined>();
    for (const { line, statement } of calls) {
      for (const { kind, text } of partsOf(statement.expression).filter(isForm)) {
        if (kind !== "variable" || own.has(text) || !stored.has(text)) continue;
        const cause = `${text} was set in another case, at line ${stored.get(text)}. An empty line ends a case.`;
        throw errorAt(file, line, cause);
      }
      own.add(statement.stores);
      stored.set(statement.stores, line);
    }
  }
}

/** The same for cases that a stub with one answer would pass together. */
export function answerOf(calls: Call[]): string {
  return JSON.stringify([
    ...new Set(
      calls.map(({ returns, throws, prints }) =>
        JSON.stringify([returns, throws, prints?.map(({ source }) => source)]),
      ),
    ),
  ]);
}
