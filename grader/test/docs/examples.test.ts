import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { failed, grade, labgrade, REPOSITORY } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { example, visible } from "./pages.ts";

/** A student's repository in which these labs are solved as the reference solves them. */
async function solvedHandout(...labs: string[]): Promise<string> {
  const folder = folderWith({});
  await labgrade(["handout", folder, ...labs], { reject: true });
  for (const lab of labs) {
    const source = join("packages", lab, "src");
    rmSync(join(folder, source), { recursive: true });
    cpSync(join(REPOSITORY, source), join(folder, source), { recursive: true });
  }
  return folder;
}

function edit(folder: string, path: string, from: string, to: string): void {
  const text = readFileSync(join(folder, path), "utf8");
  expect(text).toContain(from);
  writeFiles(folder, { [path]: text.replace(from, to) });
}

/** The ids of the checks that fail, in a course of one lab. */
async function failures(cwd: string, ...args: string[]): Promise<string[]> {
  const { lab, all } = await grade(args, { cwd });
  expect(lab.status, all).toBe("graded");
  return failed(lab);
}

const DOUBLER = "packages/doubler/src/cli.js";
/** What the grader sees when it is started by `pnpm grade`. */
const UNDER_PNPM = { npm_lifecycle_event: "grade", npm_config_user_agent: "pnpm/12.31.0" };

describe("README.md", () => {
  it("shows the report on a mix that drops the tail", async () => {
    const cwd = await solvedHandout("mix");
    edit(cwd, "packages/mix/src/mix.ts", "Math.max", "Math.min");
    const { stdout } = await labgrade(["mix"], { cwd, env: UNDER_PNPM });
    expect(visible(stdout)).toBe(visible(example("README.md", "✗ mix")));
  });
});

describe("rules.md", () => {
  it("has a rule that tells doubling from tripling", async () => {
    const cwd = doublerCourse({ "fixtures/doubler/rules.ts": example("docs/rules.md", "doubles:") });
    expect(await failures(cwd, "--only", "doubles")).toEqual([]);
    edit(cwd, DOUBLER, "number * 2", "number * 3");
    expect(await failures(cwd, "--only", "doubles")).toEqual(["doubles"]);
  });

  it("has odds that tell a fair coin from a bent one", async () => {
    const coin = "packages/coin/src/cli.js";
    const cwd = folderWith({
      "fixtures/course.yaml": "assignments: {}",
      "fixtures/coin/lab.yaml":
        "{ title: Coin, points: 1, checks: [{ id: fair, title: Fair, kind: behaviour, points: 1 }] }",
      "fixtures/coin/rules.ts": `import type { Odds } from "labgrade";
        const manyReplies = (lab) => lab.play((run) => run.typeMany(Array(1000).fill("Well?")));
        const readAnswers = (replies) => replies.map((reply) => reply.text.trim());
        export const rules = { fair: async (lab) => { ${example("docs/rules.md", "expectOdds")} } };`,
      [coin]: `require("node:readline").createInterface({ input: process.stdin })
        .on("line", () => console.log(Math.random() < 0.5 ? "yes" : "no"));`,
    });
    expect(await failures(cwd)).toEqual([]);
    edit(cwd, coin, "0.5", "0.54");
    expect(await failures(cwd)).toEqual(["fair"]);
  });
});

describe("transcripts.md", () => {
  it("has a transcript that fits the wizard, and not one with other answers", async () => {
    const cwd = await solvedHandout("wizard");
    const transcript = "fixtures/wizard/example.txt";
    rmSync(join(cwd, "fixtures/wizard"), { recursive: true });
    writeFiles(cwd, {
      "fixtures/wizard/lab.yaml":
        "{ title: Wizard, points: 1, checks: [{ id: text, title: Text, kind: format, points: 1, default: true }] }",
      [transcript]: example("docs/transcripts.md", "[["),
    });
    expect(await failures(cwd)).toEqual([]);
    edit(cwd, transcript, "Yes!|No.", "Aye|Nay");
    expect(await failures(cwd)).toEqual(["text"]);
  });
});

describe("lab-yaml.md", () => {
  it("has a course.yaml that orders its labs", async () => {
    const cwd = await solvedHandout("squares", "darts");
    writeFiles(cwd, { "fixtures/course.yaml": example("docs/lab-yaml.md", "assignments:") });
    const { report, exitCode } = await grade(["arrays"], { cwd });
    expect(report.labs.map(({ id }) => id)).toEqual(["darts", "squares"]);
    expect(exitCode).toBe(0);
  });

  it.each([
    ["pass a function that reads an array", "getAnswer", "answers[0]", []],
    ["fail a function of another name", "pick", "answers[0]", ["style"]],
    ["fail a call of sort", "getAnswer", "answers.sort() && answers[0]", ["style"]],
  ])("has source rules that %s", async (_, name, result, expected) => {
    const rules = example("docs/lab-yaml.md", "source:").replace(/^/gm, "    ");
    const cwd = folderWith({
      "fixtures/course.yaml": "assignments: {}",
      "fixtures/ball/lab.yaml": `title: Ball\npoints: 1\nchecks:
  - id: style\n    title: Style\n    kind: source\n    points: 1\n${rules}`,
      "packages/ball/src/cli.ts": `const answers: string[] = ["yes", "no"];
        function ${name}(): string { return ${result}; }
        console.log(${name}());`,
    });
    expect(await failures(cwd)).toEqual(expected);
  });
});

describe("audit.md", () => {
  it("has a mistake that the darts lab catches", async () => {
    const cwd = folderWith({});
    const filter = (path: string) => !["node_modules", "solutions"].includes(basename(path));
    for (const folder of ["fixtures", "packages"])
      cpSync(join(REPOSITORY, folder), join(cwd, folder), { recursive: true, filter });
    writeFiles(cwd, { "fixtures/darts/mistakes.yaml": example("docs/audit.md", "caughtBy:") });
    const { all, exitCode } = await labgrade(["audit", "darts", "--seeds", "1", "--language", "typescript"], {
      cwd,
    });
    expect(all).toMatch(/^✓ darts: .*\b1 mistake\b/);
    expect(exitCode).toBe(0);
  });
});

describe("students.md", () => {
  const commands = example("docs/students.md", "pnpm grade")
    .trim()
    .split("\n")
    .map((line) => line.replace(/\s*#.*/, ""));
  let cwd: string;
  beforeAll(async () => {
    cwd = await solvedHandout("darts");
  });

  /** Runs a script of the handout's package.json, with the built grader for the one that it would build. */
  function pnpm(command: string) {
    const [, script, ...args] = command.split(" ");
    const { scripts } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
    const [, , ...scriptArgs] = scripts[script].split(" ");
    return labgrade([...scriptArgs, ...args], { cwd, env: UNDER_PNPM, input: "" });
  }

  it.each(commands)("%s", async (command) => {
    const { all, exitCode } = await pnpm(command);
    expect(exitCode, all).toBe(0);
    if (command.startsWith("pnpm play")) expect((await pnpm(command)).all).toBe(all);
    else expect(all).toContain("✓ darts");

    const report = /--report \w+=(\S+)/.exec(command)?.[1];
    if (report) expect(existsSync(join(cwd, report))).toBe(true);
  });
});
