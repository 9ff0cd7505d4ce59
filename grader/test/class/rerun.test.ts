import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { check } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { gradesIn, outcomesIn, textIn, totalsIn } from "./outputs.ts";
import {
  classOf,
  greetCourse,
  PARTING,
  RIGHT,
  rosterWith,
  SAMPLE_CHECK,
  twoLabCourse,
  WRONG,
} from "./small-class.ts";

const pair = () => folderWith({ "1/a.js": RIGHT, "2/a.js": WRONG });
const ROSTER = "Student,ID,Section,A (9)\nPoints Possible,,,20\nA,1,,\nB,2,,\n";
const timesIn = (out) =>
  globSync("**", { cwd: out })
    .sort()
    .map((name) => [name, statSync(join(out, name)).mtimeMs]);

it("opens no sandbox and writes no file when nothing has changed", async () => {
  const { out, run, source, course } = classOf(pair(), { apart: true });
  const roster = rosterWith(ROSTER);
  await run("--roster", roster);
  const before = timesIn(out);
  const args = ["class", source, "greet", "--out", out, "--roster", roster];
  expect((await labgrade(args, { cwd: course, env: { PATH: "" } })).exitCode).toBe(0);
  expect(timesIn(out)).toEqual(before);
});

it("follows changes in the work, the rules' imports and the seed, and in nothing else", async () => {
  const course = greetCourse(
    { checks: [SAMPLE_CHECK, check("rule")] },
    {
      "fixtures/greet/rules.ts": 'import { rule } from "../common/rule.ts"; export const rules = { rule };',
      "fixtures/common/rule.ts": "export const rule = (lab) => lab.play(async () => {});",
    },
  );
  const { out, run, source } = classOf(pair(), { course });
  const gradedAfter = async (folder, files, ...args) => {
    writeFiles(folder, files);
    return Number(/Graded (\d+)/.exec((await run(...args)).stdout)[1]);
  };
  expect(await gradedAfter(source, {})).toBe(2);
  expect(await gradedAfter(source, { "2/a.js": RIGHT })).toBe(1);
  expect(totalsIn(out)).toEqual({ 1: "21", 2: "21" });
  expect(
    await gradedAfter(course, { "fixtures/greet/solutions/a.js": "", "packages/greet/src/main.js": "" }),
  ).toBe(0);
  expect(
    await gradedAfter(course, {
      "fixtures/common/rule.ts": "export const rule = (lab) => lab.play(async () => 1);",
    }),
  ).toBe(2);
  expect(await gradedAfter(out, { "state/results/1.json": '{"version": 1, "wo' })).toBe(1);
  expect(await gradedAfter(source, {}, "--seed", "5")).toBe(2);
  expect(await gradedAfter(source, {})).toBe(0);
});

it("grades again when only a data file has changed", async () => {
  const reader = `if (require("fs").readFileSync("on.txt", "utf8") === "yes") { ${RIGHT} }`;
  const { out, run, source } = classOf(folderWith({ "1/a.js": reader, "1/on.txt": "no" }));
  await run();
  expect(totalsIn(out)).toEqual({ 1: "0" });
  writeFiles(source, { "1/on.txt": "yes" });
  await run();
  expect(totalsIn(out)).toEqual({ 1: "20" });
});

it("runs only the lab whose fixtures changed", async () => {
  const trace = join(folderWith({}), "trace");
  const traced = (code, letter) =>
    `require("fs").appendFileSync(${JSON.stringify(trace)}, "${letter}"); ${code}`;
  const source = folderWith({ "ann/greet.js": traced(RIGHT, "g"), "ann/part.js": traced(PARTING, "p") });
  const { out, run, course } = classOf(source, { course: twoLabCourse(), name: "both" });
  await run();
  rmSync(trace);
  writeFiles(course, { "fixtures/part/sample.txt": "Name? [[Ada]]\nFarewell, Ada!\n" });
  await run();
  expect(textIn(trace, ".")).toMatch(/^p+$/);
  expect(gradesIn(out).ann).toMatchObject({ greet: "20", part: "0" });
});

itWith("python")("tries an error again, and gives it no score meanwhile", async () => {
  const source = folderWith({ "ann/a.py": 'print("Hello, " + input("Name? ") + "!")', "bo/a.js": RIGHT });
  const { out, run, course } = classOf(source, { apart: true });
  const args = ["class", source, "greet", "--out", out, "--sandbox", "none"];
  expect((await labgrade(args, { cwd: course, env: { PATH: "" } })).exitCode).toBe(2);
  expect(totalsIn(out)).toEqual({ ann: "", bo: "20" });
  expect((await run()).stdout).toContain("Graded 1 submission;");
  expect(totalsIn(out)).toEqual({ ann: "20", bo: "20" });
});

it("leaves no upload.csv after a run without a roster, and no report of someone who has gone", async () => {
  const { out, run, source } = classOf(pair());
  await run("--roster", rosterWith(ROSTER));
  rmSync(join(source, "2"), { recursive: true });
  await run();
  const there = ["upload.csv", "reports/2.html", "reports/1.html"].map((name) => existsSync(join(out, name)));
  expect(there).toEqual([false, false, true]);
});

it("draws a new seed for each class, and takes a recorded one back", async () => {
  const source = folderWith({ "1/a.pdf": "" });
  const [first, second] = [classOf(source), classOf(source, { apart: true })];
  await first.run();
  await second.run();
  expect(gradesIn(second.out)[1].seed).not.toBe(gradesIn(first.out)[1].seed);

  const { seed } = JSON.parse(textIn(first.out, "state/class.json"));
  expect(JSON.stringify(outcomesIn(first.out))).not.toContain(seed);
  const args = ["class", source, "greet", "--out", second.out, "--sandbox", "none"];
  await labgrade(args, { cwd: second.course, env: { LABGRADE_CLASS_SEED: seed } });
  expect(gradesIn(second.out)[1].seed).toBe(gradesIn(first.out)[1].seed);
});

it("keeps hidden evidence out of every file, and a hidden rule's crash out of the reports", async () => {
  const course = greetCourse(
    { checks: [SAMPLE_CHECK, check("secret", { hidden: true })] },
    {
      "fixtures/greet/hidden/name.txt": "Name? [[Rumpelstiltskin]]\nHello, Rumpelstiltskin!\n",
      "fixtures/greet/hidden/rules.ts": `export const rules = { secret: (lab) => lab.play(async (run) => {
        if ((await run.type("Ada")).text.includes("Hello")) throw new Error("Turandot");
      }) };`,
    },
  );
  const { out, run } = classOf(pair(), { course });
  expect((await run()).stdout).toContain("Turandot");
  expect(textIn(out, "reports/2.html")).toContain("A hidden check failed");
  expect(JSON.stringify(outcomesIn(out))).not.toContain("Rumpelstiltskin");
  expect(textIn(out, "reports/1.html") + textIn(out, "reports/1.json")).not.toContain("Turandot");
});

it("leaves the state of a later release alone", async () => {
  const { out, run } = classOf(pair());
  writeFiles(out, { "state/class.json": '{"version": 2}' });
  expect((await run()).stderr).toContain("written by a newer version of labgrade");
  expect(textIn(out, "state/class.json")).toBe('{"version": 2}');
});
