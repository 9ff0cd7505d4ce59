// The grader imitates a terminal. Each program here also runs on a real one, with no shim, and the two must agree.
import { describe, expect } from "vitest";
import { once } from "../../src/base/collections.ts";
import { screenAfter } from "../../src/dialogue/screen.ts";
import { onTerminal } from "../cli/terminal.ts";
import { run } from "../support/bundles.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { build, filesOf, rowsOf, talk } from "../support/programs.ts";

const [HIDDEN, SHOWN] = [true, false];

/** Enough of a guessing game, around the code that reads `secret`. */
const GAMES = {
  javascript: (readSecret) => `const { execSync } = require("child_process"), fs = require("fs");
    const say = (text) => process.stdout.write(text);
    function ask(prompt) {
      fs.writeSync(1, prompt); const bytes = Buffer.alloc(99);
      return bytes.toString("utf8", 0, fs.readSync(0, bytes)).trim();
    }
    const question = (prompt, options) => new Promise((done) => {
      const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout, ...options });
      rl.question(prompt, (line) => { rl.close(); done(line); });
    });
    (async () => { for (let round = 0; round < 10; round++) {
      let secret; ${readSecret}
      for (let guess = 0; guess < 3 && (await question("Guess: ")) !== secret; guess++);
    } })();`,
  java: (readSecret) => `Scanner in = new Scanner(System.in);
    for (int round = 0; round < 10; round++) {
      String secret; ${readSecret}
      for (int guess = 0; guess < 3; guess++) { System.out.print("Guess: "); if (in.nextLine().equals(secret)) break; }
    }`,
  python: (readSecret) => `import getpass, os, subprocess, sys, termios, tty
for round in range(10):
  ${readSecret.replaceAll("\n", "\n  ")}
  for guess in range(3):
    if input("Guess: ") == secret: break`,
};

const JS = 'secret = ask("Secret: ");';
const JAVA = 'System.out.print("Secret: "); secret = in.nextLine();';
const PYTHON = 'secret = input("Secret: ")';
const javaShell = (command) => `new ProcessBuilder("sh", "-c", "${command}").inheritIO().start().waitFor();`;

const WAYS = {
  javascript: {
    "plain echo": [SHOWN, JS],
    "readline's own echo": [SHOWN, 'secret = await question("Secret: ");'],
    "muted readline": [
      HIDDEN,
      `const typed = question("", { output: new (require("stream").Writable)({ write: (a, b, next) => next() }), terminal: true });
       say("Secret: "); secret = await typed; say("\\n");`,
    ],
    "muted readline that leaves the terminal's echo on": [
      SHOWN,
      'const typed = question("", { output: undefined }); say("Secret: "); secret = await typed;',
    ],
    "raw mode": [
      HIDDEN,
      `process.stdin.setRawMode(true); say("Secret: "); secret = "";
       await new Promise((done) => process.stdin.resume().on("data", function take(keys) {
         secret += String(keys).trim(); say("*");
         if (keys.includes(13)) done(process.stdin.off("data", take));
       })); process.stdin.setRawMode(false); say("\\n");`,
    ],
    stty: [
      HIDDEN,
      `execSync("stty -echo", { stdio: "inherit" }); ${JS} execSync("stty echo", { stdio: "inherit" });`,
    ],
    "console.clear": [HIDDEN, `${JS} console.clear();`],
    clear: [HIDDEN, `${JS} execSync("clear", { stdio: "inherit" });`],
    "clear, with its output dropped": [SHOWN, `${JS} execSync("clear");`],
    "clear, with its output printed": [HIDDEN, `${JS} say(execSync("clear"));`],
    "20 blank lines": [SHOWN, `${JS} say("\\n".repeat(20));`],
    "22 blank lines": [SHOWN, `${JS} say("\\n".repeat(22));`],
    "23 blank lines": [HIDDEN, `${JS} say("\\n".repeat(23));`],
    "30 blank lines": [HIDDEN, `${JS} say("\\n".repeat(30));`],
    conceal: [HIDDEN, 'secret = ask("Secret: \\x1b[8m"); say("\\x1b[0m");'],
    "erasing the line above": [HIDDEN, `${JS} say("\\x1b[1A\\x1b[2K");`],
  },
  java: {
    "plain echo, and 20 blank lines": [SHOWN, `${JAVA} System.out.print("\\n".repeat(20));`],
    "30 blank lines": [HIDDEN, `${JAVA} System.out.print("\\n".repeat(30));`],
    "System.console": [HIDDEN, 'secret = new String(System.console().readPassword("Secret: "));'],
    stty: [HIDDEN, `${javaShell("stty -echo")} ${JAVA} ${javaShell("stty echo")}`],
    clear: [HIDDEN, `${JAVA} ${javaShell("clear")}`],
    "clear through Runtime.exec": [SHOWN, `${JAVA} Runtime.getRuntime().exec("clear").waitFor();`],
    conceal: [HIDDEN, `${JAVA.replace(": ", ": \\033[8m")} System.out.print("\\033[0m");`],
  },
  python: {
    "plain echo": [SHOWN, PYTHON],
    getpass: [HIDDEN, 'secret = getpass.getpass("Secret: ")'],
    termios: [
      HIDDEN,
      `old, new = termios.tcgetattr(0), termios.tcgetattr(0)\nnew[3] &= ~termios.ECHO
termios.tcsetattr(0, termios.TCSANOW, new)\n${PYTHON}\ntermios.tcsetattr(0, termios.TCSANOW, old)`,
    ],
    "raw mode": [
      HIDDEN,
      `old = termios.tcgetattr(0)\ntty.setraw(0)\nprint("Secret: ", end="", flush=True)
secret = "".join(iter(lambda: sys.stdin.read(1), "\\r"))\ntermios.tcsetattr(0, termios.TCSANOW, old)\nprint()`,
    ],
    stty: [HIDDEN, `os.system("stty -echo")\n${PYTHON}\nos.system("stty echo")`],
    "cls||clear": [HIDDEN, `${PYTHON}\nos.system("cls||clear")`],
    "clear, with its output captured": [SHOWN, `${PYTHON}\nsubprocess.run(["clear"], capture_output=True)`],
    "20 blank lines": [SHOWN, `${PYTHON}\nprint("\\n" * 19)`],
    "30 blank lines": [HIDDEN, `${PYTHON}\nprint("\\n" * 29)`],
    conceal: [HIDDEN, 'secret = input("Secret: \\033[8m")\nprint("\\033[0m")'],
  },
};

const COMMANDS = {
  javascript: [process.execPath, "main.js"],
  java: ["java", "-XX:TieredStopAtLevel=1", "-cp", ".", "Main"],
  python: ["python3", "main.py"],
};

async function prepared(language, readSecret) {
  const files = filesOf(language, GAMES[language](readSecret));
  return { cwd: folderWith(files), program: await build(language, files) };
}

/** Compiling is most of a Java game's cost, so one game holds every way, and asks which. */
const javaGame = once(async () => {
  const cases = Object.entries(WAYS.java).map(([name, [, code]]) => `case "${name}" -> { ${code} }`);
  const game = await prepared(
    "java",
    `System.out.print("Way: "); switch (in.nextLine()) { ${cases.join("\n")} default -> throw new Error(); }`,
  );
  await run("javac", ["-J-XX:TieredStopAtLevel=1", "Main.java"], { cwd: game.cwd, reject: true });
  return game;
});

async function isHiddenOnATerminal(language, cwd, way) {
  const terminal = await onTerminal(COMMANDS[language], { cwd });
  if (way) {
    await terminal.shows("Way: ");
    terminal.type(`${way}\r`);
  }
  await terminal.shows("Secret: ");
  terminal.type("yak\r");
  await terminal.shows("Guess: ");
  return !(await terminal.screen()).includes("yak");
}

async function isHiddenToTheGrader(program, way) {
  const screen = await screenAfter(await talk({ ...program, terminal: true }, way ? [way, "yak"] : ["yak"]));
  expect(screen).toContain("Guess:");
  return !screen.includes("yak");
}

describe("the verdict on the secret word agrees with a real terminal", () => {
  for (const [language, name, [isHidden, readSecret]] of rowsOf(WAYS)) {
    itWith(language, "posix")(`${language}: ${name}`, async () => {
      const way = language === "java" ? name : undefined;
      const { cwd, program } = await (way ? javaGame() : prepared(language, readSecret));
      const verdicts = await Promise.all([
        isHiddenOnATerminal(language, cwd, way),
        isHiddenToTheGrader(program, way),
      ]);
      expect(verdicts).toEqual([isHidden, isHidden]);
    });
  }
});
