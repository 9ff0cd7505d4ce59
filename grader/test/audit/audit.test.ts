import { expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { doublerCourse } from "../support/doubler.ts";

const audit = (files, ...args) => labgradeIn(doublerCourse(files), ["audit", "--seeds", "1", ...args]);
const mistake = (by, from, to) => ({
  "fixtures/doubler/mistakes.yaml": `- name: slip\n  caughtBy: ${by}\n  replace: ${from}\n  with: ${to}\n`,
});
const DOUBLES =
  'require("node:readline").createInterface(process.stdin).once("line", (n) => { console.log(n * 2); process.exit(); });';

it("passes a sound lab", async () => {
  const cwd = doublerCourse({
    ...mistake("doubles", "number * 2", "number * 3"),
    "fixtures/doubler/solutions/terse/a.js": DOUBLES,
  });
  const { exitCode, stdout, stderr } = await labgrade(["audit", "--seeds", "1"], { cwd });
  expect(stdout).toBe("✓ doubler: 1 reference, 1 right program, 1 starter, 1 mistake, on 1 seed");
  expect(stderr).toContain("5/5 programs of doubler");
  expect(exitCode).toBe(0);
});

it.each([
  [
    "a reference that loses points",
    { "fixtures/doubler/other.txt": "Number? [[4]]\n9\n" },
    "the reference fails text",
  ],
  [
    "a right program that fails",
    { "fixtures/doubler/solutions/mute/a.js": "console.log();" },
    'the right program "mute" fails doubles',
  ],
  [
    "a model program that loses format points",
    { "fixtures/doubler/solutions/javascript/a.js": DOUBLES },
    '"javascript" fails text',
  ],
  ["a starter that earns points", { "packages/doubler/starter/cli.js": DOUBLES }, "earns points for doubles"],
  ["a starter that does not compile", { "packages/doubler/starter/cli.js": "if (" }, "does not compile"],
  [
    "a mistake that is not caught",
    mistake("doubles", "number >= 100", "number > 100"),
    '"slip" is not caught by doubles',
  ],
  [
    "a mistake that costs another check too",
    mistake("text", "number * 2", "number * 3"),
    '"slip" also fails doubles',
  ],
  ["a file that nothing uses", { "fixtures/doubler/edge.text": "8" }, "edge.text is never used"],
  [
    "a rule that no check uses",
    { "fixtures/doubler/hidden/rules.ts": "export const rules = { idle: async () => {} };" },
    '"idle" is never used',
  ],
  [
    "points that do not add up",
    {
      "fixtures/doubler/lab.yaml":
        "title: D\npoints: 5\nchecks:\n  - { id: doubles, title: D, kind: behaviour, points: 2 }\n  - { id: text, title: T, kind: format, points: 1, default: true }\n",
    },
    "says 5 points, but its checks add up to 3",
  ],
])("reports %s", async (_, files, message) => {
  const { exitCode, stdout } = await audit(files);
  expect(stdout).toContain(message);
  expect(exitCode).toBe(1);
});

it("in a quick audit leaves out the right programs, and still finds a mistake that is not caught", async () => {
  const mute = { "fixtures/doubler/solutions/mute/a.js": "console.log();" };
  const { stdout, exitCode } = await audit(
    { ...mute, ...mistake("doubles", "number >= 100", "number > 100") },
    "--quick",
  );
  expect(stdout).toMatch(
    /^✗ doubler: 1 reference, 1 starter, 1 mistake, on 1 seed\n.*is not caught by doubles$/,
  );
  expect(exitCode).toBe(1);
});

it("names the line of a mistake that no longer fits the reference", async () => {
  const { exitCode, stderr } = await audit(mistake("doubles", "number + number", "number"));
  expect(stderr).toContain('fixtures/doubler/mistakes.yaml:3: "number + number" must be in the program once');
  expect(exitCode).toBe(2);
});
