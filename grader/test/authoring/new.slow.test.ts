import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { LANGUAGE_IDS } from "../../src/base/languages.ts";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";

for (const language of LANGUAGE_IDS) {
  itWith(language)(`starts a course in ${language} that passes its audit at once`, async () => {
    const cwd = folderWith({});
    expect((await labgrade(["new", "first-sum", "--language", language], { cwd })).stdout).toContain(
      "Started a course",
    );
    const { stdout, exitCode } = await labgradeIn(cwd, ["audit", "--seeds", "1"]);
    expect([exitCode, ...stdout.split(/\n +/)]).toEqual([
      0,
      "✓ first-sum: 1 reference, 1 starter, on 1 seed",
      expect.stringMatching(/^adds: \d+ cases, with these facts$/),
      expect.stringMatching(/^number: "The sum is \[-?\d+]\."$/),
    ]);
    expect(readdirSync(join(cwd, "fixtures/first-sum")).sort()).toEqual(["lab.yaml", "sample.txt"]);
  });
}
