import { chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { run } from "../support/bundles.ts";
import { labgrade, REPOSITORY } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";

async function commandsInRefusal() {
  const args = ["--submission", folderWith({ "a.js": "" })];
  const { stderr } = await labgrade(args, { cwd: doublerCourse(), env: { PATH: folderWith({}) } });
  const [, context] = /docker build -t labgrade "(.*)"/.exec(stderr);
  const [command, words] = /docker run .* labgrade (class .*)/.exec(stderr);
  return { context, command, args: words.split(" ") };
}

it("names a Dockerfile in the sandbox's refusal, and runs it as the manual does, with no network", async () => {
  const { context, command } = await commandsInRefusal();
  const [, workdir] = /^WORKDIR (.*)/m.exec(readFileSync(join(context, "Dockerfile"), "utf8"));
  expect(command).toContain(`--network none -v "$\{PWD}:${workdir}"`);
  expect(readFileSync(join(REPOSITORY, "docs/ci.md"), "utf8")).toContain(command);
});

itWith("root")(
  "grades with that command in a mount that is open to all, but only beneath a closed folder",
  async () => {
    const course = doublerCourse();
    const closed = folderWith({});
    const cwd = join(closed, "work");
    cpSync(course, cwd, { recursive: true });
    cpSync(join(course, "packages/doubler/src"), join(cwd, "class/kim"), { recursive: true });
    await run("chmod", ["-R", "a+rwX", cwd]);
    const filled = { "class.zip": "class", "<assignment>": "first" };
    const args = (await commandsInRefusal()).args.map((word) => filled[word] ?? word);

    chmodSync(closed, 0o755);
    expect((await labgrade(args, { cwd })).stderr).toContain("submitted code could read");
    chmodSync(closed, 0o700);
    expect(await labgrade(args, { cwd })).toMatchObject({ exitCode: 0 });
    expect(readFileSync(join(cwd, "grades/grades.csv"), "utf8")).toMatch(/kim.*,3\b/);
  },
);
