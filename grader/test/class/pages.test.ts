// index.html and the students' reports, as a person reads them. Everyone here is invented.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, writeFiles } from "../support/folders.ts";
import { under } from "../support/zips.ts";
import { rowsIn, textIn } from "./outputs.ts";
import { classOf, PARTING, RIGHT, rosterWith, twoLabCourse, WRONG } from "./small-class.ts";

const BOTH = { "greet.js": RIGHT, "part.js": PARTING };
const twoLabs = (files) => classOf(folderWith(files), { course: twoLabCourse(), name: "both" });
const wordsIn = (out, name) =>
  textIn(out, name)
    .replace(/<style>.*<\/style>|<[^>]+>/gs, " ")
    .replace(/\s+/g, " ");

function mark(out, ...rows) {
  const workOf = (row) => rowsIn(out, "marks.csv").find(({ student }) => row.startsWith(`${student},`)).work;
  const lines = rows.map((row) => `${row},,,${workOf(row)}\n`);
  writeFileSync(join(out, "marks.csv"), `student,lab,manual,override,entry,comment,work\n${lines.join("")}`);
}

it("opens with who needs a look, and names the file and line of each one's row", async () => {
  const { out, run, source } = twoLabs(under("ann", BOTH));
  await run();
  writeFiles(source, under("bo", BOTH));
  await run();
  expect(textIn(out, "index.html").match(/<h2>(.*?)<\/h2>/)[1]).toBe("Who needs a look");
  expect(wordsIn(out, "index.html")).toMatch(/ann .* marks\.csv:3 .*bo .* marks-2\.csv:3/);
});

it("shows a part mark by hand as no failure, and an override with no question mark", async () => {
  const twoVersions = { "greet-a.js": WRONG, "greet-b.js": RIGHT, "part.js": PARTING };
  const { out, run } = twoLabs({ ...under("ann", BOTH), ...under("bo", twoVersions) });
  await run();
  expect(wordsIn(out, "reports/bo.html")).toContain("? / 20");
  mark(out, "ann,part,1,", "bo,greet,,15", "bo,part,2,");
  await run();
  expect(wordsIn(out, "reports/ann.html")).toMatch(/The style 1 \/ 2/);
  expect(wordsIn(out, "reports/ann.html")).not.toMatch(/failed|✗/);
  expect(wordsIn(out, "index.html")).not.toContain("most often failed");
  expect(wordsIn(out, "reports/bo.html")).toContain("15 / 20");
  expect(wordsIn(out, "reports/bo.html")).not.toContain("? /");
});

it("says of a resubmission that the work has changed", async () => {
  const { out, run, source } = twoLabs(under("ann", BOTH));
  await run();
  mark(out, "ann,part,1,");
  writeFiles(source, { "ann/part.js": `${PARTING} // Second try.` });
  await run();
  expect(wordsIn(out, "index.html")).toContain("Marked before the work or the rubric changed (1)");
  expect(wordsIn(out, "reports/ann.html")).not.toMatch(/not identified|ambiguous/i);
});

it("names all bad cells at once", async () => {
  const { out, run } = twoLabs({ ...under("ann", BOTH), ...under("bo", BOTH) });
  await run();
  mark(out, "ann,part,good,", "bo,part,3,", "bo,greet,,-1");
  expect((await run()).stderr).toMatch(/marks\.csv:2:.*\n.*marks\.csv:3:.*\n.*marks\.csv:4:/);
});

it("tells two students of one name apart", async () => {
  const { out, run } = classOf(folderWith({ "1/greet.js": RIGHT, "2/greet.js": WRONG }));
  await run(
    "--roster",
    rosterWith("Student,ID,Section,A (9)\nPoints Possible,,,20\nAl Kim,1,,\nAl Kim,2,,\n"),
  );
  expect(wordsIn(out, "index.html")).toMatch(/Al Kim \(1\).*Al Kim \(2\)/);
});
