import { chmodSync, cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { once } from "../../src/base/collections.ts";
import { bundle, pathWith, run } from "../support/bundles.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { courseWithSecrets, HIDDEN_MARK, readAll } from "../support/secrets.ts";

const course = courseWithSecrets();
const SOLVED = Object.fromEntries(readAll(course, ["packages/doubler/src/**"]));
const WITHOUT_BUBBLEWRAP = { bwrap: "echo 'No permission' >&2; exit 1" };

/** Gradescope's folders after its set-up, on a system that has no package yet and offers JDK 17 and Python 3.14 alone. */
const image = once(async () => {
  const root = folderWith({});
  chmodSync(root, 0o755);
  await bundle("gradescope", course, ["doubler"], join(root, "source"));
  const aptLog = join(folderWith({}), "log");
  const PATH = pathWith({
    "apt-get": `case "$*" in *--simulate*) [ "$3" = openjdk-17-jdk-headless ] || [ "$3" = python3.14-venv ] ;; *) echo "$*" >>${aptLog} ;; esac`,
  });
  const setup = await run("bash", [join(root, "source/setup.sh")], { env: { PATH, AUTOGRADER_ROOT: root } });
  expect(setup.exitCode, setup.all).toBe(0);
  cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  chmodSync(join(root, "run_autograder"), 0o755);
  return { root, aptLog };
});

async function submit(files, standIns = {}) {
  const { root } = await image();
  for (const name of ["submission", "results"]) rmSync(join(root, name), { recursive: true, force: true });
  for (const folder of [root, join(root, "source")]) chmodSync(folder, 0o755);
  writeFiles(join(root, "submission"), files);
  writeFiles(root, { "submission_metadata.json": "{}", "results/stdout": "" });
  const env = { PATH: pathWith(standIns), AUTOGRADER_ROOT: root };
  const { stdout } = await run("./run_autograder", [], { cwd: root, env });
  const text = readFileSync(join(root, "results/results.json"), "utf8");
  return { stdout, text, results: JSON.parse(text) };
}

itWith("root")("sets up the toolchains, in the versions that the course names", async () => {
  const installed = readFileSync((await image()).aptLog, "utf8");
  expect(installed).toMatch(
    /^update.*\ninstall .*bubblewrap .*g\+\+.*python3\.14 .*openjdk-17-jdk-headless\n$/,
  );
});

itWith("root", "bubblewrap")("grades in bubblewrap where that works, hidden checks included", async () => {
  const { stdout, results } = await submit(SOLVED);
  expect(stdout).toContain("--sandbox bubblewrap");
  expect(results).toMatchObject({ score: 5, extra_data: { ungraded_labs: [] } });
});

itWith("root")("grades as another user where it does not", async () => {
  const { stdout, results } = await submit(SOLVED, WITHOUT_BUBBLEWRAP);
  expect(stdout).toContain("--sandbox user");
  expect(results.score).toBe(5);
});

itWith("root")("keeps that user from the fixtures, the results and the student's details", async () => {
  const { root } = await image();
  const paths = [
    "source/fixtures/doubler/hidden/big.txt",
    "results/results.json",
    "submission_metadata.json",
  ];
  const program = `const fs = require("fs");
    const codeOf = (path) => { try { fs.readFileSync(path); return "read"; } catch (error) { return error.code; } };
    console.log(${JSON.stringify(paths.map((path) => join(root, path)))}.map(codeOf).join());`;
  const { text } = await submit({ "doubler.js": program }, WITHOUT_BUBBLEWRAP);
  expect(text).toContain("EACCES,EACCES,EACCES");
  expect(text).not.toContain(HIDDEN_MARK);
});

itWith("root")("gives a program that hangs its zero, with the reason", async () => {
  const { results } = await submit({ "doubler.js": "for (;;);" }, WITHOUT_BUBBLEWRAP);
  expect(results).toMatchObject({ score: 0, extra_data: { ungraded_labs: [] } });
  expect(results.tests[0]).toMatchObject({ status: "failed", output: expect.stringMatching(/seconds/) });
});

const FAULTS = {
  "the time runs out": { timeout: "exit 124" },
  "the grader dies while it writes": { timeout: 'echo "{" >results/graded.json; exit 137' },
  "no sandbox works": { ...WITHOUT_BUBBLEWRAP, chmod: "exit 0" },
};
for (const [fault, standIns] of Object.entries(FAULTS)) {
  itWith("root")(`says that there is no grade if ${fault}`, async () => {
    const { results } = await submit(SOLVED, standIns);
    expect(results).toMatchObject({
      output: expect.stringMatching(/^NOT A FINAL SCORE/),
      extra_data: { ungraded_labs: ["doubler"] },
    });
    expect(results.tests[0]).not.toHaveProperty("score");
  });
}
