import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { grade, labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { GREETING, rubric } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { courseWithSecrets, HIDDEN_MARK, leaksIn, readAll } from "../support/secrets.ts";

const course = courseWithSecrets();

async function handout(from, ...args) {
  const folder = folderWith({});
  const { exitCode, stderr } = await labgradeIn(from, ["handout", folder, ...args]);
  expect([exitCode, stderr]).toEqual([0, ""]);
  return folder;
}

it("leaks nothing, and holds the grader as it was built", async () => {
  const folder = folderWith({});
  expect(await labgrade(["handout", folder], { cwd: course })).toMatchObject({ exitCode: 0, stderr: "" });
  const files = readAll(folder);
  expect(leaksIn(files, course)).toEqual([]);
  expect([...files.keys()]).toEqual(expect.arrayContaining(["grader/dist/cli.js", "pnpm-lock.yaml"]));
  expect(String(files.get("grader/dist/LICENSES.txt"))).toMatch(/== zod .*Permission is hereby granted/s);
  expect([...files.keys()].filter((path) => /^grader\/(?:src|templates)\//.test(path))).toEqual([]);
});

it("has a leak test that finds each kind of secret under any name", () => {
  const secrets = [
    "packages/doubler/src/cli.js",
    "packages/doubler/test/doubler.test.ts",
    "fixtures/doubler/hidden/big.txt",
    "fixtures/doubler/mistakes.yaml",
    "fixtures/doubler/solutions/python/main.py",
    "fixtures/doubler/draft.ts",
  ];
  const renamed = new Map(
    secrets.map((path, index) => [`file-${index}`, readFileSync(join(course, path), "utf8")]),
  );
  expect(leaksIn(renamed, course)).toEqual([...renamed.keys()]);
});

itWith("python")("scores an untouched lab 0, without so much as its toolchain", async () => {
  const cwd = await handout(course, "--language", "python");
  const { lab, exitCode, stdout } = await grade([], { cwd, env: { PATH: folderWith({}) } });
  expect(lab).toMatchObject({ status: "graded", language: "python", notStarted: true, score: 0 });
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringContaining("2. Edit  packages/doubler/src/doubler.py"),
  ]);
});

it("keeps hidden evidence out of every report unless it is asked for", async () => {
  const args = [
    "--course",
    course,
    "--submission",
    folderWith({ "doubler.js": "console.log('Number?', 0);" }),
    "--sandbox",
    "none",
  ];
  const html = join(folderWith({}), "report.html");
  const { all, report } = await grade([...args, "--report", `html=${html}`]);
  expect(all).toContain("A hidden check failed");
  expect(all + JSON.stringify(report) + readFileSync(html, "utf8")).not.toContain(HIDDEN_MARK);
  expect((await grade([...args, "--show-hidden"])).all).toContain(HIDDEN_MARK);
});

describe("refuses", () => {
  const RULES = "export const rules = { doubles: async () => secret };";
  it.each([
    [
      "rules that import the solution",
      { "fixtures/doubler/rules.ts": `import secret from "../../packages/doubler/src/cli.js"; ${RULES}` },
      [],
      "must not be handed out",
    ],
    [
      "rules that import a hidden file",
      {
        "fixtures/doubler/rules.ts": `import secret from "./hidden/cases.ts"; ${RULES}`,
        "fixtures/doubler/hidden/cases.ts": "export default 1;",
      },
      [],
      "must not be handed out",
    ],
    [
      "a starter that is the solution",
      { "packages/doubler/src/cli.js": 'console.log("Not written yet.");' },
      [],
      "the same as its solution",
    ],
    [
      "a starter that is the solution in other words",
      { "packages/doubler/starter/cli.js": '// TODO\nconsole.log(2 * require("prompt-sync")()("? "));' },
      [],
      "earns 2 of the 2 behaviour points with cli.js",
    ],
    [
      "a solution that lies beside the starter",
      { "packages/doubler/starter/old/mine.js": 'console.log(2 * require("prompt-sync")()("? "));' },
      [],
      "with old/mine.js",
    ],
    [
      "a lab that is listed as a library",
      { "fixtures/course.yaml": "libraries: [doubler]" },
      [],
      "would hand out its solution",
    ],
    ["a language that has no starter", {}, ["--language", "java"], "packages/doubler/starter-java/"],
  ])("%s", async (_, files, args, message) => {
    const folder = folderWith({});
    const { exitCode, stderr } = await labgradeIn(doublerCourse(files), ["handout", folder, ...args]);
    expect(stderr).toContain(message);
    expect([exitCode, readAll(folder).size]).toEqual([2, 0]);
  });

  it.each([[[]], [["--update"]]])("a folder that holds something else, given %j", async (args) => {
    const cwd = doublerCourse();
    const before = readAll(cwd);
    const { exitCode, stderr } = await labgrade(["handout", ".", ...args], { cwd });
    expect(stderr).toContain("is not empty");
    expect([exitCode, readAll(cwd)]).toEqual([2, before]);
  });
});

itWith("python")(
  "--update brings new fixtures and labs, withdraws what is now hidden, and leaves the student's files alone",
  async () => {
    const from = writeFiles(courseWithSecrets(), { "fixtures/doubler/one.txt": "Number? [[1]]\n2\n" });
    const folder = await handout(from, "doubler", "--language", "python");
    const own = {
      "packages/doubler/src/mine.py": "print(1)\n",
      "fixtures/doubler/mine.txt": "x\n",
      "package.json": "{}\n",
    };
    writeFiles(folder, own);
    rmSync(join(folder, "packages/doubler/src/doubler.py"));
    writeFiles(from, {
      "fixtures/doubler/added.txt": "Number? [[2]]\n4\n",
      "packages/doubler/README.md": "New task\n",
      "fixtures/greet/lab.yaml": rubric(),
      "fixtures/greet/sample.txt": GREETING,
      "packages/greet/starter-python/greet.py": "pass\n",
    });
    renameSync(join(from, "fixtures/doubler/one.txt"), join(from, "fixtures/doubler/hidden/one.txt"));

    expect((await labgradeIn(from, ["handout", folder])).stderr).toContain("Add --update");
    for (const names of [["greet"], []]) await labgradeIn(from, ["handout", folder, ...names, "--update"]);
    const files = Object.fromEntries(readAll(folder));
    expect(files).toMatchObject({
      ...own,
      "packages/doubler/README.md": "New task\n",
      "fixtures/doubler/added.txt": expect.any(String),
    });
    expect([...readAll(folder, ["packages/*/src/**"]).keys()].sort()).toEqual([
      "packages/doubler/src/mine.py",
      "packages/greet/src/greet.py",
    ]);
    expect(existsSync(join(folder, "fixtures/doubler/one.txt"))).toBe(false);
  },
);

it("--update gives the built grader to a handout that has its sources", async () => {
  const manifest = '{ "scripts": { "grade": "node grader/scripts/from-source.js" } }';
  const handedOut = {
    "package.json": manifest,
    "grader/src/cli/main.ts": "// The sources",
    "grader/scripts/build.js": "// Built them",
    "grader/scripts/from-source.js": "// Ran them",
    "packages/doubler/starter/cli.js": 'console.log("Not written yet.");\n',
  };
  const prints = Object.entries(handedOut).map(([path, text]) => [
    path,
    createHash("sha256").update(text).digest("hex").slice(0, 16),
  ]);
  const folder = folderWith({
    ...handedOut,
    "fixtures/handout.yaml": JSON.stringify({ version: 1, names: [], files: Object.fromEntries(prints) }),
    "package.json": manifest.replace("{", '{ "name": "mine",'),
    "packages/doubler/src/cli.js": "// Mine",
    "grader/dist/chunk-OLD.js": "",
    "grader/dist/cli.js": "",
    "pnpm-lock.yaml": "",
  });
  await labgradeIn(course, ["handout", folder, "--update"]);

  const [updated, fresh] = [readAll(folder), readAll(await handout(course))];
  expect([...updated.keys()].sort()).toEqual([...fresh.keys()].sort());
  expect(existsSync(join(folder, "grader/src"))).toBe(false);
  expect(Object.fromEntries(updated)).toMatchObject({
    "package.json": '{ "name": "mine", "scripts": { "grade": "node grader/scripts/labgrade.js" } }',
    "packages/doubler/src/cli.js": "// Mine",
    "pnpm-lock.yaml": fresh.get("pnpm-lock.yaml"),
  });
});

it("--update replaces the starter's files that the student has not touched, and no others", async () => {
  const starter = (files) =>
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [`packages/doubler/starter/${name}`, text]),
    );
  const from = doublerCourse(starter({ "cli.js": 'require("./old.js");', "old.js": "// Gives it away" }));
  const [untouched, started] = [await handout(from), await handout(from)];
  writeFiles(started, { "packages/doubler/src/cli.js": "// Mine" });
  writeFiles(from, starter({ "old.js": "// Mended" }));
  await labgradeIn(from, ["handout", started, "--update"]);
  rmSync(join(from, "packages/doubler/starter/old.js"));
  writeFiles(from, starter({ "cli.js": "// New" }));
  await labgradeIn(from, ["handout", untouched, "--update"]);

  const scripts = (folder) => Object.fromEntries(readAll(join(folder, "packages/doubler"), ["**/*.js"]));
  expect(scripts(untouched)).toEqual({ "src/cli.js": "// New", "starter/cli.js": "// New" });
  expect(scripts(started)).toMatchObject({ "src/cli.js": "// Mine", "src/old.js": "// Mended" });
});

it("--update keeps each edit of a fixture that it replaces, and says where", async () => {
  const from = doublerCourse();
  const folder = await handout(from);
  for (const [edit, place] of [
    ["First", "your-edits"],
    ["Second", "your-edits/2"],
  ]) {
    writeFiles(folder, { "fixtures/doubler/sample.txt": edit });
    const { stdout } = await labgradeIn(from, ["handout", folder, "--update"]);
    expect(stdout).toContain(`${place}/fixtures/doubler/sample.txt`);
  }
  expect(Object.fromEntries(readAll(folder, ["your-edits/**", "fixtures/**/*.txt"]))).toEqual({
    "fixtures/doubler/sample.txt": "Number? [[4]]\n8\n",
    "your-edits/fixtures/doubler/sample.txt": "First",
    "your-edits/2/fixtures/doubler/sample.txt": "Second",
  });
});

it("tells students the course's versions and packages, and installs them in its workflow", async () => {
  const from = doublerCourse({
    "fixtures/course.yaml": "toolchains: { python: 3.10, java: 21 }\npythonPackages: { PIL: pillow }",
  });
  const files = readAll(await handout(from));
  expect(files.get("README.md")).toMatch(/Java 21\W+Python 3\.10.*pip install pillow/s);
  expect(files.get(".github/workflows/feedback.yml")).toMatch(
    /java-version: "21".*python-version: "3.10".*"pillow"/s,
  );
  expect(files.get("fixtures/course.yaml")).toMatch(/python: "3.10".*PIL: pillow/s);
});
