import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { expect, it } from "vitest";
import { folderWith, writeFiles } from "../support/folders.ts";
import { PRELUDE } from "../support/made-up.ts";
import { rowsIn, textIn, totalsIn } from "./outputs.ts";
import { classOf, RIGHT } from "./small-class.ts";

const asking = (question) => `${RIGHT} ask("${question} (y/n) ");`;
const WORK = {
  "ann/a.js": asking("Again?"),
  "bo/b.js": `\n${asking("Again?")}`,
  "cy/c.js": asking("Was that fun?"),
  "di/d.js": RIGHT,
};

function decide(out, decisions) {
  const rows = rowsIn(out, "doubts.csv").map((row, index) => ({ ...row, decision: decisions[index] }));
  writeFileSync(
    join(out, "doubts.csv"),
    `Our doubts\r\n${stringify(rows, { header: true, delimiter: ";", record_delimiter: "\r\n" })}`,
  );
}

it("groups students by their doubt, holds them back, and settles each group at once, late work included", async () => {
  const { out, run, source } = classOf(folderWith(WORK));
  expect((await run()).exitCode).toBe(1);
  expect(totalsIn(out)).toEqual({ ann: "", bo: "", cy: "", di: "20" });
  expect(rowsIn(out, "doubts.csv")).toMatchObject([
    { lab: "greet", students: "2", example: "ann", cause: expect.stringContaining("Again?") },
    { students: "1", example: "cy" },
  ]);

  decide(out, ["Right", "25 %"]);
  writeFiles(source, { "ed/e.js": asking("Again?") });
  expect((await run()).exitCode).toBe(0);
  expect(totalsIn(out)).toEqual({ ann: "20", bo: "20", cy: "5", di: "20", ed: "20" });
  expect(JSON.parse(textIn(out, "reports/ann.json")).labs[0].checks[0].status).toBe("passed");
});

it("keeps a decision when a later grader words the doubt differently, unless the output differs too", async () => {
  const { out, run } = classOf(folderWith({ "ann/a.js": asking("Again?"), "bo/b.js": asking("Again?") }));
  await run();
  const [{ doubt }] = rowsIn(out, "doubts.csv");
  decide(out, ["right"]);
  const asOfAnOlderGrader = (name, edit = (text) => text) => {
    const text = textIn(out, name).replaceAll(doubt, "d123456789");
    writeFileSync(join(out, name), edit(text.replace(/("fingerprint": ?")\w+/g, "$1old")));
  };
  asOfAnOlderGrader("doubts.csv");
  asOfAnOlderGrader("state/results/ann.json");
  asOfAnOlderGrader("state/results/bo.json", (text) => text.replaceAll("Again?", "More?"));
  await run();
  expect(totalsIn(out)).toEqual({ ann: "20", bo: "" });
});

it("keeps the grader's score for a doubt that is decided as wrong, and refuses any other word", async () => {
  const { out, run } = classOf(folderWith({ "ann/a.js": asking("Again?") }));
  await run();
  const blank = textIn(out, "doubts.csv");
  decide(out, ["maybe"]);
  expect((await run()).stderr).toContain('doubts.csv:3: "decision" takes right, wrong or a share');
  writeFileSync(join(out, "doubts.csv"), blank);
  decide(out, ["wrong"]);
  await run();
  expect(totalsIn(out)).toEqual({ ann: "0" });
});

it("takes an argument along with the entry", async () => {
  const { out, run } = classOf(
    folderWith({
      "ann/a.js": `${PRELUDE} if (process.argv[2].length) say("Hello, " + ask("Name? ") + "!");`,
    }),
  );
  await run();
  expect(totalsIn(out)).toEqual({ ann: "" });
  writeFileSync(
    join(out, "marks.csv"),
    "student,lab,manual,override,entry,comment\nann,greet,,,{{arguments go}},\n",
  );
  await run();
  expect(totalsIn(out)).toEqual({ ann: "20" });
});
