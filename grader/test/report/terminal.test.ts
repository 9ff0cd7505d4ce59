import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { onTerminal } from "../cli/terminal.ts";
import { CLI, labgrade, PLAIN_ENV } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { check, gradeMadeUp, judgeMadeUp, madeUpCourse, PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const saying = (code) => ({ "main.js": `${PRELUDE} const name = ask("Name? ");\n${code}` });
const CONTROL = /[^\P{Cc}\n]|\u202e/u;

it("shows a failure's dialogue, its first difference, a hint and a command", async () => {
  const lab = { checks: [check("sample", { default: true, hint: "Greet by name." })] };
  const { stdout, stderr } = await gradeMadeUp({ lab, program: saying('say("Hello, you!")') });
  expect(stderr).toBe("");
  expect(stdout).toMatchInlineSnapshot(`
    "
    ✗ greet       0 / 1     1 check failed, packages/greet/src/main.js
        ✗ The sample                                                         0 / 1

    ✗ greet › The sample                                                     0 / 1

      Expected "Hello, Ada!", but your program printed "Hello, you!". (sample.txt)

         1 │ Name? Ada⏎
         2 │ Hello, you!
           │        ^^^^ expected "Ada!"

        Expected:
           │ Hello, Ada!

      Greet by name.

      See it again:  labgrade greet --only sample --seed 1"
  `);
});

it("shows the code around a crash", async () => {
  const { stdout } = await judgeMadeUp({ program: saying("name.shout();") });
  expect(stdout).toContain('crashed at packages/greet/src/main.js:2 after "Ada"');
  expect(stdout).toContain("> 2 │ name.shout();");
});

describe("the command that shows a failure again", () => {
  itWith("posix")("shows the very same run, whatever the folders are called", async () => {
    const cwd = folderWith({ "Ada's work/greet.js": saying("say(Math.random())")["main.js"] });
    const flags = ["--course", madeUpCourse(), "--submission", "Ada's work", "--sandbox", "none"];
    const first = await labgrade([...flags, "--seed", "77"], { cwd });
    const [, command] = /See it again: {2}(.*)/.exec(first.stdout);
    const script = `labgrade() { "$NODE" "$CLI" "$@"; }; ${command}`;
    const env = { ...PLAIN_ENV, NODE: process.execPath, CLI };
    const again = await execa("sh", ["-c", script], { cwd, env, extendEnv: false, reject: false });
    expect(again.stdout).toBe(first.stdout);
    expect((await labgrade(flags, { cwd })).stdout.split("See it")[0]).not.toBe(
      first.stdout.split("See it")[0],
    );
  });

  it.each([
    ["pnpm/12.31.0", "/lib/pnpm.cjs", /again: {2}pnpm grade greet --only sample --seed 1$/],
    ["pnpm/12.31.0", "/cache/_npx/1/pnpm.cjs", /again: {2}npx(\.cmd)? -y pnpm@12\.31\.0 grade greet /],
    ["npm/10.8.2", "/lib/npm-cli.js", /again: {2}npm run grade -- greet /],
  ])("is one that a user of %s at %s has", async (agent, path, command) => {
    const env = { npm_lifecycle_event: "grade", npm_config_user_agent: agent, npm_execpath: path };
    expect((await labgrade([], { cwd: madeUpCourse({ program: saying("") }), env })).stdout).toMatch(command);
  });

  it("comes with a warning if the program's random numbers cannot be seeded", async () => {
    const { stdout, lab } = await judgeMadeUp({ program: saying("say(process.pid)") });
    expect(lab.replayable).toBe(false);
    expect(stdout).toContain("cannot repeat your program's random numbers, so each run will differ");
  });
});

describe("a program's escape sequences never reach the terminal", () => {
  const NASTY = "\x1b[2J\x1b]0;title\x07\x1bP+q\x1b\\\x9b1m\x1bc\x0e\r\u202eseen";
  const literal = JSON.stringify(NASTY);
  it.each([
    ["from its output", `say(${literal});`],
    ["from a crash's message", `throw new Error(${literal});`],
    ["from its source", `/* ${NASTY} */ null.seen;`],
    ["from the compiler", `import ${literal};`],
    ["from a flood", `for (;;) say(${literal}.repeat(99));`],
  ])("%s", async (_, code) => {
    const { all } = await gradeMadeUp({ program: saying(code) });
    expect(all).toContain("seen");
    expect(all).not.toMatch(CONTROL);
  });

  it("from a rule's message and chart", async () => {
    const rules = `import { fail } from "labgrade";
      export const rules = { odds: async () => fail(${literal}, { chart: [{ label: "\\x1b[5mblink", expected: 1, observed: 0 }] }) };`;
    const { all } = await gradeMadeUp({ lab: { checks: [check("odds")] }, fixtures: { "rules.ts": rules } });
    expect(all).toContain("blink");
    expect(all).not.toMatch(CONTROL);
  });
});

describe("on a terminal", () => {
  for (const [name, env, expected] of [
    ["there is colour, and progress that is gone afterwards", {}, { colour: true, progress: true }],
    ["NO_COLOR turns the colour off", { NO_COLOR: "1" }, { colour: false, progress: true }],
    ["TERM=dumb turns both off", { TERM: "dumb" }, { colour: false, progress: false }],
  ]) {
    itWith("posix")(name, async () => {
      const terminal = await onTerminal([process.execPath, CLI], { cwd: madeUpCourse(), env });
      await terminal.shows("Every automatic check passed.");
      const output = terminal.output();
      expect({ colour: output.includes("\x1b[32m"), progress: output.includes("1/1 checks") }).toEqual(
        expected,
      );
      expect(await terminal.screen()).not.toContain("checks");
    });
  }
});

it("calls two failures the same cause only if they have the same evidence", async () => {
  const checks = ["a", "b", "c"].map((id) => check(id, { transcripts: [`${id === "b" ? "b" : "a"}.txt`] }));
  const { stdout } = await judgeMadeUp({
    lab: { checks },
    fixtures: { "a.txt": "Name? [[Ann]]\nHello\n", "b.txt": "Name? [[Bo]]\nHello\n" },
    program: saying('say("Hi")'),
  });
  expect(stdout).toContain("Name? Bo⏎");
  expect(stdout.match(/The same cause as .*/g)).toEqual(['The same cause as "The a" above.']);
});
