import { expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";

const audit = (files, ...args) => labgrade(["audit", "--seeds", "1", ...args], { cwd: doublerCourse(files) });

it("lists the surviving mutants as diffs, until a fixture catches them", async () => {
  const survivor = '+if (number > 100) console.log("big");';
  const before = await audit({}, "--mutate");
  expect(before.stdout).toContain("@@ packages/doubler/src/cli.js:6  (survived)");
  expect(before.stdout).toContain(survivor);
  expect(before.stdout).not.toContain("number / 2");

  const after = await audit({ "fixtures/doubler/big.txt": "Number? [[100]]\n200\nbig\n" }, "--mutate");
  expect(after.stdout.replace(/\(format only\)\n.*\n.*/g, "")).not.toContain(survivor);
});
