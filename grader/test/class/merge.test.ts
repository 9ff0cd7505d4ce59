import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { once } from "../../src/base/collections.ts";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { gradesIn, totalsIn } from "./outputs.ts";
import { classOf, greetCourse, RIGHT, WRONG } from "./small-class.ts";

const FILES = { "1/a.js": RIGHT, "2/a.js": WRONG, "3/greet-a.js": RIGHT, "3/greet-b.js": WRONG };
const source = folderWith(FILES);

async function shard(part, { seed = "1", from = source, course = greetCourse() } = {}) {
  const { out, run } = classOf(from, { course });
  await run("--shard", part, "--seed", seed);
  return out;
}
const [first, second] = [once(() => shard("1/2")), once(() => shard("2/2"))];

async function unfinished() {
  const copy = folderWith({});
  cpSync(await second(), copy, { recursive: true });
  rmSync(join(copy, "state/results/2.json"));
  return copy;
}

it("needs a seed for a shard, and a part that exists", async () => {
  expect((await classOf(source).run("--shard", "1/2")).stderr).toContain("LABGRADE_CLASS_SEED");
  expect((await classOf(source, { apart: true }).run("--shard", "0/2")).stderr).toContain("from 1/3 to 3/3");
});

it("writes no grades for a part of the class", async () => {
  expect(readdirSync(await first()).sort()).toEqual([".gitignore", "state", "work"]);
});

it.each([
  ["a missing shard", () => [], "Shard 2/2 is missing"],
  ["a shard twice", async () => [await first()], "are both shard 1/2"],
  ["an unfinished shard", unfinished, "did not finish"],
  ["another folder", () => folderWith({}), "is not the output of a shard"],
  ["another count", () => shard("2/3"), "as 2 and as 3 shards"],
  ["another seed", () => shard("2/2", { seed: "2" }), "with different seeds"],
  [
    "other fixtures",
    () => shard("2/2", { course: greetCourse({ batch: true }) }),
    "different labs, fixtures",
  ],
  [
    "another download",
    () => shard("2/2", { from: folderWith({ ...FILES, "1/a.js": WRONG }) }),
    "different downloads",
  ],
])("notices %s", async (_, others, message) => {
  const args = ["merge", await first(), await others(), "--out", folderWith({})].flat();
  expect(await labgradeIn(undefined, args)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

it("leaves a folder in which class can go on, to grade a chosen entry file", async () => {
  const { out, run } = classOf(source, { apart: true });
  const marks = "student,lab,manual,override,entry,comment\n2,greet,,7,,\n3,greet,,,greet-a.js,\n";
  writeFiles(out, { "marks.csv": marks });
  expect((await labgrade(["merge", await first(), await second(), "--out", out])).exitCode).toBe(1);
  expect(totalsIn(out)).toEqual({ 1: "20", 2: "7", 3: "" });
  expect(gradesIn(out)[3].notes).toContain('Run "labgrade class" again');
  expect((await run()).stdout).toContain("Graded 1 submission; 2 unchanged");
  expect(totalsIn(out)).toEqual({ 1: "20", 2: "7", 3: "20" });
});
