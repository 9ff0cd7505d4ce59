import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { failureOf } from "../../src/authoring/record/replay.ts";
import { subjectOf } from "../../src/checks/breakdown.ts";
import { loadCourse } from "../../src/course/course.ts";
import { parseTranscript } from "../../src/course/transcript.ts";
import { Pool } from "../../src/dialogue/pool.ts";
import { buildOwnProgram } from "../../src/submission/build.ts";
import { labgrade } from "../support/cli.ts";
import { writeFiles } from "../support/folders.ts";
import { copyOf, saved, toy } from "./recordings.ts";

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
    ["histogram", "5\n15\n", "[[5]]\n[[15]]\n{{end of input}}\n*\n*\n\n\n\n\n\n\n\n\n"],
    [
      "wizard",
      "Rich?\n",
      "Omnicient Wizard\nAsk me any yes/no question: [[Rich?]]\n{{No.|Yes!}}\nAsk me any yes/no question: \n{{end of input}}\n\n",
    ],
  ])("marks where the input of %s ran out", async (id, input, text) => {
    const cwd = copyOf(id);
    await labgrade(["record", id, "short", "--hidden"], { cwd, input });
    expect(saved(cwd, "hidden/short.txt", id)).toBe(text);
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
    const reference = {
      program: built,
      subject: subjectOf(course.lab(id), sources),
      usual: {},
      batch: false,
      pool: new Pool(),
    };
    expect(
      await failureOf(reference, parseTranscript(text, "other seeds"), { strictness: "normal" }, 200),
    ).toBeUndefined();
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
    const { stdout, exitCode } = await labgrade(["record", "toy", "--update", "--force"], { cwd });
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
});
