import { errorAt, suggest } from "../base/errors.ts";

const HOLE_KINDS = ["integer", "number", "word", "text", "lines"] as const;
export type HoleKind = (typeof HOLE_KINDS)[number];

export type Part =
  { kind: "literal"; text: string } | { kind: "choice"; options: string[] } | { kind: HoleKind };

export interface ExpectedLine {
  number: number;
  /** The line as the file has it, without what is typed. */
  source: string;
  parts: Part[];
  /** Any line will do in its place, or none. */
  isFree?: boolean;
}

/** What the program prints, and what the user then does. */
export interface Step {
  lines: ExpectedLine[];
  next: { kind: "type"; text: string } | { kind: "end of input" | "stop" | "finish" };
}

export interface Transcript {
  /** Relative to the lab's fixtures, such as "hidden/ties.txt". */
  name: string;
  steps: Step[];
  /** Checks that already charge for the mistakes which this transcript may run into. */
  needs: string[];
}

const MARK = /(\\*)(\{\{|\[\[)/g;
const HOLE_BODY = /((?:\\.|[^\\])*?)\}\}/y;
const DIRECTIVE = /^\s*\{\{\s*(#(?!\|).*|needs [^|]+?|end of input|stop)\s*\}\}\s*$/i;

/** `file` is only for messages. */
export function parseTranscript(text: string, name: string, file: string = name): Transcript {
  const transcript: Transcript = { name, steps: [], needs: [] };
  let lines: ExpectedLine[] = [];
  const endStep = (next: Step["next"]): void => {
    transcript.steps.push({ lines, next });
    lines = [];
  };
  const has = (kind: string): boolean => transcript.steps.some(({ next }) => next.kind === kind);

  for (const [index, source] of text.split("\n").entries()) {
    const fail = (cause: string): never => {
      throw errorAt(file, index + 1, cause);
    };
    const directive = DIRECTIVE.exec(source)?.[1]?.toLowerCase();
    if (directive?.startsWith("#")) continue;
    if (directive?.startsWith("needs ")) {
      transcript.needs.push(...(directive.match(/[^\s,]+/g) ?? []).slice(1));
    } else if (has("stop")) {
      if (source.trim()) fail("nothing may follow {{stop}}");
    } else if (directive === "stop" || directive === "end of input") {
      if (directive === "end of input" && has(directive)) fail("the input has already ended");
      endStep({ kind: directive });
    } else {
      const { typed, ...line } = parseLine(source, fail);
      lines.push({ number: index + 1, ...line });
      if (typed !== undefined && has("end of input")) fail("nothing can be typed after {{end of input}}");
      if (typed !== undefined) endStep({ kind: "type", text: typed });
    }
  }
  if (transcript.steps.length === 0 && lines.every((line) => !line.source.trim())) {
    throw errorAt(
      file,
      1,
      "the transcript is empty. Write what the terminal shows, with [[…]] around input.",
    );
  }
  if (!has("stop")) endStep({ kind: "finish" });
  return transcript;
}

function parseLine(
  source: string,
  fail: (cause: string) => never,
): { source: string; parts: Part[]; typed?: string } {
  const parts: Part[] = [];
  let position = 0;
  for (;;) {
    MARK.lastIndex = position;
    const match = MARK.exec(source);
    if (!match) return { source, parts: [...parts, { kind: "literal", text: source.slice(position) }] };

    const [whole, backslashes = "", mark] = match;
    const isEscaped = backslashes.length % 2 === 1;
    const before = source.slice(position, match.index) + "\\".repeat(backslashes.length >> 1);
    parts.push({ kind: "literal", text: isEscaped ? before + mark : before });
    position = match.index + whole.length;
    if (isEscaped) continue;

    if (mark === "[[") {
      const rest = source.slice(position).trimEnd();
      if (!rest.endsWith("]]"))
        fail("input must end its line with ]]. If the program prints [[, write \\[[.");
      return { source: source.slice(0, position - 2), parts, typed: rest.slice(0, -2) };
    }
    HOLE_BODY.lastIndex = position;
    const body =
      HOLE_BODY.exec(source) ?? fail("a hole has no closing }}. If the program prints {{, write \\{{.");
    parts.push(parseHole(body[1] ?? "", fail));
    position += body[0].length;
  }
}

function parseHole(body: string, fail: (cause: string) => never): Part {
  const options = [...`${body}|`.matchAll(/((?:\\.|[^\\|])*)\|/g)].map(([, option = ""]) =>
    option.replace(/\\(.)/g, "$1"),
  );
  if (options.length > 1) return { kind: "choice", options };
  if (DIRECTIVE.test(`{{${body}}}`)) fail(`{{${body}}} must have a line to itself`);
  const kind = HOLE_KINDS.find((name) => name === body.trim().toLowerCase());
  return kind ? { kind } : fail(`there is no hole {{${body}}}. ${suggest(body.trim(), [...HOLE_KINDS])}`);
}
