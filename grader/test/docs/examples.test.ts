import { describe, expect, it } from "vitest";
import { failed } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { edit, folderWith } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { example } from "../support/pages.ts";

const DOUBLER = "packages/doubler/src/cli.js";

async function failures(course, ...args) {
  const { lab, stdout } = await gradeIn(course, args);
  expect(lab.status, stdout).toBe("graded");
  return failed(lab);
}

describe("rules.md", () => {
  it("has a rule that tells doubling from tripling", async () => {
    const cwd = doublerCourse({ "fixtures/doubler/rules.ts": example("docs/rules.md", "doubles:") });
    expect(await failures(cwd, "--only", "doubles")).toEqual([]);
    edit(cwd, DOUBLER, "number * 2", "number * 3");
    expect(await failures(cwd, "--only", "doubles")).toEqual(["doubles"]);
  });

  it("has odds that tell a fair coin from a bent one", async () => {
    const coin = "packages/coin/src/cli.js";
    const cwd = folderWith({
      "fixtures/course.yaml": "assignments: {}",
      "fixtures/coin/lab.yaml":
        "{ title: Coin, points: 1, checks: [{ id: fair, title: Fair, kind: behaviour, points: 1 }] }",
      "fixtures/coin/rules.ts": `import type { Odds } from "labgrade";
        const manyReplies = (lab) => lab.play((run) => run.typeMany(Array(1000).fill("Well?")));
        const readAnswers = (replies) => replies.map((reply) => reply.text.trim());
        export const rules = { fair: async (lab) => { ${example("docs/rules.md", "expectOdds")} } };`,
      [coin]: `require("node:readline").createInterface({ input: process.stdin })
        .on("line", () => console.log(Math.random() < 0.5 ? "yes" : "no"));`,
    });
    expect(await failures(cwd)).toEqual([]);
    edit(cwd, coin, "0.5", "0.54");
    expect(await failures(cwd)).toEqual(["fair"]);
  });
});

describe("lab-yaml.md", () => {
  it.each([
    ["pass a function that reads an array", "getAnswer", "answers[0]", []],
    ["fail a function of another name", "pick", "answers[0]", ["style"]],
    ["fail a call of sort", "getAnswer", "answers.sort() && answers[0]", ["style"]],
  ])("has source rules that %s", async (_, name, result, expected) => {
    const rules = example("docs/lab-yaml.md", "source:").replace(/^/gm, "    ");
    const cwd = folderWith({
      "fixtures/course.yaml": "assignments: {}",
      "fixtures/ball/lab.yaml": `title: Ball\npoints: 1\nchecks:
  - id: style\n    title: Style\n    kind: source\n    points: 1\n${rules}`,
      "packages/ball/src/cli.ts": `const answers: string[] = ["yes", "no"];
        function ${name}(): string { return ${result}; }
        console.log(${name}());`,
    });
    expect(await failures(cwd)).toEqual(expected);
  });
});
