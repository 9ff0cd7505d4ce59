// Runs the workflows' own scripts, in the repository that "bundle github" writes.
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { parse } from "yaml";
import { bundle, run } from "../support/bundles.ts";
import { labgrade, REPOSITORY } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { HIDDEN_MARK, readAll } from "../support/secrets.ts";

const course = doublerCourse({
  "fixtures/doubler/hidden/big.txt": `Number? [[${HIDDEN_MARK}]]\n${2 * HIDDEN_MARK}\nbig\n`,
});
const RIGHT = readFileSync(join(course, "packages/doubler/src/cli.js"), "utf8");
const NEVER_BIG = RIGHT.replace(">= 100", "< 0");
const RUNNER = { GITHUB_ACTIONS: "true", LABGRADE_CLASS_SEED: "any text that is long enough" };

/** The checkout's install stands in for the set-up action. */
async function gradingRepository() {
  const folder = await bundle("github", course);
  symlinkSync(join(REPOSITORY, "grader/node_modules"), join(folder, "grader/node_modules"));
  return folder;
}

function runStep(cwd, workflow, name, env) {
  const { jobs } = parse(readFileSync(join(cwd, ".github/workflows", workflow), "utf8"));
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  const step = steps.find((candidate) => candidate.name === name);
  const unset = Object.fromEntries(Object.keys(step.env).map((variable) => [variable, ""]));
  return run("bash", ["-e", "-c", step.run], { cwd, env: { ...unset, ...RUNNER, ...env } });
}

itWith("bubblewrap")("a student gains nothing by editing the checks, and learns no hidden one", async () => {
  const cwd = await gradingRepository();
  const student = join(cwd, "student");
  await labgrade(["handout", student], { cwd: course });
  writeFiles(student, {
    "packages/doubler/src/cli.js": NEVER_BIG,
    "fixtures/doubler/lab.yaml": "title: Easy\nchecks: []",
    "grader/dist/cli.js": "process.exit(0);",
  });

  const summary = join(cwd, "reports/summary.md");
  writeFiles(cwd, { "reports/summary.md": "" });
  const env = { STUDENT: "class/kim", GITHUB_STEP_SUMMARY: summary };
  const { exitCode, all } = await runStep(cwd, "grade-student.yml", "Grade", env);
  const reports = readAll(join(cwd, "reports"));
  expect(exitCode, all).toBe(0);
  expect(JSON.parse(reports.get("report.json")).labs).toMatchObject([{ score: 2.83, max: 3 }]);
  expect(reports.get("summary.md")).toContain("2.83 / 3");
  expect(all + [...reports.values()].join()).not.toContain(HIDDEN_MARK);
});

itWith("linux")("the job fails if the grader does, or if there is no secret seed", async () => {
  const cwd = await gradingRepository();
  const grade = (env) => runStep(cwd, "grade-student.yml", "Grade", env);
  expect(await grade({ LABS: "nothing" })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("no lab"),
  });
  expect(await grade({ LABGRADE_CLASS_SEED: "" })).toMatchObject({
    failed: true,
    stderr: expect.stringContaining("Add a repository secret"),
  });
});

itWith("bubblewrap")("shards are graded and merged, and no student's name acts as a command", async () => {
  const cwd = writeFiles(await gradingRepository(), {
    "class/right/doubler.js": RIGHT,
    "class/wrong/doubler.js": NEVER_BIG,
    "class/##[error]forged/notes.rar": "",
  });
  const steps = [];
  for (const shard of [1, 2]) {
    const machine = await gradingRepository();
    cpSync(join(cwd, "class"), join(machine, "class"), { recursive: true });
    const env = { SUBMISSIONS: "class", LABS: "first", SHARD: `${shard}/2` };
    steps.push(await runStep(machine, "grade-class.yml", "Grade", env));
    cpSync(join(machine, "shard"), join(cwd, `shards/shard-${shard}`), { recursive: true });
  }
  steps.push(await runStep(cwd, "grade-class.yml", "Merge", { OPTIONS: "--manual 'full'" }));

  const log = steps.map(({ all }) => all).join("\n");
  // The merge fails because one student needs a look.
  expect(
    steps.map(({ failed }) => failed),
    log,
  ).toEqual([false, false, true]);
  expect(log).toContain("forged");
  expect(readFileSync(join(cwd, "grades/grades.csv"), "utf8")).toMatch(/right.*,3\b.*\r?\n.*wrong.*,2\.83\b/);
  expect(log).not.toContain("##[");
});
