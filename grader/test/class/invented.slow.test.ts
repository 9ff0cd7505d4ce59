// CLASS_SIZE=300 runs this at full size.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, vi } from "vitest";
import { once } from "../../src/base/collections.ts";
import { grade, labgrade, REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { fromCanvas, fromMoodle, inventedClass } from "../support/invented-class.ts";
import { itWith } from "../support/needs.ts";
import { gradesIn, outcomesIn, textIn, uploadIn } from "./outputs.ts";

const students = inventedClass(Number(process.env.CLASS_SIZE ?? 12));
const senders = students.filter(({ kind }) => kind !== "absent");
const timeout = 300_000 + students.length * 5000;
vi.setConfig({ testTimeout: timeout });

const it = itWith("bubblewrap", "java", "python");
const env = { LABGRADE_CLASS_SEED: "a secret: of any text at all" };
const gradeClass = ({ zip, roster }, out, ...args) =>
  labgrade(["class", zip, "wizard", "--out", out, "--roster", roster, ...args], { env, cwd: REPOSITORY });

const canvas = once(() => fromCanvas(students, folderWith({})));
const singleRun = once(async () => {
  const out = folderWith({});
  return { out, result: await gradeClass(await canvas(), out) };
});

it("goes from a Canvas zip to the right upload.csv", async () => {
  const { out, result } = await singleRun();
  expect(uploadIn(out)).toEqual((await canvas()).expected);
  expect(result.exitCode).toBe(1);

  const grades = gradesIn(out);
  const notes = { absent: "Sent nothing", corrupt: "is damaged", ambiguous: "not clear which program" };
  for (const { kind, canvasId, isLate } of students) {
    expect(grades[canvasId].notes).toMatch(notes[kind] ?? /^$/);
    expect(grades[canvasId].late).toBe(isLate && kind !== "absent" ? "late" : "");
  }
  expect(result.all + textIn(out, "state/class.json")).not.toContain(env.LABGRADE_CLASS_SEED);
});

it("grades nobody again when nothing has changed", async () => {
  const { out } = await singleRun();
  const { stdout } = await gradeClass(await canvas(), out);
  expect(stdout).toContain(`Graded 0 submissions; ${senders.length} unchanged`);
  expect(uploadIn(out)).toEqual((await canvas()).expected);
});

it("gives a student's own seed, which reproduces the report", async () => {
  const { out } = await singleRun();
  const { canvasId } = students.find(({ kind }) => kind === "biased");
  const work = join(out, "work", `${canvasId}.zip`);
  const { report } = await grade(["wizard", "--submission", work, "--seed", gradesIn(out)[canvasId].seed], {
    cwd: REPOSITORY,
  });
  expect(report).toEqual(JSON.parse(textIn(out, `reports/${canvasId}.json`)));
});

it("goes from a Moodle zip to the right upload.csv", async () => {
  const [moodle, out] = [await fromMoodle(students, folderWith({})), folderWith({})];
  await gradeClass(moodle, out);
  expect(uploadIn(out)).toEqual(moodle.expected);
});

it("resumes after it is killed, and comes to the same files", async () => {
  const out = folderWith({});
  const results = () => globSync("state/results/*.json", { cwd: out });
  const running = gradeClass(await canvas(), out);
  await vi.waitUntil(() => running.exitCode !== null || results().length > senders.length / 3, { timeout });
  running.kill("SIGKILL");
  expect((await running).signal).toBe("SIGKILL");
  expect(existsSync(join(out, "upload.csv"))).toBe(false);

  const kept = results().length;
  const { stdout } = await gradeClass(await canvas(), out);
  expect(stdout).toContain(`; ${kept} unchanged`);
  expect(outcomesIn(out)).toEqual(outcomesIn((await singleRun()).out));
});

it("comes to the same files as three merged shards", async () => {
  const [download, out] = [await canvas(), folderWith({})];
  const shards = [folderWith({}), folderWith({}), folderWith({})];
  for (const [index, shard] of shards.entries())
    await gradeClass(download, shard, "--shard", `${index + 1}/3`);
  await labgrade(["merge", ...shards.toReversed(), "--out", out, "--roster", download.roster]);
  expect(uploadIn(out)).toEqual(download.expected);
  expect(outcomesIn(out)).toEqual(outcomesIn((await singleRun()).out));
});
