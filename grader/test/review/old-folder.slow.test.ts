// The zip has a course, a download and a roster of invented students, and the folder that commit a143b60 made of them.
// Its marks.csv was filled in and saved with semicolons, and that commit then wrote upload.csv. Never make it anew.
import { join } from "node:path";
import { expect, it } from "vitest";
import { textIn, unzipped, uploadIn } from "../class/outputs.ts";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { open, serve } from "./window.ts";

const GRADES = { 1: 9.5, 2: 6, 3: 10, 5: 4 };

async function oldFolder() {
  const cwd = folderWith(await unzipped(join(import.meta.dirname, "graded-by-a143b60.zip")));
  const args = "class submissions.zip greet --course course --out grades --roster roster.csv --sandbox none";
  return { cwd, out: join(cwd, "grades"), grade: () => labgrade(args.split(" "), { cwd }) };
}

it("gives the same upload when class runs on a folder from a143b60, and leaves its marks.csv alone", async () => {
  const { out, grade } = await oldFolder();
  const before = ["upload.csv", "marks.csv"].map((name) => textIn(out, name));
  expect(uploadIn(out)).toEqual(GRADES);
  expect((await grade()).exitCode).toBe(0);
  expect(["upload.csv", "marks.csv"].map((name) => textIn(out, name))).toEqual(before);
  expect(textIn(out, "reports/1.html")).toContain("Good; name things better.");
});

itWith("chromium")("reviews a folder from a143b60, with all its marks", async () => {
  const { cwd, out, grade } = await oldFolder();
  const tab = await open((await serve(out, "--roster", join(cwd, "roster.csv"))).address, "#mark?student=1");
  expect(await tab.text(".source .lines")).toContain('"Hello, "');
  expect(await tab.text(".marks")).toMatch(/9\.5 \/ 10.*a combined mark of 2,5/s);
  expect(await tab.page.getByLabel("Remark").inputValue()).toBe("Good; name things better.");
  await tab.go("#mistakes");
  expect(await tab.text("main")).toContain("Go away, Ada");
  await tab.finish();
  expect(uploadIn(out)).toEqual(GRADES);

  await tab.choose("Mark");
  await tab.press("f", "[", "[", "[");
  await tab.mark("1", "1");
  await tab.finish();
  expect(uploadIn(out)).toEqual({ ...GRADES, 1: 9, 4: 10 });
  await grade();
  expect(uploadIn(out)).toEqual({ ...GRADES, 1: 9, 4: 10 });
});
