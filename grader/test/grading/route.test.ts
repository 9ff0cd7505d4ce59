import { describe, expect, it } from "vitest";
import { parseEntry } from "../../src/submission/entry.ts";
import { labgradeIn } from "../support/command.ts";
import { folderWith } from "../support/folders.ts";
import { check, judgeMadeUp, madeUpCourse, PRELUDE } from "../support/made-up.ts";

const fixtures = { "a.txt": "Doubler\nNumber? [[4]]\n8\nNumber? [[5]]\n10\nNumber? [[]]\n" };
const doubler = (after = "", factor = 2) =>
  `say("Doubler"); for (let n; (n = ask("Number? ")); ) { say(${factor} * n); ${after} }`;
const graded = async (code, course = {}) =>
  judgeMadeUp({ fixtures, program: { "main.js": `${PRELUDE} ${code}` }, ...course });

describe("the grader finds its way past", () => {
  const menu = (lab) => `for (let key; (key = ask("1. Triple\\n2. Doubler\\n0. Quit\\nChoice: ")) != 0; )
    if (key == 1) say(3 * ask("Value? ")); else { ${lab} }`;
  it.each([
    ["Press Enter", `ask("Press Enter to start"); ${doubler()}`, { first: [""] }],
    [
      "a name, and then a question",
      `ask("Your name: "); if (ask("Ready? (y/n) ") == "y") { ${doubler()} }`,
      { first: ["Sam", "y"] },
    ],
    ["a menu that comes back at the end", menu(doubler()), { first: ["2"] }],
  ])("%s", async (_, code, route) => {
    const { lab, stdout } = await graded(code);
    expect(lab).toMatchObject({ score: 1, route });
    expect(stdout).toContain("To get to the lab in your program, the grader typed");
  });

  it("a pause after each answer", async () => {
    const course = {
      lab: { checks: [check("facts", { default: true, strictness: "facts" })] },
      fixtures: { "a.txt": fixtures["a.txt"].replace(/^(8|10)$/gm, "{{= $1}}") },
    };
    const { lab } = await graded(doubler('ask("Press Enter to continue...");'), course);
    expect(lab).toMatchObject({ score: 1, route: { pauses: ["Press Enter to continue..."] } });
  });
});

describe("a failure is unsure after", () => {
  const doubtIn = async (...args) => (await graded(...args)).lab.checks[0].doubt?.cause;

  it("a question that the task does not have", async () => {
    expect(await doubtIn(doubler('if (ask("Again? (y/n) ") != "y") break;'))).toContain(
      'asks "Again? (y/n)"',
    );
    const loose = {
      lab: { checks: [check("facts", { default: true, strictness: "facts" })] },
      fixtures: { "a.txt": fixtures["a.txt"].replace(/^(8|10)$/gm, "{{= $1}}") },
    };
    expect(await doubtIn(doubler('if (ask("Again? (y/n) ") != "y") break;'), loose)).toContain(
      'asks "Again? (y/n)", which is not in the task',
    );
  });

  describe("questions in another order", () => {
    const course = {
      lab: { checks: [check("facts", { default: true, strictness: "facts" })] },
      fixtures: {
        "a.txt": "Price? [[10]]\nDiscount? [[3]]\nPay {{= 7}}\n",
        "b.txt": "Price? [[8]]\nDiscount? [[2]]\nPay {{= 6}}\n",
      },
    };

    it("and names them", async () => {
      const code = 'const off = ask("Your discount: "), price = ask("The full price: "); say(price - off);';
      expect(await doubtIn(code, course)).toContain('asks "Your discount:" where the task asks "Price?"');
    });

    it("but not where the order is right and the answer is wrong", async () => {
      const code = 'const price = ask("Price before discount: "), off = ask("Discount: "); say(off - price);';
      const [{ status, unsure }] = (await graded(code, course)).lab.checks;
      expect([status, unsure]).toEqual(["failed", undefined]);
    });
  });

  it("a program that needs an argument", async () => {
    expect(await doubtIn(`if (process.argv[2].length) { ${doubler()} }`)).toContain("command-line argument");
  });

  it("a sentinel in place of the end of input, and says what it would earn", async () => {
    const course = { lab: { batch: true }, fixtures: { "a.txt": "[[4]]\n[[5]]\n{{end of input}}\n9\n" } };
    const { lab } = await graded(
      "let sum = 0; for (let n; (n = ask('').trim()) != '-1'; ) sum += +n; say(sum);",
      course,
    );
    expect(lab.checks[0]).toMatchObject({
      score: 0,
      unsure: true,
      doubt: { scoreIfRight: 1, cause: expect.stringContaining('until it gets "-1"') },
    });
  });
});

it.each([
  ["a wrong value", doubler("", 3)],
  ["a wrong value after a prompt in other words", doubler("", 3).replace("Number? ", "How many? ")],
  ["a crash", doubler("nothing();")],
  ["no output", ""],
])("%s is sure", async (_, code) => {
  const [{ status, unsure }] = (await graded(code)).lab.checks;
  expect([status, unsure]).toEqual(["failed", undefined]);
});

describe("an entry", () => {
  it.each([
    ["my work/Main.java", { file: "my work/Main.java" }],
    [
      'Main.java {{arguments one "t w o"}} [[1]] [[]] ... [[0]]',
      { file: "Main.java", route: { arguments: ["one", "t w o"], first: ["1", ""], last: ["0"] } },
    ],
    ["…[[-1]]", { file: "", route: { arguments: [], first: [], last: ["-1"] } }],
  ])("is read: %s", (text, entry) => expect(parseEntry(text)).toEqual(entry));

  it("that cannot be read says how to write one", () => {
    expect(() => parseEntry("Main.java [[1")).toThrow("write it like Main.java {{arguments one}}");
  });

  it("gives the arguments, and the first and last lines", async () => {
    const work = folderWith({
      "a.js": `${PRELUDE} if (process.argv[2] == "go" && ask("Password? ") == "open") { ${doubler()} } ask("Rate me? ");`,
    });
    const course = madeUpCourse({ fixtures: { "a.txt": `${fixtures["a.txt"]}{{lines}}\n` } });
    const run = (...flags) => labgradeIn(course, ["--submission", work, "--sandbox", "none", ...flags]);
    expect((await run("--entry", "greet=a.js {{arguments go}} [[open]]")).exitCode).toBe(1);
    expect((await run("--entry", "greet=a.js {{arguments go}} [[open]] ... [[5]]")).exitCode).toBe(0);
  });
});
