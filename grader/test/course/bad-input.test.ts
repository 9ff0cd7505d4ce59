import { describe, expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { check, GREETING, madeUpCourse, rubric } from "../support/made-up.ts";

async function expectRefusal(course, message) {
  const { exitCode, stdout, stderr } = await labgrade([], { cwd: madeUpCourse(course) });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
}

describe("a malformed transcript", () => {
  it.each([
    ["Hi\nName? [[Ada", "2: input must end its line with ]]"],
    ["Hi\n\n{{number", "3: a hole has no closing }}"],
    ["{{numbr}}", '1: there is no hole {{numbr}}. Did you mean "number"?'],
    ["Name? {{end of input}}", "1: {{end of input}} must have a line to itself"],
    ["{{end of input}}\n[[more]]", "2: nothing can be typed after {{end of input}}"],
    ["Hi\n{{stop}}\nBye", "3: nothing may follow {{stop}}"],
    ["Hi\n{{needs smple}}", '2: there is no check "smple". Did you mean "sample"?'],
    ["\n", "1: the transcript is empty"],
  ])("%j", (text, message) =>
    expectRefusal({ fixtures: { "bad.txt": text } }, `fixtures/greet/bad.txt:${message}`),
  );
});

describe("a malformed lab.yaml", () => {
  it.each([
    ["a tab", ["    kind", "\tkind"], "5: Tabs are not allowed"],
    ["a misspelt key", ["points:", "pionts:"], '6: "pionts" is not a setting here'],
    ["a missing key", ["    points: 1\n", ""], '3: "points" is missing'],
    ["a word for a number", ["points: 1", "points: many"], "6: points: Invalid input: expected number"],
    ["an unknown kind", ["behaviour", "behavior"], "5: kind: Invalid option"],
    ["a text that starts with a star", ["The sample", "*stars"], "4: *stars refers to no anchor"],
    ["an empty glob", ["default: true", 'transcripts: [""]'], "7: transcripts: Too small"],
    [
      "a rule that nobody wrote",
      [/$/, "  - { id: b, title: B, kind: format, points: 1 }"],
      '8: the check "b" tests nothing',
    ],
    [
      "an id used twice",
      [/$/, "  - { id: sample, title: B, kind: manual, points: 1 }"],
      "8: two checks have the id",
    ],
    ["a broken clue", [/$/, 'recognise: { clues: ["("] }'], "8: Invalid regular expression"],
    ["nothing at all", [/.*/s, ""], '1: "title" is missing'],
  ])("%s", (_, edit, message) =>
    expectRefusal(
      { files: { "fixtures/greet/lab.yaml": rubric().replace(...edit) } },
      `fixtures/greet/lab.yaml:${message}`,
    ),
  );
});

describe("a malformed rules.ts", () => {
  it.each([
    ["a syntax error", "\nexport const rules = {;", "rules.ts:2: Expected identifier"],
    ["a missing import", '\nimport "./nowhere.ts";', 'rules.ts:2: Could not resolve "./nowhere.ts"'],
    [
      "an error while it loads",
      "// Rules\n\nexport const rules = nothing;",
      "rules.ts:3: nothing is not defined",
    ],
    ["an error in a file that it imports", 'import "./broken.ts";', "broken.ts:2: out of order"],
    ["no rules", "export const other = 1;", "rules.ts:1: expected this file to have: export const rules"],
    [
      "a rule that is no function",
      "export const rules = { greets: 1 };",
      'lab.yaml:3: the check "greets" tests nothing',
    ],
  ])("%s", (_, rules, message) =>
    expectRefusal(
      {
        lab: { checks: [check("greets")] },
        fixtures: { "rules.ts": rules, "broken.ts": '\nthrow new Error("out of order");' },
      },
      `fixtures/greet/${message}`,
    ),
  );
});

it("names a lab that course.yaml lists and fixtures/ lacks", () =>
  expectRefusal(
    { files: { "fixtures/course.yaml": "assignments:\n  first:\n    - gret\n" } },
    'fixtures/course.yaml:3: there is no fixtures/gret/lab.yaml. Did you mean "greet"?',
  ));

it("says how to name a course where there is none", async () => {
  const { exitCode, stderr } = await labgrade(["--course", folderWith({ "notes.txt": GREETING })]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain("Name the course with --course <folder>");
});
