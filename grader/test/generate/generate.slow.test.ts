// Cases are made from real references, and real programs are graded on them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { edit, folderWith, writeFiles } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { check, madeUpCourse, PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

import { courseOf, DISTANCE, FEE, inJavaScript, submit } from "./support.ts";

itWith("python")("typed lines meet a branch that one input in 3,000 reaches", async () => {
  const course = courseOf({ ...DISTANCE, cases: 8 }, { "main.py": FEE });
  const { findings } = await submit(course, inJavaScript("km * 0.35 - (km > 736 ? 9 : 0)"));
  expect(findings[0].input).toEqual(["413"]);
});

describe("calls", () => {
  const JAVA = `class Fees { static int capped(int[] fees) {
    int total = 0;
    for (int fee : fees) total += fee;
    return total > 777 ? 777 : total;
  } }`;
  const capped = (body) => ({
    "greet.js": `function capped(fees) { const sum = fees.reduce((a, b) => a + b${body} }`,
  });

  itWith("java")("come from a Java reference, with the empty list and the boundary", async () => {
    const course = courseOf({ call: "capped({{list of integer 0..300}})" }, { "Fees.java": JAVA });
    expect((await submit(course, capped(", 0); return Math.min(sum, 777);"))).status).toBe("passed");
    expect((await submit(course, capped("); return Math.min(sum, 777);"))).message).toContain("capped([])");
    expect((await submit(course, capped(", 0); return sum > 778 ? 777 : sum;"))).message).toContain("778");
  });

  it("give nothing to a stub that is right half of the time", async () => {
    const course = courseOf(
      { call: "isEven({{integer 0..99}})" },
      { "a.js": "const isEven = (n) => n % 2 === 0;" },
    );
    expect((await submit(course, { "a.js": "const isEven = (n) => true;" })).score).toBe(0);
    expect((await submit(course, { "a.js": "const isEven = (n) => n > 0 && n % 2 === 0;" })).score).toBe(0.9);
  });

  it("may have several lines, whose values are all compared", async () => {
    const card = (pay) =>
      `class Card { constructor(n) { this.n = n; } pay(m) { ${pay} } left() { return this.n; } }`;
    const call = "card = Card({{integer 0..50}})\ncard.pay({{integer 1..50}})\ncard.left()";
    const course = courseOf({ call }, { "card.js": card("if (m <= this.n) this.n -= m;") });
    expect(
      (await submit(course, { "card.js": card("if (m <= this.n) this.n -= m; return 1;") })).status,
    ).toBe("passed");
    expect((await submit(course, { "card.js": card("if (m < this.n) this.n -= m;") })).status).toBe("failed");
  });
});

describe("the author's errors", () => {
  const ask = 'n = int(input("N? "))\n';
  for (const [name, program, message] of [
    [
      "crashes",
      `${ask}print(100 // (n - 7))`,
      /lab\.yaml:\d+: the reference fails on an input.*ZeroDivisionError.*Typed: "7"/s,
    ],
    ["hangs", `${ask}while n == 9: pass\nprint(n * 2)`, /the reference fails on an input.*Typed: "9"/s],
    ["is random", `import random\n${ask}print(n + random.random())`, /is random.*Typed: "1"/s],
    ["only echoes", `${ask}print("You said", n)`, /any program would pass/],
    ["asks for more", `${ask}print(n + int(input("M? ")))`, /asks for more lines than "type" has/],
  ]) {
    itWith("python")(`name a reference that ${name}`, async () => {
      const course = courseOf(
        { type: ["{{integer 1..9}}"] },
        { "main.py": program },
        {},
        { limits: { turnSeconds: 0.5 } },
      );
      const { exitCode, stderr } = await labgradeIn(course, []);
      expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
    });
  }

  it.each([
    [{}, "say what the program is given"],
    [{ type: ["{{integr 1..9}}"] }, 'Did you mean "integer"'],
    [{ type: ["{{integer}}"] }, "needs its bounds"],
    [{ type: ["{{integer 9..1}}"] }, "the smaller bound comes first"],
    [{ type: ["{{integer 0.5..2}}"] }, "Write {{number 0.5..2}}"],
    [{ type: ["{{word"] }, "no closing }}"],
    [{ type: [{ repeat: "1..99999", type: ["a"] }] }, "more than 1000 times"],
    [{ type: ["a"], call: "f()" }, 'a call takes no "type"'],
    [{ call: "f({{integer 1..2}}" }, "in f(1"],
  ])("name the line of %j", async (generate, message) => {
    const { exitCode, stderr } = await labgradeIn(courseOf(generate), []);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/lab\.yaml:\d+: /)]);
    expect(stderr).toContain(message);
  });

  it("include a hole without quotes", async () => {
    const course = courseOf({ type: ["HOLE"] });
    edit(course, "fixtures/greet/lab.yaml", "HOLE", "{{integer 1..9}}");
    expect((await labgradeIn(course, [])).stderr).toMatch(/^\S*lab\.yaml:9: put quotes around/);
  });

  it("include damaged cases, and facts that are not marked", async () => {
    const damaged = courseOf(DISTANCE);
    writeFiles(damaged, { "fixtures/greet/generated/fee.json": "{" });
    expect((await labgradeIn(damaged, [])).stderr).toContain("fee.json:1: these generated cases are damaged");
    const blind = madeUpCourse({
      lab: { checks: [check("sample", { default: true, strictness: "facts" })] },
    });
    expect((await labgradeIn(blind, [])).stderr).toContain("its transcripts have none");
  });
});

itWith("python")("one recording gives a behaviour check and a format check", async () => {
  const checks = [
    check("fee", { transcripts: ["*.txt"], strictness: "facts" }),
    check("text", { kind: "format", transcripts: ["*.txt"] }),
  ];
  const cwd = madeUpCourse({ lab: { checks }, fixtures: {}, program: { "main.py": FEE } });
  await labgrade(["record", "greet", "short"], { cwd, input: "6\n" });
  expect(readFileSync(join(cwd, "fixtures/greet/short.txt"), "utf8")).toBe(
    "Distance: [[6]]\nFee: {{= 2.10}}\n",
  );
  expect(existsSync(join(cwd, "fixtures/greet/rules.ts"))).toBe(false);

  edit(cwd, "fixtures/greet/short.txt", "{{= 2.10}}", "2.10");
  expect((await labgradeIn(cwd, ["record", "greet", "--update"])).stdout).toContain("+Fee: {{= 2.10}}");

  const statuses = async (fee) =>
    (await gradeIn(cwd, ["--submission", folderWith(inJavaScript(fee))])).lab.checks.map(
      ({ status }) => status,
    );
  expect(await statuses('"2.10"')).toEqual(["passed", "failed"]);
  expect(await statuses('"92.10"')).toEqual(["failed", "failed"]);
});

it("the audit fails a behaviour check that other words would fail", async () => {
  const { exitCode, stdout } = await labgradeIn(madeUpCourse(), ["audit", "--seeds", "1"]);
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringMatching(/starts with "Well, ".*fails sample.*"strictness: facts"/s),
  ]);
});

it("a case that fails through a needed check's mistake is not charged, unless most fail", async () => {
  const fixtures = {
    "zero.calls": ">>> half(0)\n0\n",
    "any.calls": ">>> half(0)\n0\n\n>>> half(4)\n2\n\n>>> half(6)\n3\n",
  };
  const checks = [
    check("zero", { transcripts: ["zero.calls"] }),
    check("any", { transcripts: ["any.calls"], needs: ["zero"] }),
  ];
  const scores = async (body) => {
    const course = madeUpCourse({
      lab: { checks },
      fixtures,
      program: { "a.js": `const half = (n) => ${body};` },
    });
    return (await gradeIn(course)).lab.checks.map(({ score }) => score);
  };
  expect(await scores("n ? n / 2 : null")).toEqual([0, 1]);
  expect(await scores("-1")).toEqual([0, 0]);
});

it("a program that reads all its input before it answers is read as a whole", async () => {
  const texts = [
    "[[2]]\nSum {{= 2}}\n[[5]]\nSum {{= 7}}\n[[]]\n",
    "[[4]]\nSum {{= 4}}\n[[9]]\nSum {{= 13}}\n[[]]\n",
  ];
  const fixtures = { "a.txt": texts[0], "b.txt": texts[1] };
  const lab = { checks: [check("sums", { default: true, strictness: "facts" })] };
  const statusWith = async (step) => {
    const program = `let sum = 0; for (const n of require("fs").readFileSync(0, "utf8").match(/\\d+/g)) console.log("now", ${step});`;
    return (await gradeIn(madeUpCourse({ lab, fixtures, program: { "a.js": program } }))).lab.checks[0]
      .status;
  };
  expect([await statusWith("sum += +n"), await statusWith("+n")]).toEqual(["passed", "failed"]);
});

it("a flood of possible answers is wrong, and one of debug lines is harmless", async () => {
  const fixtures = { "a.txt": "[[3]]\n{{= 9}}\n", "b.txt": "[[40]]\n{{= 1600}}\n" };
  const lab = { checks: [check("squares", { default: true, strictness: "facts" })] };
  const statusWith = async (end) => {
    const program = `${PRELUDE} const n = ask(""); say(Array.from({ length: 300000 }, (_, i) => i).join("\\n")); ${end}`;
    return (await gradeIn(madeUpCourse({ lab, fixtures, program: { "a.js": program } }))).lab.checks[0]
      .status;
  };
  expect([await statusWith(""), await statusWith('say("Square:", n * n)')]).toEqual(["failed", "passed"]);
});

it("few cases still have a tie for the least that the last number has no part in", async () => {
  const reading = `${PRELUDE} const [a, b, c, d] = ask("Numbers: ").split(" ").map(Number);`;
  const course = courseOf(
    { type: [Array(4).fill("{{integer -9..9}}").join(" ")], cases: 18 },
    { "a.js": `${reading} say(Math.min(a, b, c, d));` },
  );
  const strictly =
    "a < b && a < c && a < d ? a : b < a && b < c && b < d ? b : c < a && c < b && c < d ? c : d";
  expect((await submit(course, { "a.js": `${reading} say(${strictly});` })).status).toBe("failed");
});
