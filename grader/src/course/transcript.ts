import { posix } from "node:path";
import { errorAt, suggest } from "../base/errors.ts";
import { printable } from "../base/text.ts";
import { type Fact, parseFact } from "./fact.ts";

const HOLE_KINDS = ["integer", "number", "word", "text", "lines"] as const;
export type HoleKind = (typeof HOLE_KINDS)[number];

const HOLE_NAMES: Record<HoleKind, string> = {
  integer: "number",
  number: "number",
  word: "word",
  text: "any text",
  lines: "any lines",
};
const MAX_OPTIONS_SHOWN = 4;

export type Part =
  { kind: "literal"; text: string; fact?: Fact } | { kind: "choice"; options: string[] } | { kind: HoleKind };

export interface ExpectedLine {
  /** 0 if the file has no such line. */
  number: number;
  /** The line as the file has it, without what is typed, and with the sample's text for each fact. */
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

/** What a file must hold when the program has ended. */
export interface ExpectedFile {
  path: string;
  lines: ExpectedLine[];
}

export interface Transcript {
  /** Relative to the lab's fixtures, such as "hidden/ties.txt". */
  name: string;
  arguments: string[];
  steps: Step[];
  /** The input ends straight after its last text, as a file with no final line end does. */
  lacksLastEnter?: boolean;
  exitStatus?: number;
  files: ExpectedFile[];
  /** Checks that already charge for the mistakes which this transcript may run into. */
  needs: string[];
  /** No file has it: `generate` has made it. */
  isGenerated?: boolean;
}

type Fail = (cause: string) => never;

const MARK = /(\\*)(\{\{|\[\[)/g;
const HOLE_BODY = /((?:\\.|[^\\])*?)\}\}/y;
const COMMON_DIRECTIVE = /^\s*\{\{\s*(?:#(?!\|).*|needs ([^|]+?))\s*\}\}\s*$/i;
/** With a bare | in it, such a line is a hole: {{exit now|quit}}. */
const DIRECTIVE =
  /^\s*\{\{\s*(?:(end of input(?:,? without enter)?|stop)\s*|(arguments|exit|file)(\s(?:[^|"]|"(?:\\.|[^"\\])*")*|\s[^|]*|))\}\}\s*$/i;
const ARGUMENT = /\s*((?:"(?:\\.|[^"\\])*"|(?<!\S)'[^']*'|[^\s"])+)/y;

/** A remark or {{needs}}, which every kind of fixture may have. */
export function commonDirective(source: string): { needs: string[] } | undefined {
  const match = COMMON_DIRECTIVE.exec(source);
  return match ? { needs: match[1]?.toLowerCase().match(/[^\s,]+/g) ?? [] } : undefined;
}

/** `file` is only for messages. */
export function parseTranscript(text: string, name: string, file: string = name): Transcript {
  const transcript: Transcript = { name, arguments: [], steps: [], files: [], needs: [] };
  let printed: ExpectedLine[] = [];
  /** Where the next line goes, once the dialogue is over: to a file, or after {{exit}} nowhere. */
  let after: { lines?: ExpectedLine[] } | undefined;
  const endStep = (next: Step["next"]): void => {
    transcript.steps.push({ lines: printed, next });
    printed = [];
  };
  const has = (kind: string): boolean => transcript.steps.at(-1)?.next.kind === kind;
  const isBlank = (): boolean =>
    transcript.steps.length === 0 && printed.every((line) => !line.source.trim());

  for (const [index, source] of text.split("\n").entries()) {
    const number = index + 1;
    const fail: Fail = (cause) => {
      throw errorAt(file, number, cause);
    };
    const common = commonDirective(source);
    const [, bare, named, rest = ""] = DIRECTIVE.exec(source) ?? [];
    const directive = (bare ?? named)?.toLowerCase();

    if (common) {
      transcript.needs.push(...common.needs);
    } else if (has("stop")) {
      if (source.trim()) fail("nothing may follow {{stop}}");
    } else if (directive === "arguments") {
      if (!isBlank() || after || transcript.arguments.length > 0)
        fail("{{arguments …}} comes first, and only once");
      transcript.arguments = argumentsIn(rest, fail);
      printed = [];
    } else if (directive === "exit" || directive === "file") {
      // The line above has ended.
      (after ? after.lines : printed)?.push({ number: 0, source: "", parts: [] });
      after = directive === "exit" ? addExit(transcript, rest, fail) : addFile(transcript, rest, fail);
    } else if (after) {
      if (directive || (!after.lines && source.trim()))
        fail("only {{file …}} and {{exit …}} come after the dialogue");
      after.lines?.push(parsePrintedLine(source, number, fail));
    } else if (directive === "stop") {
      endStep({ kind: directive });
    } else if (directive) {
      if (has("end of input")) fail("the input has already ended");
      if (directive.endsWith("enter")) {
        if (typedIn(transcript.steps).at(-1) === "" || !has("type"))
          fail("type some text above {{end of input without Enter}}");
        transcript.lacksLastEnter = true;
      }
      endStep({ kind: "end of input" });
    } else {
      const { typed, ...line } = parseLine(source, fail, { takesInput: true });
      printed.push({ number, ...line });
      if (typed !== undefined && has("end of input")) fail("nothing can be typed after {{end of input}}");
      if (typed !== undefined) endStep({ kind: "type", text: typed });
    }
  }

  if (isBlank() && !after && transcript.arguments.length === 0)
    throw errorAt(
      file,
      1,
      "the transcript is empty. Write what the terminal shows, with [[…]] around input.",
    );
  if (!has("stop")) endStep({ kind: "finish" });
  return transcript;
}

/** The steps of the dialogue, and then each file as if it were printed. */
export function sectionsOf({ steps, files }: Transcript): Step[] {
  return [...steps, ...files.map(({ lines }): Step => ({ lines, next: { kind: "finish" } }))];
}

export function hasFacts(lines: ExpectedLine[]): boolean {
  return lines.some(({ parts }) => parts.some((part) => part.kind === "literal" && part.fact));
}

export function typedIn(steps: Step[]): string[] {
  return steps.flatMap(({ next }) => (next.kind === "type" ? [next.text] : []));
}

/** A line of a file, or one that a function prints. Nothing is typed there, so [[ is text. */
export function parsePrintedLine(source: string, number: number, fail: Fail): ExpectedLine {
  return { number, ...parseLine(source, fail, { takesInput: false }) };
}

export function argumentsIn(text: string, fail: Fail): string[] {
  if (/(?:^|\s)[“„‘]/.test(text))
    fail('an argument starts with a curly quote. Write " around one that has spaces.');
  const words: string[] = [];
  for (ARGUMENT.lastIndex = 0; ARGUMENT.lastIndex < text.trimEnd().length; ) {
    const word =
      ARGUMENT.exec(text)?.[1] ?? fail('an argument has no closing ". Inside quotes, write \\" for a quote.');
    words.push(
      word.replace(
        /"((?:\\.|[^"\\])*)"|^'([^']*)'/g,
        (_, double?: string, single?: string) => single ?? double?.replace(/\\(["\\])/g, "$1") ?? "",
      ),
    );
  }
  return words;
}

function addExit(transcript: Transcript, text: string, fail: Fail): object {
  if (!/^\s*\d+\s*$/.test(text) || Number(text) > 255)
    fail("write an exit status from 0 to 255, as in {{exit 1}}");
  if (transcript.exitStatus !== undefined) fail("there is already an {{exit …}}");
  transcript.exitStatus = Number(text);
  return {};
}

function addFile({ files }: Transcript, text: string, fail: Fail): ExpectedFile {
  const path = posix.normalize(
    text
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .replaceAll("\\", "/"),
  );
  if (/^(?:\.\.?(?:\/|$)|\/|[a-z]:)/i.test(path))
    fail("name a file in the program's working folder, as in {{file receipt.txt}}");
  if (files.some((other) => other.path.toLowerCase() === path.toLowerCase()))
    fail(`there is already a {{file ${path}}}`);
  files.push({ path, lines: [] });
  return files.at(-1) as ExpectedFile;
}

function parseLine(
  source: string,
  fail: Fail,
  { takesInput }: { takesInput: boolean },
): { source: string; parts: Part[]; typed?: string } {
  const parts: Part[] = [];
  let position = 0;
  /** The source up to `shownUpTo`, without the marks of facts. */
  let [shown, shownUpTo] = ["", 0];
  for (;;) {
    MARK.lastIndex = position;
    const match = MARK.exec(source);
    if (!match)
      return {
        source: shown + source.slice(shownUpTo),
        parts: [...parts, { kind: "literal", text: source.slice(position) }],
      };

    const [whole, backslashes = "", mark] = match;
    const isEscaped = backslashes.length % 2 === 1 || (mark === "[[" && !takesInput);
    const before = source.slice(position, match.index) + "\\".repeat(backslashes.length >> 1);
    parts.push({ kind: "literal", text: isEscaped ? before + mark : before });
    position = match.index + whole.length;
    if (isEscaped) continue;

    if (mark === "[[") {
      const rest = source.slice(position).trimEnd();
      if (!rest.endsWith("]]"))
        fail("input must end its line with ]]. If the program prints [[, write \\[[.");
      return { source: shown + source.slice(shownUpTo, position - 2), parts, typed: rest.slice(0, -2) };
    }
    HOLE_BODY.lastIndex = position;
    const body =
      HOLE_BODY.exec(source) ?? fail("a hole has no closing }}. If the program prints {{, write \\{{.");
    const hole = parseHole(body[1] ?? "", fail);
    parts.push(hole);
    if (hole.kind === "literal")
      [shown, shownUpTo] = [
        shown + source.slice(shownUpTo, position - 2) + hole.text,
        position + body[0].length,
      ];
    position += body[0].length;
  }
}

function parseHole(body: string, fail: Fail): Part {
  const options = [...`${body}|`.matchAll(/((?:\\.|[^\\|])*)\|/g)].map(([, option = ""]) =>
    option.replace(/\\(.)/g, "$1"),
  );
  // {{=|==}} is a choice between signs.
  if (/^\s*=(?:\s+[^\s|]|\s*$|["\p{L}\d.-][^|]*$)/u.test(body)) {
    const fact = parseFact(options.with(0, (options[0] ?? "").replace("=", "")), fail);
    return { kind: "literal", text: fact.text, fact };
  }
  if (options.length > 1) return { kind: "choice", options };
  if ([DIRECTIVE, COMMON_DIRECTIVE].some((pattern) => pattern.test(`{{${body}}}`)))
    fail(`{{${body}}} must have a line to itself`);
  const kind = HOLE_KINDS.find((name) => name === body.trim().toLowerCase());
  return kind ? { kind } : fail(`there is no hole {{${body}}}. ${suggest(body.trim(), [...HOLE_KINDS])}`);
}

export function marksFacts(transcript: Transcript): boolean {
  return sectionsOf(transcript).some(({ lines }) => hasFacts(lines));
}

/** A line as a student is shown it: what may vary is named in plain words, as in "Total: ‹number›". */
export function shownLine({ parts }: ExpectedLine): string {
  return printable(parts.map(shownPart).join(""));
}

function shownPart(part: Part): string {
  if (part.kind === "literal") return part.text;
  if (part.kind !== "choice") return `‹${HOLE_NAMES[part.kind]}›`;
  const options = part.options.map((option) => option || "nothing");
  return `‹${[...options.slice(0, MAX_OPTIONS_SHOWN), ...(options.length > MAX_OPTIONS_SHOWN ? ["…"] : [])].join(" or ")}›`;
}
