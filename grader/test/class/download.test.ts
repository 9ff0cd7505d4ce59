import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { openDownload } from "../../src/class/download/download.ts";
import { readSubmission } from "../../src/submission/submission.ts";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { fileWith, under, zipOf } from "../support/zips.ts";
import { gradesIn, rowsIn, textIn, totalsIn } from "./outputs.ts";
import { classOf, RIGHT, WRONG, zipWith } from "./small-class.ts";

it("takes a folder, a repository, a zip or a file for each student", async () => {
  const { out, run } = classOf(
    folderWith({
      "ann/src/greet.js": RIGHT,
      "ann/.git/hook.js": WRONG,
      "build/greet.js": WRONG,
      "cy.zip": await zipOf({ "inner.zip": await zipOf({ "a.js": RIGHT }) }),
      "di.js": RIGHT,
      "notes.md": "Due on Monday.",
    }),
  );
  expect((await run()).exitCode).toBe(0);
  expect(totalsIn(out)).toEqual({ ann: "20", build: "0", cy: "20", di: "20" });
  expect(textIn(out, "index.html")).toContain("Files not matched to any student: notes.md");
});

it.each([
  ["a zipped folder", () => zipWith(under("class", { "41/a.js": RIGHT, "42/a.js": WRONG }))],
  [
    "an unzipped Canvas download",
    () => folderWith(under("x", { a_41_1_a: "", "a_41_2_a.js": RIGHT, "b_42_3_a.js": WRONG })),
  ],
  [
    "Moodle's flat and older layouts",
    () =>
      zipWith({ "A B_41_assignsubmission_file_a.js": RIGHT, "C D_42_assignsubmission_file_/a.js": WRONG }),
  ],
])("reads %s", async (_, source) => {
  const { out, run } = classOf(await source());
  await run();
  expect(totalsIn(out)).toEqual({ 41: "20", 42: "0" });
});

it("keeps students apart whose names only look like Canvas's", async () => {
  const { out, run } = classOf(folderWith({ "ann_2026_10_lab.js": RIGHT, "bob_2026_10_lab.js": WRONG }));
  await run();
  expect(totalsIn(out)).toEqual({ ann_2026_10_lab: "20", bob_2026_10_lab: "0" });
});

itWith("java", "python")("keeps imports working under Canvas's suffixes", async () => {
  const main = (module) =>
    `const ask = require("prompt-sync")(); console.log(require("./${module}")(ask("Name? ")));`;
  const helper = 'module.exports = (name) => "Hello, " + name + "!";';
  const { out, run } = classOf(
    await zipWith({
      "a_1_1_main-2.js": main("words.js"),
      "a_1_2_words-0b9f1c2e-1111-4222-8333-444455556666.js": helper,
      "b_2_3_main.js": main("part-1"),
      "b_2_4_part-1.js": helper,
      "c_3_5_main-1.py": 'from words import hello\nprint(hello(input("Name? ")))',
      "c_3_6_words-1.py": 'def hello(name): return f"Hello, {name}!"',
      "d_4_7_Main-1.java": `public class Main { public static void main(String[] a) { System.out.print("Name? ");
        System.out.println(Words.hello(new java.util.Scanner(System.in).nextLine())); } }`,
      "d_4_8_Words-1.java":
        'public class Words { static String hello(String n) { return "Hello, " + n + "!"; } }',
    }),
  );
  await run();
  expect(totalsIn(out)).toEqual({ 1: "20", 2: "20", 3: "20", 4: "20" });
});

it("gives no zero for a text entry, a link or a document", async () => {
  const { out, run } = classOf(
    await zipWith({
      "a_1_text.html": "<p>See my email.</p>",
      "b_LATE_2_link.html": "<a>here</a>",
      "c_3_9_greet.pdf": "%PDF",
      "LATE_anon_12e45_8_greet.js": RIGHT,
    }),
  );
  expect((await run()).exitCode).toBe(1);
  expect(totalsIn(out)).toEqual({ 1: "", 2: "", 3: "", anon_12e45: "20" });
  expect(gradesIn(out)[3].notes).toContain("greet.pdf");
  expect(gradesIn(out).anon_12e45.late).toBe("late");
});

itWith("posix")("keeps students' names as text, and their files apart", async () => {
  const names = ["=1+1", "a;@b", "<img src=x>", "##[error]\u001b[31mx", "con", "Ann", "ann"];
  const { out, run } = classOf(
    await zipWith(Object.fromEntries(names.map((name) => [`${name}/a.pdf`, "x"]))),
  );
  const { stdout } = await run();
  for (const file of ["grades.csv", "marks.csv"])
    expect(rowsIn(out, file).map(({ name }) => name)).toEqual(expect.arrayContaining(["'=1+1", "a;'@b"]));
  expect(textIn(out, "index.html")).not.toContain("<img");
  expect(stdout).not.toContain("##[");
  expect(stdout).not.toContain("\u001b");
  const reports = readdirSync(join(out, "reports")).map((name) => name.toLowerCase());
  expect(new Set(reports).size).toBe(2 * names.length);

  await run();
  expect(readdirSync(out)).not.toContain("marks-2.csv");
});

itWith("posix")("is not stopped by a file name that no zip can hold", async () => {
  const { out, run } = classOf(folderWith({ "ann/..\\a.js": RIGHT, "bo/a.js": RIGHT }));
  await run();
  expect(totalsIn(out)).toMatchObject({ bo: "20" });
});

it.each([
  ["is not there", () => "nowhere.zip", "There is no file or folder nowhere.zip"],
  ["is damaged", () => fileWith("class.zip", "PK"), "Download it again"],
  ["has no work in it", () => folderWith({ "notes.md": "" }), "No submissions were found in"],
])("says so if the download %s", async (_, source, message) => {
  expect(await classOf(source()).run()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

it("refuses an output folder that holds other files of its names, or lies in the class", async () => {
  const { source, course } = classOf(folderWith({ "ann/a.js": RIGHT }));
  const into = (out) => labgrade(["class", source, "greet", "--out", out], { cwd: course });
  const taken = folderWith({ "grades.csv": "mine" });
  expect((await into(taken)).stderr).toContain("was not written by labgrade");
  expect(textIn(taken, "grades.csv")).toBe("mine");
  expect((await into(join(source, "grades"))).stderr).toContain("--out cannot be inside");
});

it.each([
  [["team_1_4101_880240_a.js"], ["4101"]],
  [
    ["team_1_4101_880240_a.js", "team_2_LATE_4102_880241_a.js", "team_3_4103_text.html"],
    ["4101", "4102", "4103"],
  ],
  [
    ["group_2026_4101_880240_a.js", "kim_4103_880209_a.js"],
    ["4101", "4103"],
  ],
  [
    ["kim_4103_880209_2_a.js", "lee_4104_880210_20261005_a.js"],
    ["4103", "4104"],
  ],
  [
    ["kim_12_345_2026_a.js", "lee_13_346_a.js"],
    ["12", "13"],
  ],
])("tells a group's number from a user's id in %j", async (names, ids) => {
  const { handIns } = await openDownload(
    folderWith(Object.fromEntries(names.map((name) => [name, ""]))),
    DEFAULT_LIMITS,
  );
  expect(handIns.map(({ owner }) => owner.id)).toEqual(ids);
});

it("takes a zip of as many files as the limit allows, and no more", async () => {
  const zipOfFiles = async (count) =>
    zipOf(Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.py`, ""])));
  const read = async (count) =>
    readSubmission(fileWith("a.zip", await zipOfFiles(count)), { ...DEFAULT_LIMITS, submissionFiles: 5 });
  expect((await read(5)).files).toHaveLength(5);
  expect((await read(6)).unreadable).toContain("more than 5 files");
});
