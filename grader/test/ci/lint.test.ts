import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { bundle, run } from "../support/bundles.ts";
import { REPOSITORY } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { readAll } from "../support/secrets.ts";
import { problemsIn } from "./github-linter.ts";

const course = doublerCourse();
const handout = folderWith({});
await labgradeIn(course, ["handout", handout]);
const repositories = [REPOSITORY, handout, await bundle("github", course)];

const definitions = repositories.flatMap((folder) => [...readAll(folder, [".github/**/*.yml"])]);
const stepScripts = definitions.flatMap(([, text]) => {
  const { jobs = {}, runs } = parse(text);
  const steps = runs?.steps ?? Object.values(jobs).flatMap((job) => job.steps);
  return steps.flatMap((step) => step.run ?? []);
});

it("finds every workflow", () => {
  expect(definitions.map(([path]) => path).sort()).toEqual([
    ".github/actions/set-up/action.yml",
    ".github/workflows/feedback.yml",
    ".github/workflows/grade-class.yml",
    ".github/workflows/grade-student.yml",
    ".github/workflows/test.yml",
  ]);
});

it.each(definitions)("%s passes GitHub's own linter", async (path, text) => {
  expect(await problemsIn(path, text)).toEqual([]);
});

it.each(definitions)("%s would not pass it with a wrong key or a wrong context", async (path, text) => {
  expect(await problemsIn(path, text.replace("steps:", "stepz:"))).not.toEqual([]);
  const withWrongContext = text.replace(/^( +)- uses: .*/m, "$&\n$1  if: nowhere.ok");
  expect((await problemsIn(path, withWrongContext)).join()).toContain("nowhere");
});

it("pastes no expression into a script, where a name could become code", () => {
  expect(stepScripts.filter((script) => script.includes("{{"))).toEqual([]);
});

itWith("shellcheck")("the shell scripts and the workflows' steps pass ShellCheck", async () => {
  const steps = Object.fromEntries(stepScripts.map((script, index) => [`step-${index}`, script]));
  const places = [
    [REPOSITORY, [".ci/run", "grader/scripts/**/*.sh"]],
    [await bundle("gradescope", course), ["setup.sh", "run_autograder"]],
    [folderWith(steps), ["*"]],
  ];
  const files = places.flatMap(([folder, globs]) =>
    [...readAll(folder, globs).keys()].map((path) => join(folder, path)),
  );
  expect(await run("shellcheck", ["--shell=bash", ...files])).toMatchObject({ exitCode: 0, all: "" });
});
