import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { UsageError } from "../../src/base/errors.ts";
import { parseTranscript } from "../../src/course/transcript.ts";

const SEEDED = { seed: 2024, numRuns: 500 };
const parse = (text) => parseTranscript(text, "case.txt");
const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 14 });

describe("parsing a transcript", () => {
  it("ends a step at each input, and at the end of input", () => {
    const { steps, needs } = parse(
      "{{# a remark}}\n{{needs one, two,}}\nHi\nName? [[ Ada ]]  \n[[]]\n{{End of Input}}\nBye",
    );
    expect(needs).toEqual(["one", "two"]);
    expect(
      steps.map(({ lines, next }) => [lines.map(({ number, source }) => [number, source]), next]),
    ).toEqual([
      [
        [
          [3, "Hi"],
          [4, "Name? "],
        ],
        { kind: "type", text: " Ada " },
      ],
      [[[5, ""]], { kind: "type", text: "" }],
      [[], { kind: "end of input" }],
      [[[7, "Bye"]], { kind: "finish" }],
    ]);
  });

  it("types any text as it stands", () => {
    fc.assert(
      fc.property(textOf("[", "]", "{", "}", "\\", "|", " ", "a", "é"), (text) => {
        expect(parse(`> [[${text}]]`).steps[0].next).toEqual({ kind: "type", text });
      }),
      SEEDED,
    );
  });

  it("reads any escaped text back as itself", () => {
    fc.assert(
      fc.property(textOf("[[", "]]", "{{", "}}", "[", "{", "\\", "|", "a"), (text) => {
        const escaped = text.replace(/(\\*)(\{\{|\[\[)/g, "$1$1\\$2");
        const [{ parts }] = parse(`>${escaped}`).steps[0].lines;
        expect(parts.map((part) => part.text).join("")).toBe(`>${text}`);
      }),
      SEEDED,
    );
  });

  it("accepts any file, or refuses it with one of its lines", () => {
    const pieces = [
      "[[",
      "]]",
      "{{",
      "}}",
      "\\",
      "|",
      "\n",
      "#",
      "text",
      "{{stop}}",
      "{{end of input}}",
      " ",
    ];
    fc.assert(
      fc.property(textOf(...pieces), (text) => {
        try {
          return ["finish", "stop"].includes(parse(text).steps.at(-1).next.kind);
        } catch (error) {
          const line = Number(/^case\.txt:(\d+): /.exec(error.message)?.[1]);
          return error instanceof UsageError && line >= 1 && line <= text.split("\n").length;
        }
      }),
      SEEDED,
    );
  });
});
