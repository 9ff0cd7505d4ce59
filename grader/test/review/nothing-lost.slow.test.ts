import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { stringify } from "csv-stringify/sync";
import { expect } from "vitest";
import { once } from "../../src/base/collections.ts";
import { rowsIn, textIn, totalsIn } from "../class/outputs.ts";
import { labgrade } from "../support/cli.ts";
import { edit, folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { copyOf, graded, PROGRAM } from "./graded.ts";
import { open, serve } from "./window.ts";

const it = itWith("chromium");
const WORK = { "ann/greet.js": PROGRAM, "bo/greet.js": PROGRAM, "cy/greet.js": PROGRAM };
const unmarked = once(() => graded(folderWith(WORK)));
const fresh = async () => copyOf((await unmarked()).out);
const markIn = async (out, ...flags) => open((await serve(out, ...flags)).address, "#mark?student=ann");
const namesIn = (out) => rowsIn(out, "marks.csv").map((row) => row["manual: names"]);

it("lets no tab overwrite another unseen", async () => {
  const out = await fresh();
  const { address } = await serve(out);
  const [one, other] = [await open(address, "#mark"), await open(address, "#mark")];
  await other.press("m");
  await other.type("0.5");
  await one.mark("1");
  await other.press("Enter");
  expect(await other.status()).toMatch(/not saved.*is now "1"/);
  expect(await other.marks()).toEqual(["1", ""]);

  await other.mark("1.5");
  await one.press("u");
  expect(await one.status()).toMatch(/not saved.*is now "1.5"/);
  expect(namesIn(out)).toEqual(["1.5", "", ""]);
});

it("keeps a typed mark when f follows at once, and stays on a mark that is refused", async () => {
  const out = await fresh();
  const tab = await markIn(out);
  await tab.press("m", "1", "Enter", "f");
  expect(rowsIn(out, "marks.csv")[0]).toMatchObject({ "manual: names": "1", "manual: layout": "1" });
  await tab.press("m", "5", "Enter");
  expect(await tab.status()).toMatch(/^This was not saved: .* from 0 to 2/);
  await tab.press("m", "2", "Escape");
  expect([await tab.text("h1"), ...(await tab.marks())]).toEqual(["bo", "", ""]);
  expect(namesIn(out)).toEqual(["1", "", ""]);
});

it("loses nothing to a kill, a rerun of class or a resubmission", async () => {
  const { out, source, again } = await graded(folderWith(WORK));
  const blank = textIn(out, "marks.csv");
  const server = await serve(out);
  const before = await open(server.address, "#mark");
  await before.comment("Explain this.", "1");
  await before.press("f");
  await before.mark("1", "0.5");
  await server.kill();
  await before.press("n", "f");
  expect(await before.status()).toContain("has stopped");
  // What a kill at the worst moments leaves: a change in the journal alone, and half a line.
  writeFileSync(join(out, "marks.csv"), blank);
  appendFileSync(join(out, "state/changes.jsonl"), '\n{"version":2,"id":"v2-0');
  await again();
  expect(totalsIn(out)).toEqual({ ann: "9", bo: "8.5", cy: "" });

  writeFiles(source, { "ann/greet.js": `// Better now.\n${PROGRAM}` });
  await again();
  expect(totalsIn(out)).toEqual({ ann: "", bo: "8.5", cy: "" });
  const tab = await markIn(out);
  expect(await tab.text(".marks .notice")).toMatch(/names: 2.*layout: 1.*Explain this\. \(−1\)/);
  await tab.choose("Keep these marks");
  expect(await tab.marks()).toEqual(["2", "1"]);
  await tab.finish();
  expect(totalsIn(out)).toEqual({ ann: "10", bo: "8.5", cy: "" });
});

it("keeps the page's marks when a spreadsheet saves an old copy over them", async () => {
  const out = await fresh();
  const stale = rowsIn(out, "marks.csv");
  const tab = await markIn(out);
  await tab.press("f");
  await tab.mark("2", "1");
  await tab.mark("1");
  const typed = { bo: { "manual: names": "0,5" }, cy: { "manual: names": "1,5", "manual: layout": "1" } };
  const rows = stale.map((row) => ({
    "manual: names": "",
    "manual: layout": "",
    ...row,
    ...typed[row.student],
  }));
  const columns = Object.keys(rows[0]).sort((a, b) => Number(a === "work") - Number(b === "work"));
  writeFileSync(join(out, "marks.csv"), stringify(rows, { header: true, columns, delimiter: ";" }));

  await tab.finish();
  expect(totalsIn(out)).toEqual({ ann: "10", bo: "", cy: "9.5" });
  await tab.choose("Needs you");
  expect(await tab.texts("main button")).toEqual(["Keep 0,5", "Keep 1"]);
  await tab.page.evaluate(axe.source);
  expect((await tab.page.evaluate(() => window.axe.run())).violations).toEqual([]);
  await tab.choose("Keep 0,5");
  await tab.finish();
  expect(totalsIn(out)).toEqual({ ann: "10", bo: "8.5", cy: "9.5" });

  // A copy that is up to date has the last word.
  edit(out, "marks.csv", '"0,5"', "");
  await tab.finish();
  expect(totalsIn(out)).toEqual({ ann: "10", bo: "", cy: "9.5" });
});

it("offers the files again after a change that leaves them as they were", async () => {
  const tab = await markIn(await fresh());
  await tab.finish();
  await tab.choose("Mark");
  await tab.press("f", "u");
  await tab.choose("Finish");
  expect(await tab.texts("main a[download]")).toEqual([]);
  await tab.choose("Write the files");
  expect(await tab.texts("main a[download]")).toEqual(["grades.csv"]);
});

it("merges two markers' copies, and shows where they disagree", async () => {
  const [ours, theirs] = [await fresh(), await fresh()];
  const [first, second] = [await markIn(ours), await markIn(theirs)];
  await first.press("f", "f");
  // The assistant's first thought is the instructor's mark, which must not pass for agreement.
  await second.press("f", "[");
  await second.mark("1");
  await second.press("]", "f", "u", "]");
  await second.comment("Too long.", "2");
  await second.press("f");

  const merged = await serve(ours, "--merge", theirs, "--merge", theirs);
  expect(merged.printed).toMatch(/: 5 changes, 1 conflict\.\n.*: 0 changes, 0 conflicts\./);
  const tab = await open(merged.address);
  await tab.finish();
  expect(totalsIn(ours)).toEqual({ ann: "", bo: "10", cy: "8" });
  await tab.choose("Needs you");
  expect(await tab.texts("main button")).toEqual(["Keep 2", "Keep 1"]);
  await tab.choose("Keep 2");
  await tab.finish();
  expect(totalsIn(ours)).toEqual({ ann: "10", bo: "10", cy: "8" });

  expect((await serve(ours, "--merge", theirs)).printed).toContain("0 changes, 0 conflicts");
  expect((await serve(theirs, "--merge", ours)).printed).toContain("3 changes, 0 conflicts");
  expect(namesIn(theirs)).toEqual(["2", "2", "2"]);
});

it("refuses marks of a later version, and a folder that is no class", async () => {
  const out = await fresh();
  writeFileSync(join(out, "state/changes.jsonl"), '{"version":3,"id":"v3-0"}');
  expect(await labgrade(["review", out])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("written by a newer version of labgrade"),
  });
  expect((await labgrade(["review", folderWith({})])).stderr).toContain("is not a graded class");
});
