import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "vitest";
import { REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";

itWith("clang", "linux")("clang passes the tests that gcc does", async () => {
  const PATH = folderWith({});
  for (const name of readdirSync("/usr/bin").filter((one) => !/gcc|g\+\+/.test(one) || one.includes("clang")))
    symlinkSync(join("/usr/bin", name), join(PATH, name));
  const { all, exitCode } = await execa(
    process.execPath,
    ["node_modules/vitest/vitest.mjs", "run", "grader/test/c/"],
    {
      cwd: REPOSITORY,
      env: { PATH, LABGRADE_SKIP_NOTHING: "1" },
      all: true,
      reject: false,
    },
  );
  expect(exitCode, all).toBe(0);
});
