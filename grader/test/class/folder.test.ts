import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, vi } from "vitest";
import { run as runCommand } from "../support/bundles.ts";
import { labgrade } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { textIn, totalsIn } from "./outputs.ts";
import { classOf, greetCourse, PARTING, RIGHT, twoLabCourse } from "./small-class.ts";

it("lets one run at a time into an output folder", async () => {
  const signs = folderWith({});
  const [started, go] = [join(signs, "started"), join(signs, "go")].map((path) => JSON.stringify(path));
  const waiting = `const fs = require("fs"); fs.writeFileSync(${started}, ""); while (!fs.existsSync(${go})); ${RIGHT}`;
  const course = greetCourse({ limits: { turnSeconds: 100, labSeconds: 400 } });
  const { out, run } = classOf(folderWith({ "ann/greet.js": waiting }), { course, apart: true });
  const first = run();
  await vi.waitUntil(() => existsSync(JSON.parse(started)), { timeout: 60_000 });
  expect(await run()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Another run is using") });
  writeFiles(signs, { go: "" });
  expect([(await first).exitCode, (await run()).exitCode, totalsIn(out)]).toEqual([0, 0, { ann: "20" }]);
});

it("leaves another assignment's grades as they are", async () => {
  const { out, run, course, source } = classOf(
    folderWith({ "ann/greet.js": RIGHT, "ann/part.js": PARTING }),
    { course: twoLabCourse(), apart: true },
  );
  await run();
  const { exitCode, stderr } = await labgrade(["class", source, "part", "--out", out], { cwd: course });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("holds the grades of greet")]);
  expect(totalsIn(out)).toEqual({ ann: "20" });
});

itWith("git")("keeps all that it writes out of git, and nothing else", async () => {
  const { out, run } = classOf(folderWith({ "ann/greet.js": RIGHT }));
  writeFiles(out, { "notes.md": "", "draft.md": "", ".gitignore": "draft.md" });
  await run();
  const git = (...args) => runCommand("git", args, { cwd: dirname(out) });
  await git("init");
  expect((await git("ls-files", "--others", "--exclude-standard")).stdout).toBe(
    "grades/.gitignore\ngrades/notes.md",
  );
  const saved = textIn(out, ".gitignore");
  await run();
  expect(textIn(out, ".gitignore")).toBe(saved);
});

it("merges one shard that has no folder of its own, and takes --course before the command", async () => {
  const [course, source, shards] = [greetCourse(), folderWith({ "ann/greet.js": RIGHT }), folderWith({})];
  const out = join(folderWith({}), "grades");
  const flags = ["--course", course, "--sandbox", "none", "--seed", "1"];
  await labgrade([...flags, "class", source, "greet", "--shard", "1/1", "--out", shards]);
  await labgrade(["merge", shards, "--out", out]);
  expect(totalsIn(out)).toEqual({ ann: "20" });
  expect((await labgrade(["--watch", "merge", shards, "--out", out])).stderr).toContain(
    '"merge" has no option --watch',
  );
});
