import { cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { grade, labgrade, PLAIN_ENV } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { courseWithSecrets, HIDDEN_MARK, leaksIn, readAll } from "../support/secrets.ts";

const behaviourPoints = ({ labs }) =>
  labs.flatMap(({ checks }) => checks).filter(({ kind, score }) => kind === "behaviour" && score > 0);

const course = courseWithSecrets();

async function handout(from, ...args) {
  const folder = folderWith({});
  const { exitCode, stderr } = await labgrade(["handout", folder, ...args], { cwd: from });
  expect([exitCode, stderr]).toEqual([0, ""]);
  return folder;
}

it.each(["typescript", "java", "python"])("leaks nothing in %s", async (language) => {
  const files = readAll(await handout(course, "--language", language));
  expect([...files.keys()].filter((path) => /^packages\/[^/]+\/README.md$/.test(path))).toHaveLength(11);
  expect(leaksIn(files, course)).toEqual([]);
});

it("has a leak test that finds each kind of secret under any name", () => {
  const secrets = [
    "packages/mix/src/mix.ts",
    "fixtures/mix/hidden/ties.txt",
    "fixtures/mix/mistakes.yaml",
    "fixtures/mix/draft.ts",
  ];
  const renamed = new Map(
    secrets.map((path, index) => [`file-${index}`, readFileSync(join(course, path), "utf8")]),
  );
  expect(leaksIn(renamed, course)).toEqual([...renamed.keys()]);
});

it("runs with its README's one command, scores nothing at first, and all that is visible once it is solved", async () => {
  const cwd = await handout(course);
  const [npx, ...args] = /^npx .* grade$/m.exec(readFileSync(join(cwd, "README.md"), "utf8"))[0].split(" ");
  const run = async () => {
    const result = await execa(npx, [...args, "--report", "json=report.json"], {
      cwd,
      reject: false,
      env: PLAIN_ENV,
      extendEnv: false,
    });
    return { ...result, report: JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")) };
  };

  const fresh = await run();
  expect(fresh.stdout).toContain("11 labs are not started. To begin:");
  expect(fresh.stdout).toMatch(/Run +(?:pnpm|npx\S* -y pnpm@\S+) grade wizard/);
  expect(fresh.stdout).not.toContain("✗");
  expect([fresh.exitCode, behaviourPoints(fresh.report)]).toEqual([1, []]);

  for (const { id } of fresh.report.labs)
    cpSync(join(course, "packages", id, "src"), join(cwd, "packages", id, "src"), { recursive: true });
  const inALab = await execa(npx, [...args, "mix"], {
    cwd: join(cwd, "packages/mix/src"),
    env: PLAIN_ENV,
    extendEnv: false,
  });
  expect(inALab.stdout).toContain("✓ mix");
  const solved = await run();
  const withheld = solved.report.labs
    .flatMap(({ checks }) => checks)
    .filter(({ status }) => status === "skipped");
  expect(withheld.map(({ id, max }) => [id, max])).toEqual([
    ["sample-text-hidden", 0.2],
    ["secret", 2],
  ]);
  expect(solved.stdout).toContain("2.2 in hidden checks");
  expect(solved.exitCode).toBe(0);
});

for (const language of ["java", "python"]) {
  itWith(language)(`gives starters in ${language} that count as not started`, async () => {
    const { report } = await grade([
      "arrays",
      "--course",
      await handout(course, "arrays", "--language", language),
    ]);
    expect(report.labs).toMatchObject([
      { language, notStarted: true },
      { language, notStarted: true },
    ]);
    expect(behaviourPoints(report)).toEqual([]);
  });
}

it("keeps hidden evidence out of every report unless it is asked for", async () => {
  const args = [
    "mix",
    "--course",
    course,
    "--submission",
    folderWith({ "mix.js": "console.log('()');" }),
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
    const { exitCode, stderr } = await labgrade(["handout", folder, ...args], { cwd: doublerCourse(files) });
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

it("--update brings new fixtures and labs, withdraws what is now hidden, and leaves the student's files alone", async () => {
  const from = courseWithSecrets();
  const folder = await handout(from, "mix", "--language", "python");
  const own = {
    "packages/mix/src/mine.py": "print(1)\n",
    "fixtures/mix/mine.txt": "x\n",
    "package.json": "{}\n",
  };
  writeFiles(folder, own);
  rmSync(join(folder, "packages/mix/src/mix.py"));
  writeFiles(from, {
    "fixtures/mix/added.txt": "a = [[1]]\n{{stop}}\n",
    "packages/mix/README.md": "New task\n",
  });
  renameSync(join(from, "fixtures/mix/longer-b.txt"), join(from, "fixtures/mix/hidden/longer-b.txt"));

  expect((await labgrade(["handout", folder], { cwd: from })).stderr).toContain("Add --update");
  for (const names of [["wizard"], []])
    await labgrade(["handout", folder, ...names, "--update"], { cwd: from });
  const files = Object.fromEntries(readAll(folder));
  expect(files).toMatchObject({
    ...own,
    "packages/mix/README.md": "New task\n",
    "fixtures/mix/added.txt": expect.any(String),
  });
  expect(
    Object.keys(files)
      .filter((path) => /^packages\/(?!console).*\/src\//.test(path))
      .sort(),
  ).toEqual(["packages/mix/src/mine.py", "packages/wizard/src/wizard.py"]);
  expect(existsSync(join(folder, "fixtures/mix/longer-b.txt"))).toBe(false);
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
  await labgrade(["handout", started, "--update"], { cwd: from });
  rmSync(join(from, "packages/doubler/starter/old.js"));
  writeFiles(from, starter({ "cli.js": "// New" }));
  await labgrade(["handout", untouched, "--update"], { cwd: from });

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
    const { stdout } = await labgrade(["handout", folder, "--update"], { cwd: from });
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
