import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith } from "../support/folders.ts";
import { readAll } from "../support/secrets.ts";

it("adds a lab to a course, which grades it with no other edit", async () => {
  const cwd = doublerCourse();
  await labgrade(["new", "vowels", "--function"], { cwd });
  expect((await labgradeIn(cwd, [])).stdout).toMatch(/✓ doubler.*\n✓ vowels +10 \/ 10/);
});

it.each([
  [{ labgrade: "1" }, ["start", "test", "audit"], []],
  [
    { vitest: "1", typescript: "1", turbo: "1" },
    ["start", "test", "audit", "typecheck"],
    ["tsconfig.json", "turbo.json"],
  ],
])(
  "in a workspace with %j, gives the lab a script for each job",
  async (devDependencies, scripts, settings) => {
    const cwd = doublerCourse({
      "pnpm-workspace.yaml": "",
      "package.json": JSON.stringify({ devDependencies }),
    });
    await labgrade(["new", "adder"], { cwd });
    const { "package.json": manifest, ...others } = Object.fromEntries(
      readAll(join(cwd, "packages/adder"), ["*.json"]),
    );
    expect(Object.keys(JSON.parse(manifest).scripts)).toEqual(scripts);
    expect(Object.keys(others).sort()).toEqual(settings);
    for (const text of Object.values(others)) expect(text).toContain("fixtures/adder/");
  },
);

it.each([
  ["a name that is taken", doublerCourse, "doubler", "already exists"],
  ["a name that is a path", doublerCourse, "../out", "lower-case letters"],
  ["a command's name", doublerCourse, "play", "one of labgrade's commands"],
  ["a folder that has other things", () => folderWith({ "thesis.tex": "" }), "adder", "it is not empty"],
])("refuses %s and writes nothing", async (_, makeFolder, name, message) => {
  const cwd = makeFolder();
  const before = readdirSync(cwd, { recursive: true });
  const { exitCode, stderr } = await labgrade(["new", name], { cwd });
  expect(stderr).toContain(message);
  expect([exitCode, readdirSync(cwd, { recursive: true })]).toEqual([2, before]);
});
