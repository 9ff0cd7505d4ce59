import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bundle, unzipped } from "../support/bundles.ts";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { madeUpCourse } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { courseWithSecrets, leaksIn, readAll } from "../support/secrets.ts";

const course = courseWithSecrets();

it.each(["gradescope", "github"])("gives %s the hidden checks, and no other secret", async (platform) => {
  const files = readAll(await bundle(platform, course));
  expect(leaksIn(files, course, { hidden: false })).toEqual([]);
  expect(leaksIn(files, course).sort()).toEqual([
    "fixtures/doubler/hidden/big.txt",
    "fixtures/doubler/hidden/rules.ts",
  ]);
});

it("gives Classroom 50, whose bundle is public, no secret at all", async () => {
  const files = readAll(await bundle("classroom50", course));
  expect([...files.keys()]).toContain("fixtures/doubler/sample.txt");
  expect(leaksIn(files, course)).toEqual([]);
});

itWith("python")("leaves out a starter that is the solution", async () => {
  const solved = doublerCourse({
    "packages/doubler/src/cli.js": "console.log(8);",
    "packages/doubler/starter/cli.js": "console.log(8);",
    "packages/doubler/starter-python/main.py": "pass",
  });
  const files = readAll(await bundle("classroom50", solved), ["packages/**"]);
  expect([...files.keys()]).toEqual(["packages/doubler/starter-python/main.py"]);
});

it("gives each Gradescope bundle a seed of its own, unless the class has one", async () => {
  const seedWith = async (env) => {
    const zip = join(folderWith({}), "a.zip");
    await labgrade(["bundle", "gradescope", zip], { cwd: madeUpCourse(), env });
    return /--seed (\d+)/.exec((await unzipped(zip)).run_autograder)[1];
  };
  const secret = { LABGRADE_CLASS_SEED: "any text" };
  const [first, second, ...fixed] = await Promise.all([{}, {}, secret, secret].map(seedWith));
  expect(first).not.toBe(second);
  expect(fixed[0]).toBe(fixed[1]);
});

it("warns when slow programs could outlast Gradescope's timeout", async () => {
  const cwd = madeUpCourse({ lab: { limits: { labSeconds: 600 } } });
  const said = async (...args) =>
    (await labgradeIn(cwd, ["bundle", "gradescope", join(folderWith({}), "a.zip"), ...args])).stdout;
  expect(await said()).toContain("--minutes");
  expect(await said("--minutes", "20")).not.toContain("--minutes");
});

describe("refuses, and changes nothing, given", () => {
  it.each([
    [["gradescope", "old.zip"], "Add --force"],
    [["gradescope", "fixtures/course.yaml", "--force"], "is a zip file"],
    [["gradescope", "new.zip", "--minutes", "0"], "from 1 to 40"],
    [["gradescope", "new.zip", "gret"], 'Did you mean "greet"?'],
    [["classroom50", "new", "--minutes", "5"], "only for gradescope"],
    [["classroom50", ".", "--force"], "something other than a classroom50 bundle"],
    [["github", "old.zip", "--force"], "something other than a github bundle"],
    [["moodle", "new"], "gradescope, classroom50, github"],
  ])("%j", async (args, message) => {
    // With no starter, there is nothing to grade before the refusal.
    const cwd = madeUpCourse({ files: { "old.zip": "old" } });
    const before = readAll(cwd);
    const { exitCode, stderr } = await labgrade(["bundle", ...args], { cwd });
    expect(stderr).toContain(message);
    expect([exitCode, readAll(cwd)]).toEqual([2, before]);
  });
});

it("replaces a folder only with --force, and then withdraws what has been hidden since", async () => {
  const cwd = doublerCourse({ "fixtures/doubler/big.txt": "Number? [[100]]\n200\nbig\n" });
  const folder = writeFiles(await bundle("classroom50", cwd), { "notes.md": "mine" });
  writeFiles(cwd, { "fixtures/doubler/hidden/big.txt": "" });
  renameSync(join(cwd, "fixtures/doubler/big.txt"), join(cwd, "fixtures/doubler/hidden/big.txt"));

  expect((await labgradeIn(cwd, ["bundle", "classroom50", folder])).stderr).toContain("Add --force");
  expect((await labgradeIn(cwd, ["bundle", "github", folder, "--force"])).exitCode).toBe(2);
  await bundle("classroom50", cwd, ["--force"], folder);
  expect(existsSync(join(folder, "fixtures/doubler/big.txt"))).toBe(false);
  expect(readFileSync(join(folder, "notes.md"), "utf8")).toBe("mine");
});
