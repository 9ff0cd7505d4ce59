import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { grade } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { writeFiles } from "../support/folders.ts";

const withRule = (body) => ({
  "fixtures/doubler/rules.ts": `import { shared } from "labgrade";\nexport const rules = { doubles: async (lab) => { ${body} } };`,
});

it("shrinks a failing input to the smallest", async () => {
  const cwd = doublerCourse();
  const program = "packages/doubler/src/cli.js";
  writeFiles(cwd, {
    [program]: readFileSync(join(cwd, program), "utf8").replace("number * 2", "Math.min(number, 36) * 2"),
  });
  const { lab } = await grade([], { cwd });
  expect(lab.checks[0].findings[0].input).toEqual(["37"]);
});

it("gives each run its own seed, and shared work one for each key", async () => {
  const cwd = doublerCourse({
    "packages/doubler/src/cli.js": "console.log(Math.random());",
    ...withRule(`const draw = shared("draw", (lab) => lab.play(async (run) => run.opening.text));
      const texts = await Promise.all([draw(lab, 1), draw(lab, 1), draw(lab, 2), lab.play(async (run) => run.opening.text)]);
      await lab.play(async (run) => { throw run.opening.failure(texts.map((text) => texts.indexOf(text)).join()); });`),
  });
  expect((await grade([], { cwd })).lab.checks[0].message).toBe("0,0,2,3");
});

it.each([
  ["throws by accident", "undefined.oops;", 'In the check "doubles"'],
  [
    "throws inside a property",
    'await lab.forAll(require("fast-check").constant(1), async () => undefined.oops);',
    "oops",
  ],
  ["forgets an await", "await lab.play(async (run) => run.type(1).answer.trim());", 'In the check "doubles"'],
  ["waits for itself", 'await lab.holds("doubles");', "wait for each other"],
  ["names no check", 'await lab.holds("txt");', 'Did you mean "text"?'],
  [
    "takes more than the lab's risk",
    'for (let test = 0; test < 10; test++) await lab.expectSometimes({ chance: 0.5, never: "" }, async () => true);',
    "once in a million",
  ],
])("a rule that %s is an error, not the student's zero or pass", async (_, body, message) => {
  const { lab, exitCode } = await grade([], { cwd: doublerCourse(withRule(body)) });
  expect(lab).toMatchObject({ status: "error", message: expect.stringContaining(message) });
  expect(exitCode).toBe(2);
});
