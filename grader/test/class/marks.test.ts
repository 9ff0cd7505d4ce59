import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, it } from "vitest";
import { once } from "../../src/base/collections.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { under } from "../support/zips.ts";
import { gradesIn, textIn, totalsIn, uploadIn } from "./outputs.ts";
import { classOf, PARTING, RIGHT, rosterWith, twoLabCourse, WRONG } from "./small-class.ts";

const BOTH = { "greet.js": RIGHT, "part.js": PARTING };
const HEADER = "student,lab,manual,override,entry,comment,work\n";
const twoLabs = (files) => classOf(folderWith(files), { course: twoLabCourse(), name: "both" });

/** Fills in cells, by "student lab", and saves the file as a German Excel would. */
function fillIn(out, changes, name = "marks.csv") {
  const saved = parse(textIn(out, name), { bom: true, columns: true, delimiter: [",", ";"] });
  const rows = saved.map((row) => ({ ...row, ...changes[`${row.student} ${row.lab}`] }));
  const text = stringify(rows, { header: true, delimiter: ";", record_delimiter: "\r\n" });
  writeFileSync(join(out, name), Buffer.from(text, "latin1"));
}

it("holds back pending labs, and scores a missing one 0 only if no file is left over", async () => {
  const { out, run } = twoLabs({
    ...under("1", BOTH),
    "2/greet.js": RIGHT,
    ...under("3", { "greet.js": RIGHT, "second.ipynb": "{}" }),
  });
  const roster = rosterWith("Student,ID,Section,A (9)\nPoints Possible,,,26\nA,1,,\nB,2,,\nC,3,,\n");
  await run("--roster", roster);
  expect(uploadIn(out)).toEqual({ 2: 20 });
  expect(gradesIn(out)[1]).toMatchObject({ greet: "20", part: "4", total: "" });
  await run("--roster", roster, "--manual", "full");
  expect(uploadIn(out)).toEqual({ 1: 26, 2: 20 });
});

it("gives an untouched lab nothing, even if its starter works and manual points are full", async () => {
  const { out, run, course } = twoLabs(under("ann", { "greet.js": RIGHT, "part.js": PARTING }));
  writeFiles(course, { "packages/part/starter/part.js": PARTING });
  await run("--manual", "full");
  expect(gradesIn(out).ann).toMatchObject({ greet: "20", part: "0", total: "20" });
});

it("takes manual points, overrides and comments, and never writes marks.csv again", async () => {
  const { out, run } = twoLabs({ ...under("007", BOTH), ...under("bo", BOTH) });
  await run();
  fillIn(out, {
    "007 part": { student: "7", manual: "1,25", comment: "Très <b>bien" },
    "bo greet": { override: "12" },
  });
  const saved = textIn(out, "marks.csv");
  const { stdout } = await run("--manual", "full");
  expect(stdout).toContain("Graded 0 submissions");
  expect(totalsIn(out)).toEqual({ "007": "25.25", bo: "18" });
  expect(JSON.parse(textIn(out, "reports/007.json")).labs[1]).toMatchObject({ score: 5.25, pending: 0 });
  expect(textIn(out, "reports/007.html")).toContain("Très &lt;b&gt;bien");
  expect(textIn(out, "marks.csv")).toBe(saved);
  expect(existsSync(join(out, "marks-2.csv"))).toBe(false);
});

it("settles an ambiguous lab by its entry file, or by an override", async () => {
  const twoVersions = { "greet-a.js": WRONG, "greet-b.js": RIGHT };
  const { out, run } = classOf(folderWith({ ...under("ann", twoVersions), ...under("bo", twoVersions) }));
  expect((await run()).exitCode).toBe(1);
  expect(totalsIn(out)).toEqual({ ann: "", bo: "" });

  fillIn(out, { "ann greet": { entry: "greet-c.js" }, "bo greet": { override: "0" } });
  expect(await run()).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining('marks.csv:2: "greet-c.js" is not the main file'),
  });
  fillIn(out, { "ann greet": { entry: "greet-b.js" } });
  expect((await run()).exitCode).toBe(0);
  expect(totalsIn(out)).toEqual({ ann: "20", bo: "0" });
});

it("gives later work rows of its own, and applies no mark to work that it was not made for", async () => {
  const { out, run, source } = classOf(folderWith({ "ann/a.js": WRONG }));
  await run();
  fillIn(out, { "ann greet": { override: "5" } });
  writeFiles(source, { "ann/a.js": RIGHT, "bo/a.js": WRONG });
  expect((await run()).stdout).toContain(
    `marks.csv:2 is for an earlier submission. Fill in the new row, or empty only the old row's "work" cell to keep its marks.`,
  );
  expect(totalsIn(out)).toEqual({ ann: "", bo: "0" });

  fillIn(out, { "ann greet": { override: "18" }, "bo greet": { override: "3" } }, "marks-2.csv");
  await run();
  expect(totalsIn(out)).toEqual({ ann: "18", bo: "3" });
});

it("uploads an override for someone who sent nothing", async () => {
  const { out, run } = classOf(folderWith({ "1/a.js": RIGHT }));
  const roster = rosterWith("Student,ID,Section,A (9)\nPoints Possible,,,20\nA,1,,\nB,2,,\n");
  await run("--roster", roster);
  fillIn(out, { "2 greet": { override: "17" } });
  await run("--roster", roster);
  expect(uploadIn(out)).toEqual({ 1: 20, 2: 17 });
});

const graded = once(async () => {
  const small = twoLabs(under("ann", BOTH));
  await small.run();
  return small;
});

it.each([
  [`${HEADER}\nann,part,good,,,,`, 'marks.csv:3: "manual" takes a number from 0 to 2 for part, not "good"'],
  [`${HEADER}ann,part,,6.5,,,`, 'marks.csv:2: "override" takes a number from 0 to 6'],
  [`${HEADER}ann,part,1,5,,,,w1`, "marks.csv:2: this row has more cells"],
  [
    `${HEADER}anne,part,1,,,,`,
    'marks.csv:2: no single student in the download or on the roster has the id "anne"',
  ],
  [`${HEADER}ann,prat,1,,,,`, 'Did you mean "part"?'],
  [`${HEADER}ann,part,1,,,,\nann,part,2,,,,`, "marks.csv:2 marks part for ann too"],
  [`${HEADER}ann,part,1,,,"well,\nann,greet,,3,,,`, "marks.csv:2: a quotation mark"],
  [HEADER.replace("override", "overide"), 'marks.csv:1: the column "override" is missing'],
])("names the line of a mistake: %#", async (text, message) => {
  const { out, run } = await graded();
  writeFiles(out, { "marks.csv": text });
  expect(await run()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});

it("holds back a manual mark whose maximum has changed, until the new row is filled in", async () => {
  const { out, run, course } = twoLabs(under("ann", BOTH));
  await run();
  fillIn(out, { "ann part": { manual: "2" } });
  const rubric = join(course, "fixtures/part/lab.yaml");
  writeFileSync(rubric, textIn(course, "fixtures/part/lab.yaml").replace("points: 2", "points: 5"));
  expect(await run()).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("was marked when the maximum was different"),
  });
  expect(totalsIn(out)).toEqual({ ann: "" });
  fillIn(out, { "ann part": { manual: "5" } }, "marks-2.csv");
  await run();
  expect(totalsIn(out)).toEqual({ ann: "29" });
});
