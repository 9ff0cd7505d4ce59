import { expect, it } from "vitest";
import { CLI, labgrade } from "../support/cli.ts";
import { madeUpCourse } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { filesOf } from "../support/programs.ts";
import { onTerminal } from "./terminal.ts";

const PROGRAMS = {
  typescript: `import { question } from "readline-sync";
    console.log(question("Name? "), process.argv[2], Math.random()); process.exit(3);`,
  java: `System.out.print("Name? ");
    System.out.println(new Scanner(System.in).nextLine() + " " + args[0] + " " + Math.random()); System.exit(3);`,
  python: 'import random, sys\nprint(input("Name? "), sys.argv[1], random.random())\nsys.exit(3)',
};

for (const [language, code] of Object.entries(PROGRAMS)) {
  itWith(language)(
    `${language}: passes on input, arguments and exit status, and repeats with --seed`,
    async () => {
      const cwd = madeUpCourse({ program: filesOf(language, code) });
      const play = (...flags) =>
        labgrade(["play", "greet", ...flags, "--", "--loud"], { cwd, input: "Ada\n" });
      const [first, again, unseeded] = await Promise.all([play("--seed", "7"), play("--seed", "7"), play()]);
      expect(first).toMatchObject({ exitCode: 3, all: expect.stringMatching(/^Name\? Ada --loud \d\.\d+/) });
      expect(again.all).toBe(first.all);
      expect(unseeded).toMatchObject({ exitCode: 3, all: expect.not.stringContaining(first.all) });
    },
  );
}

it("names the line of a compile error", async () => {
  const { exitCode, stderr } = await labgrade(["play", "greet"], {
    cwd: madeUpCourse({ program: { "main.js": "\n)" } }),
  });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining("does not compile. packages/greet/src/main.js:2: "),
  ]);
});

itWith("posix")("plays on a terminal, and ends quietly at Ctrl-C", async () => {
  // It dawdles after each write, so that the secret is typed before it starts to read.
  const code = `const { question } = require("readline-sync");
    const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (text) => { write(text); require("child_process").spawnSync(process.execPath, ["-e", ""]); };
    question("Secret: ", { hideEchoBack: true }); question("Guess: ");`;
  const cwd = madeUpCourse({ program: { "main.js": code } });
  const terminal = await onTerminal([process.execPath, CLI, "play", "greet"], { cwd });
  await terminal.shows("Secret: ");
  terminal.type("yak\r");
  await terminal.shows("Guess: ");
  terminal.type("\x03");
  expect(await terminal.exit).toMatchObject({ exitCode: 0 });
  expect(terminal.output()).not.toMatch(/yak|Error/);
});
