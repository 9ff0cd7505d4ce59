import { describe, expect } from "vitest";
import { itWith } from "../support/needs.ts";
import { build, rowsOf, talk, textsOf } from "../support/programs.ts";
import { playerOf } from "./cases.ts";

const INTERFACE = "createInterface({ input: process.stdin, output: process.stdout })";
const askTwice = (ask) => `const a = ${ask}("a? "); const b = ${ask}("b? "); console.log(a + "+" + b);`;
const javaAskingTwice = (setUp, read) =>
  `${setUp} System.out.print("a? "); String a = ${read}; System.out.print("b? "); String b = ${read};
   System.out.println(a + "+" + b);`;
const pythonAskingTwice = (setUp, read) =>
  `${setUp}\nprint("a? ", end="")\na = ${read}\nprint("b? ", end="")\nb = ${read}\nprint(a + "+" + b)`;

const LINE_BY_LINE = {
  javascript: {
    "readline with callbacks": `const rl = require("readline").${INTERFACE};
      rl.question("a? ", (a) => rl.question("b? ", (b) => { console.log(a + "+" + b); rl.close(); }));`,
    "readline/promises and top-level await": `import * as readline from "readline/promises";
      import { stdin as input, stdout as output } from "node:process";
      const rl = readline.createInterface({ input, output }); ${askTwice("await rl.question")} rl.close();`,
    "a new interface for each question": `import { createInterface } from "node:readline";
      const ask = (text) => new Promise((done) => {
        const rl = ${INTERFACE}; rl.question(text, (line) => { rl.close(); done(line); });
      }); ${askTwice("await ask")}`,
    "line events": `const rl = require("readline").${INTERFACE}; const lines = [];
      rl.setPrompt("a? "); rl.prompt();
      rl.on("line", (line) => {
        if (lines.push(line) === 2) { console.log(lines.join("+")); process.exit(); }
        rl.setPrompt("b? "); rl.prompt();
      });`,
    "a line iterator": `const lines = require("readline").${INTERFACE}[Symbol.asyncIterator]();
      const ask = async (text) => { process.stdout.write(text); return (await lines.next()).value; };
      (async () => { ${askTwice("await ask")} process.stdin.unref(); })();`,
    "readline that edits the line itself": `import { createInterface } from "node:readline/promises";
      const rl = createInterface({ input: process.stdin, output: process.stdout, terminal: true });
      ${askTwice("await rl.question")} rl.close();`,
    "data events": `const ask = (text) => new Promise((done) => {
        process.stdout.write(text); process.stdin.once("data", (data) => done(data.toString().trim()));
      }); (async () => { ${askTwice("await ask")} process.stdin.pause(); })();`,
    "readable events": `const lines = []; process.stdout.write("a? ");
      process.stdin.on("readable", () => {
        for (let data; (data = process.stdin.read()); ) lines.push(String(data).trim());
        if (lines.length === 1) process.stdout.write("b? "); else { console.log(lines.join("+")); process.exit(); }
      });`,
    "polling a queue of lines": `const queue = []; require("readline").${INTERFACE}.on("line", (line) => queue.push(line));
      async function ask(text) {
        process.stdout.write(text);
        while (queue.length === 0) await new Promise((done) => setTimeout(done, 10));
        return queue.shift();
      } (async () => { ${askTwice("await ask")} process.exit(); })();`,
    "readSync on /dev/tty": `const fs = require("fs");
      function ask(text) {
        fs.writeSync(1, text); const fd = fs.openSync("/dev/tty", "rs"); const bytes = Buffer.alloc(99);
        const count = fs.readSync(fd, bytes); fs.closeSync(fd); return bytes.toString("utf8", 0, count).trim();
      } ${askTwice("ask")}`,
    "prompt-sync": `const prompt = require("prompt-sync")({ sigint: true }); ${askTwice("prompt")}`,
    "prompt-sync, imported": `import promptSync from "prompt-sync"; const prompt = promptSync(); ${askTwice("prompt")}`,
    "prompt-sync through createRequire": `import { createRequire } from "module";
      const require = createRequire(import.meta.url); const prompt = require("prompt-sync")(); ${askTwice("prompt")}`,
    "readline-sync": `import { question } from "readline-sync"; ${askTwice("question")}`,
  },
  typescript: {
    "readSync, a byte at a time": `import { readSync } from "node:fs";
      function ask(text: string): string {
        process.stdout.write(text); const byte = Buffer.alloc(1); const bytes: number[] = [];
        while (readSync(0, byte, 0, 1, null) === 1 && byte[0] !== 10) bytes.push(byte[0]);
        return Buffer.from(bytes).toString();
      } ${askTwice("ask")}`,
  },
  java: {
    "Scanner.next": javaAskingTwice("Scanner in = new Scanner(System.in);", "in.next()"),
    BufferedReader: javaAskingTwice(
      "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));",
      "in.readLine()",
    ),
    "System.console": javaAskingTwice("", "System.console().readLine()"),
    "System.out replaced to print UTF-8": javaAskingTwice(
      `System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8"));
       Scanner in = new Scanner(System.in, "UTF-8");`,
      "in.nextLine()",
    ),
  },
  python: {
    input: `a = input("a? ")\nb = input("b? ")\nprint(a + "+" + b)\nexit()`,
    "sys.stdin.readline": pythonAskingTwice("import sys", "sys.stdin.readline().strip()"),
    "sys.stdin.buffer": pythonAskingTwice("import sys", "sys.stdin.buffer.readline().decode().strip()"),
    "open(0)": pythonAskingTwice("keys = open(0)", "next(keys).strip()"),
    "os.read": pythonAskingTwice("import os", "os.read(0, 99).decode().strip()"),
    "streams wrapped anew": pythonAskingTwice(
      `import io, sys
sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8")
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")`,
      "input()",
    ),
    "input with readline imported": `try:\n  import readline\nexcept ImportError:\n  pass\nprint(input("a? ") + "+" + input("b? "))`,
  },
};

const PRINT_WORDS = 'console.log(text.trim().split("\\n").join("+"))';
const ALL_AT_ONCE = {
  javascript: {
    "readFileSync(0)": `const text = require("fs").readFileSync(0, "utf8"); ${PRINT_WORDS}`,
    "readFileSync of /dev/stdin": `const text = require("fs").readFileSync("/dev/stdin").toString(); ${PRINT_WORDS}`,
    readFile: `require("fs").readFile(0, "utf8", (error, text) => ${PRINT_WORDS});`,
    "fs/promises": `import { readFile } from "fs/promises"; const text = await readFile("/dev/stdin", "utf8"); ${PRINT_WORDS}`,
    "data and end events": `let text = ""; process.stdin.on("data", (data) => (text += data)).on("end", () => ${PRINT_WORDS});`,
    "for await over stdin": `let text = ""; for await (const data of process.stdin) text += data; ${PRINT_WORDS}`,
    "stream/consumers": `require("stream/consumers").text(process.stdin).then((text) => ${PRINT_WORDS});`,
    "readline's close event": `const lines = []; require("readline").createInterface({ input: process.stdin })
      .on("line", (line) => lines.push(line)).on("close", () => console.log(lines.join("+")));`,
  },
  java: {
    "Scanner.hasNext": `Scanner in = new Scanner(System.in); List<String> words = new ArrayList<>();
      while (in.hasNext()) words.add(in.next()); in.close(); System.out.println(String.join("+", words));`,
    readAllBytes: `System.out.println(new String(System.in.readAllBytes()).trim().replace("\\n", "+"));`,
  },
  python: {
    "sys.stdin.read": `import sys\nprint("+".join(sys.stdin.read().split()))`,
    fileinput: `import fileinput\nprint("+".join(line.strip() for line in fileinput.input()))`,
    "input until EOFError": `lines = []\ntry:\n  while True: lines.append(input())\nexcept EOFError:\n  print("+".join(lines))`,
  },
};

describe("reading line by line", () => {
  const play = playerOf(LINE_BY_LINE);
  for (const [language, name] of rowsOf(LINE_BY_LINE)) {
    itWith(language)(`${language}: ${name}`, async () => {
      const turns = await play(language, name, ["é✓", "two"]);
      expect(textsOf(turns).map((text) => text.trim())).toEqual(["a?", "b?", "é✓+two"]);
      expect(turns.at(-1).state).toBe("finished");
    });
  }

  itWith("javascript")("javascript: the menus and numbers of readline-sync", async () => {
    const code = `const input = require("readline-sync");
      console.log(input.keyInSelect(["Full", "Hollow"], "Which?"), input.questionInt("n? "), input.keyInYNStrict("Sure?"));`;
    const turns = await talk(await build("javascript", code), ["2", "x", "7", "?", "y"]);
    expect(turns[0].text).toBe("\n[1] Full\n[2] Hollow\n[0] CANCEL\n\nWhich? [1, 2, 0]: ");
    expect(textsOf(turns).at(-1)).toBe("1 7 true\n");
  });
});

describe("reading to the end of input", () => {
  const play = playerOf(ALL_AT_ONCE);
  for (const [language, name] of rowsOf(ALL_AT_ONCE)) {
    itWith(language)(`${language}: ${name}`, async () => {
      const turns = await play(language, name, ["é✓", "two", null]);
      expect(textsOf(turns)).toEqual(["", "", "", "é✓+two\n"]);
    });
  }
});
