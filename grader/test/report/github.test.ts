import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { afterEach, expect, it, vi } from "vitest";
import { range } from "../../src/base/collections.ts";
import { printForGitHub } from "../../src/report/github.ts";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { madeUpCourse } from "../support/made-up.ts";
import { checkWith, LABS, labWith, MARKUP, markupCourse, reportOf } from "./samples.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const summaryFile = (text = "") => join(folderWith({ "summary.md": text }), "summary.md");

function print(report, terminalText = "", file = summaryFile()) {
  vi.stubEnv("GITHUB_STEP_SUMMARY", file);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  printForGitHub(report, terminalText);
  const log = write.mock.calls.map(([text]) => text).join("");
  write.mockRestore();
  return { log, commands: commandsIn(log), summary: () => readFileSync(file, "utf8") };
}

/** Every line that the runner could take for a command, even if it had not been told to stop. */
const commandsIn = (log) => log.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));
const rendered = (markdown) => new MarkdownIt({ html: true }).render(markdown);
const failing = (id, message) => checkWith(id, "failed", 0, 1, { message });

it("prints the terminal text between a fresh token's two commands, and no other", () => {
  const text = `${MARKUP.join("\n")}\rfile\r::warning::forged\n:::x`;
  const [first, second] = [1, 2].map(() => print(reportOf(LABS.right), text));
  const [, token] = /^::stop-commands::(.{32,})\n/.exec(first.log);
  expect(first.commands).toEqual([`::stop-commands::${token}`, `::${token}::`]);
  expect(first.log).toContain(MARKUP[0]);
  expect(second.log).not.toContain(token);
});

it("annotates the file and line, and warns of labs without a score", () => {
  expect(print(reportOf(...Object.values(LABS))).commands.slice(2)).toEqual([
    "::error title=partial%3A The text,file=partial.py::About text.",
    expect.stringMatching(
      /^::error title=uncompiled%3A Compiles,file=a%2C b.py,line=2::About runs.%0A.*x = \($/,
    ),
    "::error title=missing%3A missing::Why missing.",
    expect.stringMatching(/^::warning title=error%3A could not be graded::Why error. This is not a zero/),
    expect.stringMatching(/^::warning title=ambiguous/),
  ]);
});

it("keeps a file's name and a message inside their annotation", () => {
  const lab = labWith("odd", [failing("a", MARKUP.join("\n"))], { entry: "a::b,line=9\r\n##[x]%0A.py" });
  const [annotation, ...others] = print(reportOf(lab)).commands.slice(2);
  expect(others).toEqual([]);
  expect(annotation).toContain("file=a%3A%3Ab%2Cline=9%0D%0A## [x]%250A.py::");
  expect(annotation).toContain("100%250A");
});

it("stays within the runner's limits on annotations", () => {
  const checks = range(1, 12).map((number) => failing(`c${number}`, "long ".repeat(2000)));
  const commands = print(reportOf(labWith("many", checks))).commands.slice(2);
  expect(commands.map((line) => line.split(" ")[0])).toEqual([...Array(10).fill("::error"), "::notice"]);
  expect(decodeURIComponent(commands[0].split("::")[2]).length).toBeLessThan(4096);
});

it("keeps a student's text as text in the summary", () => {
  const lab = labWith("odd", [failing("a", MARKUP.join("\n"))], { title: "a | <b>b</b> *c*" });
  const page = rendered(print(reportOf(lab, LABS.partial, LABS.error)).summary());
  expect(page).not.toMatch(/<(?:script|img|b|a|em|h1)\b/);
  expect(page).toContain("<td>✗ a | &lt;b&gt;b&lt;/b&gt; *c*</td>");
  expect(page).toContain("```\n# Heading");
  expect(page).toContain("1.25 to be marked by hand, 3 in hidden checks");
  expect(page).toContain("? / 4");
});

it("appends to the summary only what fits in a mebibyte", () => {
  const file = summaryFile("earlier\n".repeat(100_000));
  const checks = range(1, 10).map((number) => failing(`c${number}`, "é".repeat(30_000)));
  const summary = print(reportOf(labWith("big", checks)), "", file).summary();
  expect(statSync(file).size).toBeLessThanOrEqual(1024 * 1024);
  expect(summary).toMatch(/^earlier\n/);
  expect(summary).toContain("The c4");
  expect(summary).toMatch(/```\n\nThe rest does not fit here.*\n$/);
});

it("only warns if the summary cannot be written", () => {
  const { commands } = print(reportOf(LABS.right), "", join(folderWith({}), "absent", "summary.md"));
  expect(commands.at(-1)).toMatch(/^::warning title=The job summary was not written::/);
});

it("is what the command prints on GitHub Actions", async () => {
  const file = summaryFile();
  const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: file };
  const { all, exitCode } = await labgrade([], { cwd: madeUpCourse(markupCourse()), env });
  expect(exitCode).toBe(1);
  expect(commandsIn(all)).toEqual([
    expect.stringMatching(/^::stop-commands::/),
    expect.stringMatching(/^::[\w-]+::$/),
    expect.stringMatching(/^::error title=greet%3A The sample,file=packages\/greet\/src\/main.js::Expected/),
  ]);
  expect(readFileSync(file, "utf8")).toContain("| ✗ Greet | 0.25 / 3.5 |");
});
