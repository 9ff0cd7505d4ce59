import { existsSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changedAnswer } from "../../src/authoring/record/answers.ts";
import { slotsOf } from "../../src/authoring/record/holes.ts";
import { lineSource } from "../../src/course/syntax.ts";
import { parseTranscript } from "../../src/course/transcript.ts";
import { labgrade, REPOSITORY } from "../support/cli.ts";
import { writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { copyOf, pythonToy, saved, toy } from "./recordings.ts";

const TOYS = { javascript: toy, python: pythonToy };

/** A lab with a fixed date is not tried on other days, which saves runs. */
const dated = (cwd) =>
  writeFiles(cwd, { "fixtures/toy/lab.yaml": `date: 2025-03-14\n${saved(cwd, "lab.yaml")}` });

describe("record", () => {
  it.each([
    [
      "Ann rolls {{integer}} and {{loses badly|wins}}.",
      (run) => `Ann rolls ${[1, 2, 30][run % 3]} and ${run % 2 ? "wins" : "loses badly"}.`,
    ],
    [
      "Luck: {{number}} Code: {{word}}",
      (run) => `Luck: ${(run / 40).toFixed(3)} Code: ${"x".repeat(run + 1)}`,
    ],
  ])("takes the narrowest holes, as in %s", (source, lineOf) => {
    const slots = slotsOf(Array.from({ length: 40 }, (_, run) => lineOf(run)));
    expect(lineSource(slots.map(({ part }) => part))).toBe(source);
  });

  for (const [name, language, code, message] of [
    [
      "a dialogue whose shape varies",
      "python",
      'import random\nif random.random() < 0.3: print("Bonus!")\nprint("Done.")',
      "this dialogue changes from run to run",
    ],
    [
      "an age that follows the year",
      "python",
      "import datetime\nprint(datetime.date.today().year - 2000)",
      'as in "date: ',
    ],
    ["a reference that crashes", "javascript", 'throw new Error("Oops");', "the reference failed"],
  ]) {
    itWith(language)(`saves nothing for ${name}`, async () => {
      const cwd = TOYS[language](code);
      const { exitCode, stderr } = await labgrade(["record", "toy", "first"], { cwd, input: "" });
      expect(stderr).toContain(message);
      expect([exitCode, existsSync(join(cwd, "fixtures/toy/first.txt"))]).toEqual([2, false]);
    });
  }

  for (const [name, language, code, ending] of [
    [
      "ends cleanly",
      "python",
      'try:\n  while True: input("Item? ")\nexcept EOFError: print("Bye")',
      "{{end of input}}\nBye\n",
    ],
    ["crashes", "python", 'while True: input("Item? ")', "{{stop}}\n"],
    ["gives up", "javascript", 'while (ask("Item? ")); process.exit(1);', "{{stop}}\n"],
  ]) {
    itWith(language)(`keeps Ctrl-D only if the reference ends cleanly on it: one that ${name}`, async () => {
      const cwd = dated(TOYS[language](code));
      await labgrade(["record", "toy", "first"], { cwd, input: "tea\n" });
      expect(saved(cwd, "first.txt")).toBe(`Item? [[tea]]\nItem? \n${ending}`);
    });
  }

  it("overwrites only when asked, and saves the date of a lab that fixes it", async () => {
    const code = 'console.log("New {{text}} [[x]]", new Date().getFullYear());';
    const cwd = dated(toy(code, { "fixtures/toy/first.txt": "Old\n" }));
    expect((await labgrade(["record", "toy", "first"], { cwd, input: "" })).stderr).toContain("--force");
    expect(saved(cwd, "first.txt")).toBe("Old\n");
    const { exitCode } = await labgrade(["record", "toy", "first", "--force"], { cwd, input: "" });
    expect([exitCode, saved(cwd, "first.txt")]).toEqual([0, "New \\{{text}} \\[[x]] {{= 2025}}\n"]);
  });

  it("writes any text so that it reads back as itself", () => {
    const text = fc.string({ unit: fc.constantFrom(..."[]{}\\|#a ") });
    const property = fc.property(text, text, text, text, (before, option, after, typed) => {
      const parts = [
        { kind: "literal", text: before },
        { kind: "choice", options: [option, "z"] },
        { kind: "literal", text: after },
      ];
      const [step] = parseTranscript(lineSource(parts, typed), "line").steps;
      expect(step.lines[0].parts.map((part) => part.text ?? part.options[0]).join("")).toBe(
        before + option + after,
      );
      expect(step.next.text).toBe(typed);
    });
    fc.assert(property, { seed: 5, numRuns: 2000 });
  });
});

describe("record --update", () => {
  itWith("python")("takes a new prompt without --force", async () => {
    const cwd = pythonToy('input("Who? ")', { "fixtures/toy/a.txt": "Name? [[Ann]]\n" });
    const { exitCode } = await labgrade(["record", "toy", "--update"], { cwd });
    expect([exitCode, saved(cwd, "a.txt")]).toEqual([0, "Who? [[Ann]]\n"]);
  });

  itWith("python")("shows a new answer, and takes it only with --force", async () => {
    const files = { "fixtures/toy/a.txt": "n? [[4]]\n4 is even\n" };
    const cwd = dated(pythonToy('input("n? "); print("4 is odd")', files));
    const { exitCode, stdout } = await labgrade(["record", "toy", "a", "--update"], { cwd });
    expect([exitCode, saved(cwd, "a.txt")]).toEqual([1, files["fixtures/toy/a.txt"]]);
    expect(stdout).toContain('now answers "4 is odd"');
    expect(stdout).toContain("-4 is even\n+4 is odd");
    await labgrade(["record", "toy", "a", "--update", "--force"], { cwd });
    expect(saved(cwd, "a.txt")).toBe("n? [[4]]\n4 is odd\n");
  });

  it("changes nothing while the reference breaks a rule", async () => {
    const cwd = writeFiles(copyOf("mix"), {
      "packages/mix/src/mix.ts": "export const mix = (a, b) => [...a, ...b];",
    });
    const { exitCode, stderr } = await labgrade(["record", "mix", "--update"], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("the reference fails alternates")]);
    expect(saved(cwd, "sample.txt", "mix")).toBe(saved(REPOSITORY, "sample.txt", "mix"));
  });

  itWith("python")("leaves a transcript alone if the program now asks for other things", async () => {
    const cwd = pythonToy('print("No questions.")', { "fixtures/toy/first.txt": "Name? [[Ann]]\nHello\n" });
    const { exitCode, stdout } = await labgrade(["record", "toy", "--update"], { cwd });
    expect([exitCode, saved(cwd, "first.txt")]).toEqual([1, "Name? [[Ann]]\nHello\n"]);
    expect(stdout).toContain("is left as it was");
  });
});

describe("new wording, or a new answer", () => {
  /** Each case is an input and its output. The edit is made in every output. */
  function objection(cases, old, now) {
    const all = cases.map((one) => {
      const [typed, output] = one.split("→");
      const parsed = (text) => parseTranscript(typed ? `n? [[${typed}]]\n${text}\n` : text, "case.txt");
      return { old: parsed(output), updated: parsed(output.replace(old, now)) };
    });
    return changedAnswer(all[0], all);
  }

  it.each([
    [["4→Result:\neven", "3→Result:\nodd"], "\neven", ""],
    [["4→even"], "even", "even\nDEBUG"],
    [["4→4 is even, and 8 its double", "3→3 is odd, and 6 its double"], "8", "9"],
    [["4→4 is even, and 8 its double", "3→3 is odd, and 6 its double"], "even", "odd"],
    [["4→4 is even"], "is", "is not"],
    [["7→7 is prime", "11→11 is prime"], "is", "isn't"],
    [["7→7 is prime", "11→11 is prime"], "prime", "composite"],
    [["5 3→3 < 5", "2 1→1 < 2"], "<", ">"],
    [["hello→HELLO"], "HELLO", "hello"],
    [["hello→olleh", "ab→ba"], "olleh", "olle"],
    [["1→Day: Monday", "2→Day: Tuesday"], /\w+day/, "None"],
    [["1→valid", "2→valid"], "valid", "invalid"],
    [["1→It is valid\nCost 5", "2→It is valid\nCost 7"], "valid", "invalid"],
    [["95→Grade: A"], "A", "F"],
    [["95→Grade: A", "85→Grade: B"], /[AB]/, "F"],
    [["19→95 is grade A", "18→90 is grade A", "16→80 is grade B"], "A", "F"],
    [["4→****"], "****", "***"],
    [["4→x . x"], "x . x", "x x ."],
    [["4→-4"], "-", ""],
    [["4→1.5"], ".", " "],
    [["4→{{Yes|No}}"], "Yes", "Error"],
    [["4→It is even. Again? [[n]]"], "even", "odd"],
    [["4→Guess 2: [[5]]"], "2", "3"],
    [["4→Type: even\n{{stop}}"], "even", "odd"],
    [["→The stock is low"], "low", "high"],
    [["→Stock: 5\nn? [[1]]"], "5", "6"],
  ])("refuses %j with %s as %j", (cases, old, now) => {
    expect(objection(cases, old, now)).toContain("now answers");
  });

  it.each([
    [["→Welcome\nName? [[Ann]]"], "Welcome\nName?", "Hello there\nand welcome\nWho are you?"],
    [["4→even\nAgain? [[n]]"], "Again?", "Once more (y/n):"],
    [["4→even\nAgain?\n[[n]]"], "Again?", "Enter y to go on"],
    [["4→even\nAgain?\n{{stop}}"], "Again?", "More?"],
    [["4→Twice 4 is 8."], " is 8.", " is:  8!"],
    [["4→The double is 8", "5→The double is 10"], "The double is", "Twice that:"],
    [["4→Result: even", "5→Result: odd"], "Result", "Parity"],
    [["4→Result:\neven", "5→Result:\nodd"], "Result", "Parity"],
    [["2→Your bar\n**", "3→Your bar\n***"], "Your bar", "Here it is:"],
    [["→It took {{integer}} tosses"], "It took", "You needed"],
  ])("takes %j with %j as %j", (cases, old, now) => {
    expect(objection(cases, old, now)).toBeUndefined();
  });
});
