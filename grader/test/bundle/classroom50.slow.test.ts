import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bundle, pathWith, run } from "../support/bundles.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";

const RUNNER = { CLASSROOM: "cs1", ASSIGNMENT: "first", SUBMISSION_TAG: "submit/1", RUNNER_ENVIRONMENT: "" };

async function autograde(cwd, env = {}) {
  const folder = await bundle("classroom50", doublerCourse());
  return run("python3", [join(folder, "autograder.py")], { cwd, env: { ...RUNNER, ...env } });
}

itWith("python", "bubblewrap")("writes result.json and succeeds for work that hangs", async () => {
  const checkout = folderWith({ "packages/doubler/src/cli.js": "for (;;);" });
  const linked = join(folderWith({ "other.txt": "untouched" }), "other.txt");
  symlinkSync(linked, join(checkout, "result.json"));

  const { exitCode, all } = await autograde(checkout);
  expect(exitCode, all).toBe(0);
  expect(JSON.parse(readFileSync(join(checkout, "result.json"), "utf8"))).toMatchObject({
    schema: "classroom50/result/v1",
    classroom: "cs1",
    submission: "submit/1",
    score: 0,
    "max-score": 300,
  });
  expect(readFileSync(linked, "utf8")).toBe("untouched");
});

itWith("python", "linux")(
  "fails and leaves no result, not even the student's, if it cannot grade",
  async () => {
    const checkout = folderWith({ "result.json": '{ "score": 300 }' });
    const { exitCode, stderr } = await autograde(checkout, { PATH: pathWith({ npm: "exit 1" }) });
    expect(stderr).toContain("has no score");
    expect([exitCode, existsSync(join(checkout, "result.json"))]).toEqual([1, false]);
  },
);
