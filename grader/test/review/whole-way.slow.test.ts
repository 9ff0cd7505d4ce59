import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { rowsIn, textIn, totalsIn, unzipped, uploadIn } from "../class/outputs.ts";
import { classOf, PARTING, rosterWith, twoLabCourse, WRONG, zipWith } from "../class/small-class.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { zipOf } from "../support/zips.ts";
import { asking, graded, PROGRAM } from "./graded.ts";
import { open, serve } from "./window.ts";

const it = itWith("chromium");

// All are invented.
const ROSTER = `Student,ID,SIS Login ID,Section,Greet (52)
    Points Possible,,,,20.00
"Ash, Ann",1,aash,A,
"Birch, Bo",2,bbirch,A,
"Cedar, Cy",3,ccedar,A,
"Dahl, Di",4,ddahl,A,
"Elm, Ed",5,eelm,A,
"Fir, Flo",6,ffir,A,
"Gum, Gus",7,ggum,A,
"Hazel, Hal",8,hhazel,A,
`;
const WITH_ARGUMENT = `${PRELUDE} if (process.argv[2].length) say("Hello, " + ask("Name? ") + "!");`;
const EARLY = {
  "ashann_1_101_greet.js": asking("Again?"),
  "birchbo_2_102_greet.js": `\n${asking("Again?")}`,
  "cedarcy_3_103_greet.js": WITH_ARGUMENT,
  "dahldi_4_104_work.zip": await zipOf({ "greet.js": PROGRAM }),
  "elmed_5_105_greet.js": WRONG,
};
const LATE = { "firflo_LATE_6_106_greet.js": asking("Again?"), "gumgus_LATE_7_107_greet.js": WITH_ARGUMENT };

it("goes from a Canvas zip through doubts and marks to upload.csv, by keyboard alone", async () => {
  const flags = ["--roster", rosterWith(ROSTER), "--out-of", "20"];
  const { out, source, again } = await graded(await zipWith(EARLY), flags);
  const tab = await open((await serve(out)).address);
  const cause = () => tab.text(".split h2");
  const regraded = () =>
    expect.poll(() => tab.text("footer"), { timeout: 30_000 }).not.toMatch(/Grading|graded again/);

  expect(await tab.text(".progress")).toContain("0 of 2 settled");
  expect(await cause()).toContain("Again?");
  expect(await tab.text(".split .reported")).toContain("Again? (y/n)");
  await tab.press("k");
  expect(rowsIn(out, "doubts.csv")[0].decision).toBe("wrong");
  await tab.press("u");
  expect(rowsIn(out, "doubts.csv")[0].decision).toBe("");
  await tab.press("a");
  expect(await tab.status()).toContain("2 students");
  expect(await tab.text(".progress")).toContain("1 of 2 settled");

  await tab.press("e");
  await tab.type("{{arguments go}}");
  await tab.press("Enter");
  await regraded();
  expect(await tab.text(".progress")).toContain("2 of 2 settled");
  await tab.press("u");
  await regraded();
  expect(await tab.text(".progress")).toContain("1 of 2 settled");
  await tab.press("e");
  await tab.type("{{arguments go}}");
  await tab.press("Enter");
  await regraded();

  writeFileSync(source, await zipOf({ ...EARLY, ...LATE }));
  expect((await again()).exitCode).toBe(0);
  await tab.choose("Mark");
  await tab.page.reload();
  await tab.drawn();
  expect(await tab.text("h1")).toBe("Ash, Ann");
  await tab.press("j");
  await tab.comment("Say what x is.", "0,5");
  await tab.press("f");
  expect(await tab.text("h1")).toBe("Birch, Bo");
  await tab.mark("1.5", "0");
  expect(await tab.text(".marks .number")).toBe("8.5 / 10");
  await tab.press("n", "f", "j", "1", "f", "f", "f");
  expect(await tab.text("h1")).toBe("Gum, Gus");
  expect(await tab.text(".progress")).toContain("6 of 7 marked");

  await tab.choose("✎");
  expect(await tab.text("dialog h2")).toContain("2 students");
  await tab.press("ControlOrMeta+a");
  await tab.type("Name it <name>.");
  await tab.press("Tab");
  await tab.type("1");
  await tab.press("Enter");

  await tab.finish();
  expect(uploadIn(out)).toEqual({ 1: 18, 2: 17, 3: 20, 4: 18, 5: 6, 6: 20 });
  const screen = await tab.text("main");
  expect(screen).toContain("each grade is multiplied by 2");
  expect(screen).toMatch(/3 to be marked by hand\.\s+Gum, Gus/);
  expect(screen).toMatch(/Sent nothing\.\s+Hazel, Hal/);

  const feedback = await unzipped(join(out, "feedback.zip"));
  const plain = String(feedback["ashann_1_101_report.txt"]);
  expect(plain).toMatch(/greet\.js:2.*const x.*Name it <name>\. \(−1\)/s);
  const page = String((await unzipped(feedback["dahldi_4_104_report.zip"]))["report.html"]);
  expect(page).toMatch(/data-number="2">const x[^<]*<\/div><p class="comment">Name it &lt;name&gt;\. \(−1\)/);
  expect(String(feedback["birchbo_2_102_report.txt"])).not.toContain("Name it");

  await tab.choose("Mark");
  await tab.press("f");
  expect(existsSync(join(out, "upload.csv"))).toBe(false);
  await tab.finish();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.choose("upload.csv")]);
  const fromPage = readFileSync(await download.path(), "utf8");
  expect(uploadIn(out)[7]).toBe(20);
  await again();
  expect(textIn(out, "upload.csv")).toBe(fromPage);
});

const TWO_PROGRAMS = { "ann/greet.js": WRONG, "ann/greet.py": 'print("Hello, " + input("Name? ") + "!")\n' };

itWith(
  "chromium",
  "python",
  "bubblewrap",
)("grades the program that is chosen of two, in the sandbox", async () => {
  const { out } = await graded(folderWith(TWO_PROGRAMS));
  const tab = await open((await serve(out, "--manual", "full", "--sandbox", "bubblewrap")).address);
  expect(await tab.texts(".candidates .lines")).toEqual([WRONG, expect.stringContaining("input(")]);
  await tab.choose("Grade greet.py");
  await expect.poll(() => tab.text(".progress"), { timeout: 30_000 }).toContain("1 of 1 settled");
  await tab.finish();
  expect(totalsIn(out)).toEqual({ ann: "10" });
});

it("keeps an entry, but gives no grade by it, once the course has changed", async () => {
  const { out, course, again } = await graded(folderWith(TWO_PROGRAMS), ["--manual", "full"]);
  writeFiles(course, { "fixtures/greet/sample.txt": "Name? [[Bo]]\nGo away, Bo\n" });
  const tab = await open((await serve(out)).address);
  await tab.press("1");
  await expect.poll(() => tab.text("footer"), { timeout: 30_000 }).toContain('Run "labgrade class" again');
  await tab.finish();
  expect(totalsIn(out)).toEqual({ ann: "" });
  await again();
  expect(totalsIn(out)).toEqual({ ann: "10" });
});

it("marks an assignment of two labs from Moodle", async () => {
  const worksheet = `Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)
Participant 71,Al Kim,Submitted for grading,,26.00,-
Participant 72,Al Kim,Submitted for grading,,26.00,-
`;
  const files = [71, 72].flatMap((id) => [
    [`Al Kim_${id}_assignsubmission_file/greet.js`, id === 71 ? PROGRAM : WRONG],
    [`Al Kim_${id}_assignsubmission_file/part.js`, PARTING],
  ]);
  const settings = { course: twoLabCourse(), name: "both", apart: true };
  const { out, run } = classOf(await zipWith(Object.fromEntries(files)), settings);
  await run("--roster", rosterWith(worksheet));

  const tab = await open((await serve(out)).address, "#mark");
  await tab.press("f", "t");
  await tab.comment("Say why.", "0.5");
  await tab.mark("1");
  await tab.finish();
  expect(uploadIn(out)).toEqual({ "Participant 71": 26, "Participant 72": 4.5 });
  expect(rowsIn(out, "line-comments.csv")).toMatchObject([{ student: "72", lab: "part", file: "part.js" }]);
});
