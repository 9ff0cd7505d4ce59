import { describe, expect, it } from "vitest";
import { check, judgeMadeUp, PRELUDE } from "../support/made-up.ts";

const graded = async (checks, fixtures, code, files = {}) =>
  (await judgeMadeUp({ lab: { checks }, fixtures, program: { "main.js": `${PRELUDE} ${code}`, ...files } }))
    .lab.checks;
const scores = async (...args) => (await graded(...args)).map(({ score }) => score);

describe("a format check", () => {
  const format = (settings) => [check("text", { kind: "format", default: true, points: 4, ...settings })];
  const SAMPLE = { "a.txt": "Greeter\n----------\nName? [[Ada]]\nHello, Ada!\n" };
  const greeter = (title, rule, extra = "") =>
    `say("${title}"); say("${rule}"); say("Hello, " + ask("Name? ") + "!"); ${extra}`;

  it.each([
    ["a longer rule", greeter("Greeter", "--------------"), 4],
    ["a rule of another sign", greeter("Greeter", "=========="), 3],
    ["one capital letter", greeter("GREETER", "---"), 3],
    ["an extra line", greeter("Greeter", "---", "say('debug')"), 3.2],
    ["only the title", "say('Greeter')", 1],
    ["no line at all", "", 0],
  ])("credits the lines that match: %s", async (_, code, score) => {
    expect(await scores(format(), SAMPLE, code)).toEqual([score]);
  });

  it("can be all or nothing", async () => {
    expect(await scores(format({ allOrNothing: true }), SAMPLE, greeter("GREETER", "---"))).toEqual([0]);
  });

  it("leaves the length of a ruled line to count in a behaviour check", async () => {
    expect(await scores([check("bar", { default: true })], { "a.txt": "======\n" }, "say('=====')")).toEqual([
      0,
    ]);
  });

  it("marks the heading that was replaced, and shows no raw hole", async () => {
    const fixtures = { "a.txt": "{{lines}}\nRegion Hits\n1 {{integer}}\nTotal: {{integer}}\n{{lines}}\n" };
    const [{ message, findings }] = await graded(
      format(),
      fixtures,
      "say('Welcome\\nZone Count\\n1 5\\nTotal: 5\\nBye')",
    );
    expect(message).toBe('Expected "Region Hits", but your program printed "Zone Count".');
    expect(findings[0].dialogue.find(({ mark }) => mark).number).toBe(2);
    expect(findings[0].expected).toContain("Total: ‹number›");
  });

  describe("whose transcript needs a check that has failed", () => {
    const checks = (settings) => [
      check("sum", { transcripts: ["sum.txt"], strictness: "facts", ...settings }),
      ...format(),
    ];
    const fixtures = {
      "sum.txt": "Number? [[2]]\nTwice: {{= 4}}\n",
      "opening.txt": "Number?\n{{stop}}\n",
      "whole.txt": "{{needs sum}}\nNumber? [[2]]\nTwice: 4\n",
    };

    it("is not charged for the wrong number", async () => {
      expect(await scores(checks(), fixtures, "say('Twice: ' + 3 * ask('Number? '))")).toEqual([0, 4]);
    });

    it("earns nothing for a line that never came, and says what stood in the way", async () => {
      const [, text] = await graded(checks(), fixtures, "ask('Number? ')");
      expect(text).toMatchObject({
        status: "failed",
        score: 2,
        blockedBy: "The sum",
        message: 'Your program never printed "Twice: 4".',
      });
    });

    it("keeps its points where that check is an addition to the task", async () => {
      expect(await scores(checks({ addition: true }), fixtures, "ask('Number? ')")).toEqual([0, 4]);
    });
  });
});

describe("facts", () => {
  const fixtures = Object.fromEntries(
    [3, 5, 8].map((n) => [`${n}.txt`, `Side? [[${n}]]\nArea: {{= ${n * n}}}\nBorder: {{= ${4 * n}}}\n`]),
  );
  const facts = [check("square", { default: true, strictness: "facts", points: 6 })];

  it("that hold earn their share", async () => {
    expect(
      await scores(
        facts,
        fixtures,
        "const n = ask('Side? '); say('Area: ' + n * n); say('Border: ' + 2 * n)",
      ),
    ).toEqual([3]);
  });

  it("that a stub has right by luck earn nothing", async () => {
    expect(await scores(facts, fixtures, "ask('Side? '); say('Area: 25'); say('Border: 1')")).toEqual([0]);
  });
});

describe("a check of facts", () => {
  const facts = (id, settings) =>
    check(id, { strictness: "facts", transcripts: [`${id}*.txt`], ...settings });
  const paying = (coin, due, change) =>
    `Due: {{= 50}}\nCoin: [[${coin}]]\nDue: {{= ${due}}}\nCoin: [[25]]\nChange: {{= ${change}}}\n`;
  const COINS = {
    "exact1.txt": paying(25, 25, 0),
    "over1.txt": paying(35, 15, 10),
    "over2.txt": paying(45, 5, 20),
  };
  const machine = (turn, change) => `let due = 50; while (due > 0) { ${turn} } say("Change: " + ${change});`;
  const PLAIN = 'say("Due: " + due); due -= ask("Coin: ");';

  it("is not charged for a mistake that only another check's cases show", async () => {
    const checks = [facts("exact", { allOrNothing: true }), facts("over")];
    expect(await scores(checks, COINS, machine(PLAIN, "due"))).toEqual([1, 0.66]);
  });

  it("reads an amount that stands in the prompt", async () => {
    const checks = [facts("all", { transcripts: ["*.txt"] })];
    expect(await scores(checks, COINS, machine('due -= ask("Coin (" + due + " due): ");', "-due"))).toEqual([
      1,
    ]);
  });

  it("counts the answers that come before a crash at the very end", async () => {
    expect(await graded([facts("over")], COINS, `${machine(PLAIN, "-due")} gone();`)).toMatchObject([
      { score: 0.75, message: expect.stringContaining("crashed") },
    ]);
  });

  it("is unsure of words that it cannot read, even beside a wrong value", async () => {
    const parcel = (kg, size) => `Kg? [[${kg}]]\nCost: {{= ${kg + 4}}}\nIt is {{= ${size}}}.\n`;
    const fixtures = { "ship1.txt": parcel(2, "light"), "ship2.txt": parcel(30, "heavy") };
    const code = 'const kg = +ask("Kg? "); say("Cost: " + (kg + 5)); say(kg < 20 ? "A wee one." : "Bulky.")';
    expect(await graded([facts("ship")], fixtures, code)).toMatchObject([
      { score: 0, unsure: true, doubt: { scoreIfRight: 0.5 } },
    ]);
  });
});

describe("a rule", () => {
  const byRule = async (rule, code, settings) => {
    const rules = `import { fc } from "labgrade";
      const expectTwice = async (run, n) => {
        const reply = await run.type(n);
        if (Number(reply.answer) !== 2 * n) throw reply.failure("Twice " + n + " is " + 2 * n + ".");
      };
      export const rules = { own: ${rule} };`;
    return (await graded([check("own", { points: 10, ...settings })], { "rules.ts": rules }, code))[0];
  };
  const WRONG_AT_3 = "const n = ask('? '); say(n == 3 ? 0 : 2 * n)";
  const EACH = "(lab) => lab.each([1, 2, 3, 4], (n) => lab.play((run) => expectTwice(run, n)))";

  it("earns the share of its parts that pass", async () => {
    expect(await byRule(EACH, WRONG_AT_3)).toMatchObject({
      status: "failed",
      score: 7.5,
      message: "Twice 3 is 6.",
    });
    expect((await byRule(EACH, WRONG_AT_3, { allOrNothing: true })).score).toBe(0);
  });

  it("can say what a failure still earns", async () => {
    const rule =
      "(lab) => lab.parts(() => {}, () => lab.play(async (run) => run.opening.failure('Close.', { credit: 0.5 })))";
    expect((await byRule(rule, "say(1)")).score).toBe(7.5);
  });

  it("charges a rare bug a tenth of the lab, and gives a stub nothing", async () => {
    const rule =
      "(lab) => lab.forAll(fc.integer({ min: 4, max: 99 }), expectTwice, { examples: [3, 4], runs: 12 })";
    expect((await byRule(rule, WRONG_AT_3)).score).toBe(9);
    expect((await byRule(rule, "ask('? '); say(8)")).score).toBe(0);
  });

  it.each([
    ["[1, 2, 3, 4, 5, 6, 7, 8, 9, -10][Math.floor(Math.random() * 10)]", 6.66],
    ["Math.ceil(Math.random() * 6)", 5],
    ["7", 0],
  ])("credits odds by how much of the table is right: %s", async (draw, score) => {
    const rule = `(lab) => lab.expectOdds({ of: "draws", table: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], bias: 0.05 },
      () => lab.play(async (run) => run.opening.text.trim().split("\\n")))`;
    expect((await byRule(rule, `for (let i = 0; i < 2000; i++) say(${draw})`)).score).toBe(score);
  });
});

describe("source rules", () => {
  const source = (id, ...rules) => check(id, { kind: "source", points: 6, source: rules });

  it("share their check's points, and so do the functions that need a comment", async () => {
    const checks = [
      source("two", { rule: "switch" }, { rule: "function", name: "a" }),
      source("comments", { rule: "function-comments" }),
    ];
    expect(
      await scores(
        checks,
        {},
        "\n// One.\nfunction a() { say(1) }\n// Two.\nfunction b() {}\nfunction c() {}\na();",
      ),
    ).toEqual([3, 4]);
  });

  it("charge a function's wrong name once", async () => {
    const checks = [
      source("name", { rule: "function", name: "getAnswer" }),
      source("comments", { rule: "function-comments", including: "getAnswer" }),
    ];
    const [name, comments] = await graded(
      checks,
      {},
      "\n// Picks one.\nfunction pickAnswer() { return 7 }\npickAnswer();",
    );
    expect([name.score, name.message, comments.score]).toEqual([
      3,
      expect.stringContaining("main.js:3: pickAnswer should be named getAnswer."),
      6,
    ]);
  });

  it.each(["", "return 0;", "/* To do. */ return null;"])(
    "give nothing for a function of only %j",
    async (body) => {
      const checks = [source("name", { rule: "function", name: "mean" })];
      expect(await graded(checks, {}, `function mean(all) { ${body} } mean([]);`)).toMatchObject([
        { score: 0, message: expect.stringContaining("main.js:1: mean does nothing yet.") },
      ]);
    },
  );

  it("charge a method's wrong name once", async () => {
    const checks = [
      source("class", { rule: "class", name: "Shape", publicMethods: ["move", "show"] }),
      source("interface", { rule: "interface", methods: ["move", "show"] }),
    ];
    const program = {
      "main.ts":
        "interface D { shift(): void; show(): void }\nclass Shape implements D { shift() {} show() {} }",
    };
    const { lab } = await judgeMadeUp({ lab: { checks }, fixtures: {}, program });
    expect(lab.checks.map(({ score }) => score)).toEqual([3, 6]);
  });
});
