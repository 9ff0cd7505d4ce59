import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { failureOf } from "../../src/authoring/record/replay.ts";
import { lineSource } from "../../src/authoring/record/syntax.ts";
import { loadCourse } from "../../src/course/course.ts";
import { parseTranscript } from "../../src/course/transcript.ts";
import { Pool } from "../../src/dialogue/pool.ts";
import { buildOwnProgram } from "../../src/submission/own-program.ts";
import { labgrade, REPOSITORY } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";

const ASK = `const fs = require("node:fs");
const ask = (prompt) => { process.stdout.write(prompt); const line = Buffer.alloc(99); return line.toString("utf8", 0, fs.readSync(0, line)).trim(); };
const pick = (...texts) => texts[Math.floor(Math.random() * texts.length)];
`;
const program = (code) => ({ "packages/toy/src/cli.js": ASK + code });
const toy = (code, files = {}) =>
  folderWith({
    "fixtures/course.yaml": "",
    "fixtures/toy/lab.yaml":
      "title: Toy\nchecks:\n  - { id: text, title: Text, kind: format, points: 1, default: true }\n",
    ...program(code),
    ...files,
  });
const saved = (cwd, name, lab = "toy") => readFileSync(join(cwd, "fixtures", lab, name), "utf8");

function copyOf(lab) {
  const cwd = folderWith({ "fixtures/course.yaml": "libraries: [console]\n" });
  for (const path of [`fixtures/${lab}`, "fixtures/common", `packages/${lab}`, "packages/console"]) {
    cpSync(join(REPOSITORY, path), join(cwd, path), {
      recursive: true,
      filter: (file) => !/node_modules|solutions/.test(file),
    });
  }
  return cwd;
}

describe("record", () => {
  it("turns what varies into the narrowest holes", async () => {
    const cwd = toy(`const name = ask("Name? ");
      console.log(name, "rolls", pick(1, 2, 30), "and", pick("wins", "loses badly") + ".");
      console.log("Luck:", Math.random().toFixed(3), "Code:", pick(..."abc") + Math.random().toString(36).slice(2).replace(/\\d/g, "x"));`);
    const { exitCode } = await labgrade(["record", "toy", "first"], { cwd, input: "Ann\r\n" });
    expect(saved(cwd, "first.txt")).toBe(
      "Name? [[Ann]]\nAnn rolls {{integer}} and {{loses badly|wins}}.\nLuck: {{number}} Code: {{word}}\n",
    );
    expect(exitCode).toBe(0);
  });

  it.each([
    ["magic-8-ball", "Will I be rich?\nAnd famous?\n\n", /\{\{(?:[^|\n]+\|){19}[^|\n]+\}\}/],
    ["darts", "", /It took \{\{integer\}\} tosses for a total of \{\{integer\}\}/],
  ])("a recording of %s passes on 200 other seeds", async (id, input, hole) => {
    const cwd = copyOf(id);
    await labgrade(["record", id, "recorded"], { cwd, input });
    const text = saved(cwd, "recorded.txt", id);
    expect(text).toMatch(hole);

    const course = loadCourse(cwd);
    const { sources, ...built } = await buildOwnProgram(course, course.lab(id));
    const reference = { program: built, files: sources.files, batch: false, pool: new Pool() };
    expect(
      await failureOf(reference, parseTranscript(text, "other seeds"), { strictness: "normal" }, 200),
    ).toBeUndefined();
  });

  it.each([
    ["histogram", "5\n15\n", "[[5]]\n[[15]]\n{{end of input}}\n*\n*\n\n\n\n\n\n\n\n\n"],
    [
      "wizard",
      "Rich?\n",
      "Omnicient Wizard\nAsk me any yes/no question: [[Rich?]]\n{{No.|Yes!}}\nAsk me any yes/no question: \n{{end of input}}\n",
    ],
  ])("marks where the input of %s ran out", async (id, input, text) => {
    const cwd = copyOf(id);
    await labgrade(["record", id, "short", "--hidden"], { cwd, input });
    expect(saved(cwd, "hidden/short.txt", id)).toBe(text);
  });

  it.each([
    [
      "a dialogue whose shape varies",
      'if (Math.random() < 0.3) console.log("Bonus!"); console.log("Done.");',
      "the shape of this dialogue varies",
    ],
    ["a reference that crashes", 'throw new Error("Oops");', "the reference failed"],
  ])("saves nothing for %s", async (_, code, message) => {
    const cwd = toy(code);
    const { exitCode, stderr } = await labgrade(["record", "toy", "first"], { cwd, input: "" });
    expect(stderr).toContain(message);
    expect([exitCode, existsSync(join(cwd, "fixtures/toy/first.txt"))]).toEqual([2, false]);
  });

  it.each([
    ["ends cleanly", 'while (ask("Item? ")); console.log("Bye");', "{{end of input}}\nBye\n"],
    ["crashes", 'while (ask("Item? ")); throw new Error();', "{{stop}}\n"],
    ["gives up", 'while (ask("Item? ")); process.exit(1);', "{{stop}}\n"],
  ])("keeps Ctrl-D only if the reference ends cleanly on it: one that %s", async (_, code, ending) => {
    const cwd = toy(code);
    await labgrade(["record", "toy", "first"], { cwd, input: "tea\n" });
    expect(saved(cwd, "first.txt")).toBe(`Item? [[tea]]\nItem? \n${ending}`);
  });

  it("overwrites only when asked", async () => {
    const cwd = toy('console.log("New {{text}} [[x]]");', { "fixtures/toy/first.txt": "Old\n" });
    expect((await labgrade(["record", "toy", "first"], { cwd, input: "" })).stderr).toContain("--force");
    expect(saved(cwd, "first.txt")).toBe("Old\n");
    await labgrade(["record", "toy", "first", "--force"], { cwd, input: "" });
    expect(saved(cwd, "first.txt")).toBe("New \\{{text}} \\[[x]]\n");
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
  it("refreshes the wording, shows the diff, and keeps holes, remarks and input", async () => {
    const cwd = toy(
      'console.log("***\\nHello"); ask("Your name: "); console.log("You threw", pick(1, 2), "in Leeds today"); console.log(pick("Yep", "Nope")); console.log("Bye");',
      {
        "fixtures/toy/first.txt":
          "{{# Mine}}\n{{lines}}\nName? [[Ann]]\nYou rolled {{number}} in {{Leeds|York}} today\n{{Lucky!|}}\n{{Yes|No}}\n",
      },
    );
    const { stdout, exitCode } = await labgrade(["record", "toy", "--update"], { cwd });
    expect(saved(cwd, "first.txt")).toBe(
      "{{# Mine}}\n{{lines}}\nYour name: [[Ann]]\nYou threw {{number}} in {{Leeds|York}} today\n{{Lucky!|}}\n{{Nope|Yep}}\nBye\n",
    );
    expect(stdout).toContain("-Name? [[Ann]]");
    expect(exitCode).toBe(0);
    expect((await labgrade(["record", "toy", "--update"], { cwd })).stdout).toContain("is up to date");
  });

  it.each([
    ["pass-run-2", "New location is", "The ball is on"],
    ["darts", "It took", "You needed"],
    ["squares", "Here is your pattern", "Your square:"],
    ["mix", "mix(a, b) =", "Result:"],
  ])("changes only the words in the transcripts of %s", async (id, old, now) => {
    const cwd = copyOf(id);
    const cli = `packages/${id}/src/cli.ts`;
    writeFiles(cwd, { [cli]: readFileSync(join(cwd, cli), "utf8").replace(old, now) });
    const before = saved(cwd, "sample.txt", id);
    expect((await labgrade(["record", id, "--update"], { cwd })).exitCode).toBe(0);
    expect(saved(cwd, "sample.txt", id)).toBe(before.replaceAll(old, now));
  });

  it.each([
    ["another number", "4 is even, and 8 its double", '"4 is even, and 9 its double"'],
    ["the answer to another input", "4 is even, and 8 its double", '"4 is odd, and 8 its double"'],
    ["a denial", "4 is even", '"4 is not even"'],
    ["another drawing", "****", '"***"'],
  ])("takes %s only with --force", async (_, before, printed) => {
    const files = {
      "fixtures/toy/a.txt": `n? [[4]]\n${before}\n`,
      "fixtures/toy/b.txt": "n? [[3]]\n3 is odd, and 6 its double\n",
    };
    const cwd = toy(`ask("n? "); console.log(${printed});`, files);
    const { exitCode, stdout } = await labgrade(["record", "toy", "a", "--update"], { cwd });
    expect([exitCode, saved(cwd, "a.txt")]).toEqual([1, files["fixtures/toy/a.txt"]]);
    expect(stdout).toContain(`now answers ${printed}`);
    await labgrade(["record", "toy", "a", "--update", "--force"], { cwd });
    expect(saved(cwd, "a.txt")).toBe(`n? [[4]]\n${JSON.parse(printed)}\n`);
  });

  it("changes nothing while the reference breaks a rule", async () => {
    const cwd = writeFiles(copyOf("mix"), {
      "packages/mix/src/mix.ts": "export const mix = (a, b) => [...a, ...b];",
    });
    const { exitCode, stderr } = await labgrade(["record", "mix", "--update"], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("the reference fails alternates")]);
    expect(saved(cwd, "sample.txt", "mix")).toBe(saved(REPOSITORY, "sample.txt", "mix"));
  });

  it("leaves a transcript alone if the program now asks for other things", async () => {
    const cwd = toy('console.log("No questions.");', { "fixtures/toy/first.txt": "Name? [[Ann]]\nHello\n" });
    const { exitCode, stdout } = await labgrade(["record", "toy", "--update"], { cwd });
    expect([exitCode, saved(cwd, "first.txt")]).toEqual([1, "Name? [[Ann]]\nHello\n"]);
    expect(stdout).toContain("is left as it was");
  });
});
