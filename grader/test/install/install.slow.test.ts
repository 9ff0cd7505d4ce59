import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { describe, expect, it } from "vitest";
import { once } from "../../src/base/collections.ts";
import { run, unzipped } from "../support/bundles.ts";
import { labgrade as labgradeOfCheckout, REPOSITORY } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { leaksIn, readAll } from "../support/secrets.ts";

const PNPM = ["npx", "-y", "pnpm@12.31.0"];
const manual = readFileSync(join(REPOSITORY, "docs/install.md"), "utf8");

async function succeed(cwd, file, ...args) {
  const { exitCode, all } = await run(file, args, { cwd });
  expect(exitCode, all).toBe(0);
  return all;
}

/** Packing empties dist/, from which the other tests are running, so it is done in a copy. */
function copyOfRepository() {
  const folder = folderWith({});
  const filter = (path) => !["node_modules", "dist", ".git", ".turbo"].includes(basename(path));
  cpSync(REPOSITORY, folder, { recursive: true, filter });
  return folder;
}

const tarball = once(async () => {
  const copy = copyOfRepository();
  await succeed(copy, ...PNPM, "install");
  await succeed(copy, ...PNPM, "--filter", "labgrade", "pack", "--out", join(copy, "labgrade.tgz"));
  return join(copy, "labgrade.tgz");
});

const fromTarball = once(async () => {
  const course = folderWith({ "package.json": '{ "private": true, "type": "module" }' });
  await succeed(
    course,
    "npm",
    "install",
    "--ignore-scripts",
    "--no-audit",
    "--prefer-offline",
    await tarball(),
  );
  return course;
});

const fromGit = once(async () => {
  const copy = copyOfRepository();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "All"]])
    await succeed(copy, "git", ...author, ...args);

  const url = `git+${pathToFileURL(copy)}`;
  const settings = /```yaml\n(.*?)```/s.exec(manual)[1].replace("git+file:///path/to/labgrade", url);
  const course = folderWith({ "package.json": "{}", "pnpm-workspace.yaml": settings });
  await succeed(course, ...PNPM, "add", `${url}#path:/grader`);
  return course;
});

describe.each([
  ["a tarball", fromTarball, []],
  ["a git URL", fromGit, ["git"]],
])("installed from %s", (_, install, needs) => {
  const labgrade = async (...args) => {
    const course = await install();
    return succeed(course, join(course, "node_modules/.bin/labgrade"), ...args);
  };

  for (const language of ["typescript", "java", "python", "c"]) {
    itWith(...needs, language)(`starts a lab in ${language} and grades it`, async () => {
      await labgrade("new", `add-${language}`, "--language", language);
      expect(await labgrade(`add-${language}`)).toContain("10 / 10");
    });
  }

  itWith(...needs)("hands out and bundles the same grader as the checkout has", async () => {
    const out = folderWith({});
    await labgrade("new", "handed-out");
    await labgrade("handout", join(out, "handout"), "handed-out");
    await labgrade("bundle", "gradescope", join(out, "bundle.zip"), "handed-out");
    writeFiles(join(out, "bundle"), await unzipped(join(out, "bundle.zip")));

    // The hashes in the names of chunks depend on where the libraries lay during the build.
    const graderIn = (folder) =>
      [...readAll(folder, ["grader/**"]).keys()].map((path) => path.replace(/-\w{8}\.js$/, ".js")).sort();
    await labgradeOfCheckout(["handout", join(out, "own")], { cwd: doublerCourse() });
    for (const name of ["handout", "bundle"])
      expect(graderIn(join(out, name))).toEqual(graderIn(join(out, "own")));
    expect(existsSync(join(out, "handout/.github/workflows/feedback.yml"))).toBe(true);
  });

  itWith(...needs)("has types that accept a lab's rules and reject wrong ones", async () => {
    await labgrade("new", "typed");
    const cwd = writeFiles(await install(), {
      "tsconfig.json": /```json\n(.*?)```/s.exec(manual)[1],
      "fixtures/wrong.ts": `import type { Rules } from "labgrade";
        export const rules: Rules = { wrong: (lab) => lab.play((run) => run.typo(1)) };`,
    });
    const { all } = await run(join(REPOSITORY, "node_modules/.bin/tsc"), [], { cwd });
    expect(all).toMatch(/^fixtures\/wrong\.ts.*Property 'typo' does not exist on type 'Run'[^\n]*$/);
  });
});

it("can be imported as a library", async () => {
  const script = 'import("labgrade").then(({ valuesIn }) => console.log(valuesIn("sum: 42").join()))';
  expect(await succeed(await fromTarball(), process.execPath, "-e", script)).toBe("42");
});

it("passes publint", async () => {
  const bytes = new Uint8Array(readFileSync(await tarball()));
  expect((await publint({ pack: { tarball: bytes.buffer }, strict: true })).messages).toEqual([]);
});

it("holds the manual, and no lab's solution", async () => {
  const files = readAll(realpathSync(join(await fromTarball(), "node_modules/labgrade")));
  expect([...files.keys()]).toEqual(expect.arrayContaining(["dist/cli.js", "CHANGELOG.md"]));
  expect(files.get("docs/install.md")).toBe(manual);
  const renamed = new Map([...files].map(([path, text]) => [`grader/${path}`, text]));
  expect(leaksIn(renamed, REPOSITORY)).toEqual([]);
});
