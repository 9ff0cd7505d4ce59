// Arguments, exit statuses, the files that a run reads and writes, and stderr.
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseTranscript } from "../../src/course/transcript.ts";
import { failed } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { check, judgeMadeUp, madeUpCourse } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const parse = (text) => parseTranscript(text, "a.txt");

describe("parsing", () => {
  it("reads arguments, the status and files", () => {
    const transcript = parse(
      String.raw`{{arguments a.txt "two words" "" it's 'b c' "\"|" C:\dir}}` +
        "\nHi\n{{FILE out/a b.txt}}\n[[1]] {{word}}\n{{exit 3}}\n\n{{file b}}",
    );
    expect(transcript).toMatchObject({
      arguments: ["a.txt", "two words", "", "it's", "b c", '"|', "C:\\dir"],
      exitStatus: 3,
      files: [{ path: "out/a b.txt" }, { path: "b", lines: [] }],
    });
    expect(transcript.files[0].lines[0].source).toBe("[[1]] {{word}}");
  });

  it("keeps the meaning of holes that start with the same words", () => {
    const { steps, files } = parse("{{exit now|quit}}\n{{file saved|saved}}\n{{arguments missing|usage}}");
    expect([steps[0].lines.map(({ parts }) => parts[1].kind), files]).toEqual([
      ["choice", "choice", "choice"],
      [],
    ]);
  });

  it.each([
    ["Hi\n{{arguments a}}", "2: {{arguments …}} comes first"],
    ['{{arguments "a}}', "1: an argument has no closing"],
    ["{{arguments “a b”}}", "1: an argument starts with a curly quote"],
    ["{{exit one}}", "1: write an exit status"],
    ["{{exit 1}}\n{{exit 2}}", "2: there is already"],
    ["{{exit 1}}\nBye", "2: only {{file …}} and {{exit …}}"],
    ["{{file ../a}}", "1: name a file in the program's working folder"],
    ["{{file}}", "1: name a file"],
    ["{{file a}}\n{{file A}}", "2: there is already"],
    ["Bye {{exit 1}}", "1: {{exit 1}} must have a line to itself"],
  ])("refuses %j", (text, message) => expect(() => parse(text)).toThrow(`a.txt:${message}`));
});

const COPIERS = {
  python: {
    "app/main.py": `import sys, os
print("debug", file=sys.stderr)
text = open(sys.argv[1]).read() + open(os.path.join(os.path.dirname(__file__), "Own.TXT")).read()
open("Out.txt", "w", newline="\\r\\n").write(text + sys.argv[2])
sys.exit(3)`,
  },
  javascript: {
    "app/main.js": `const fs = require("fs"); console.error("debug");
fs.writeFileSync("Out.txt", fs.readFileSync(process.argv[2], "utf8") + fs.readFileSync(__dirname + "/Own.TXT", "utf8") + process.argv[3]);
process.exitCode = 3;`,
  },
  java: {
    "app/Main.java": `import java.nio.file.*; class Main { public static void main(String[] args) throws Exception {
System.err.println("debug");
Files.writeString(Path.of("Out.txt"), Files.readString(Path.of(args[0])) + Files.readString(Path.of("Own.TXT")) + args[1]);
System.exit(3); } }`,
  },
};
const COPYING = '{{arguments in/a.txt "é z"}}\n{{exit 3}}\n{{file out.txt}}\ncourse\nown\né z\n';
const copyingCourse = () =>
  madeUpCourse({
    lab: {
      files: "data",
      checks: [
        check("quiet", { transcripts: ["a.txt"], ignoreStderr: true, strictness: "exact" }),
        check("loud", { transcripts: ["a.txt"] }),
      ],
    },
    fixtures: { "a.txt": COPYING, "Data/in/a.txt": "course\n" },
  });

for (const [language, files] of Object.entries(COPIERS)) {
  const levels =
    language === "javascript" ? [["none"], ["bubblewrap", "bubblewrap"], ["user", "root"]] : [["none"]];
  for (const [level, ...needs] of levels) {
    itWith(language, ...needs)(
      `${language} gets arguments and files, with the sandbox ${level}`,
      async () => {
        const submission = folderWith({ ...files, "own.txt": "own\n", "app/in/a.txt": "stale\n" });
        const { lab, stdout } = await gradeIn(copyingCourse(), [
          "--submission",
          submission,
          "--sandbox",
          level,
        ]);
        expect(failed(lab), stdout).toEqual(["loud"]);
        expect(stdout).toContain('Arguments: in/a.txt "é z"');
      },
    );
  }
}

const WRITE = 'const { writeFileSync: write, symlinkSync: link, linkSync } = require("fs");';

it.each([
  ["the wrong status", "process.exit(0)", "{{exit 1}}", "exit status 0, but should end with 1"],
  ["a crash in place of a status", "null.a", "{{exit 1}}", "crashed"],
  [
    "a wrong line in the file",
    'write("r.txt", "a\\nx\\n")',
    "{{file r.txt}}\na\nb",
    'r.txt: Expected "b", but your program wrote "x".',
  ],
  ["a misnamed file", 'write("s.txt", "a")', "{{file r.txt}}\na", 'was found in its folder. It has "s.txt".'],
  ["a file that was only handed in", '"r.txt"', "{{file r.txt}}\nleft over", "should write the file r.txt"],
])("fails %s", async (_, code, transcript, message) => {
  const program = { "main.js": WRITE + code, "r.txt": "left over" };
  const { lab } = await judgeMadeUp({ fixtures: { "a.txt": transcript }, program });
  expect(lab.checks[0].message).toContain(message);
});

itWith("posix")("reads no file through a link", async () => {
  const secret = folderWith({ "r.txt": "secret" });
  const code = `${WRITE} link("${join(secret, "r.txt")}", "r.txt"); link("${secret}", "d"); linkSync("${join(secret, "r.txt")}", "h.txt");`;
  const fixtures = Object.fromEntries(
    ["r.txt", "d/r.txt", "h.txt"].map((path, n) => [`${n}.txt`, `{{file ${path}}}\nsecret`]),
  );
  const { lab } = await judgeMadeUp({ fixtures, program: { "main.js": code } });
  expect(lab.checks[0].findings.map(({ message }) => message)).toEqual(
    Array(3).fill(expect.stringContaining("should write the file")),
  );
});

it("gives hidden files to hidden checks alone, and a rule's own to its run", async () => {
  const { lab, stdout } = await judgeMadeUp({
    lab: { files: "data", checks: [check("list", { default: true }), check("own")] },
    fixtures: {
      "a.txt": "open.txt\n",
      "hidden/a.txt": "open.txt secret.txt\n",
      "data/open.txt": "",
      "hidden/data/secret.txt": "",
      "rules.ts": `export const rules = { own: (lab) => lab.play(async ({ last }) => {
        if (last.text !== "mine.txt open.txt\\n" || last.exitStatus !== 7) throw last.failure("No.");
      }, { arguments: [7], files: { "mine.txt": "" } }) };`,
    },
    program: {
      "main.js":
        'console.log(require("fs").readdirSync(".").filter((name) => /txt/.test(name)).join(" ")); process.exit(process.argv[2] ?? 0);',
    },
  });
  expect([lab.checks.length, failed(lab)], stdout).toEqual([3, []]);
});
