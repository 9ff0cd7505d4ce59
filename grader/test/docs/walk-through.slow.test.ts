import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { grade, labgrade } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { type Block, blocksOf, visible } from "../support/pages.ts";

const blocks = blocksOf("docs/walk-through.md");
const home = folderWith({});
const course = join(home, "course");
const handout = join(home, "students");
mkdirSync(course);

const isTranscript = ({ path }: Block) => path?.endsWith(".txt");

/** Runs the command on a block's first line. The other lines are a stretch of what it prints. */
async function run({ code }: Block, input: string): Promise<void> {
  const [command, ...lines] = code.split("\n");
  const shown = visible(lines.join("\n"));
  expect(command).toMatch(/^\$ labgrade /);
  const { all, exitCode } = await labgrade(command.split(" ").slice(2), { cwd: course, input });
  expect(visible(all)).toContain(shown);
  expect(exitCode, all).toBe(shown.includes("✗") ? 1 : 0);
}

/** Does what a section tells its reader to do, typing what its transcript shows as typed. */
async function follow(steps: Block[]): Promise<void> {
  const typed = steps.find(isTranscript)?.code.match(/(?<=\[\[).*?(?=]])/g) ?? [];
  for (const step of steps) {
    if (step.language === "console") await run(step, typed.map((line) => `${line}\n`).join(""));
    else if (!step.path) throw new Error(`The page names no file for:\n${step.code}`);
    else if (!isTranscript(step)) writeFiles(course, { [step.path]: step.code });
    else expect(visible(readFileSync(join(course, step.path), "utf8"))).toBe(visible(step.code));
  }
}

// The sections share one folder, and each builds on those before it.
for (const section of new Set(blocks.map((block) => block.section))) {
  const steps = blocks.filter((block) => block.section === section);
  const needs = steps.some(({ language }) => language === "python") ? ["python"] : [];
  itWith(...needs)(section, () => follow(steps));
}

it("ends with a handout that keeps the answers back, and that a student can solve", async () => {
  expect(existsSync(join(handout, "fixtures/higher-lower/hidden"))).toBe(false);
  expect(existsSync(join(handout, "fixtures/higher-lower/mistakes.yaml"))).toBe(false);
  expect((await grade([], { cwd: handout })).lab).toMatchObject({ notStarted: true, score: 0 });

  const program = "packages/higher-lower/src/cli.ts";
  writeFiles(handout, { [program]: readFileSync(join(course, program)) });
  expect(await grade([], { cwd: handout })).toMatchObject({ exitCode: 0, lab: { score: 8, max: 10 } });
});
