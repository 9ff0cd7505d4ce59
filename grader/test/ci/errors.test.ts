import { expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { folderWith } from "../support/folders.ts";

it("lets no file name in an error message act as a workflow command", async () => {
  const submission = folderWith({ "##[error]forged.js": "console.log(1);" });
  const args = ["--submission", submission, "--sandbox", "none", "--entry", "Main.java"];
  const { exitCode, stderr } = await labgrade(args, {
    cwd: doublerCourse(),
    env: { GITHUB_ACTIONS: "true" },
  });
  expect(stderr).toMatch(/^::stop-commands::([\w-]+)\n.*forged\.js.*\n::\1::$/);
  expect(stderr).not.toContain("##[");
  expect(exitCode).toBe(2);
});
