import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect } from "vitest";
import { grade, labgrade } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { type Block, blocksOf, visible } from "../support/pages.ts";

const isTranscript = ({ path }: Block) => path?.endsWith(".txt");

/** Runs the command on a block's first line. The other lines are a stretch of what it prints. */
async function run(course: string, { code }: Block, input: string): Promise<void> {
  const [command, ...lines] = code.split("\n");
  expect(command).toMatch(/^\$ labgrade /);
  const { all, exitCode } = await labgrade(command.split(" ").slice(2), { cwd: course, input });
  expect(visible(all)).toContain(visible(lines.join("\n")));
  expect(exitCode, all).toBe(command.includes("--submission") ? 1 : 0);
}

/** Does what a section tells its reader to do, typing what its transcript shows as typed. */
async function follow(course: string, steps: Block[]): Promise<void> {
  const typed = steps.find(isTranscript)?.code.match(/(?<=\[\[).*?(?=]])/g) ?? [];
  for (const step of steps) {
    if (step.language === "console") await run(course, step, typed.map((line) => `${line}\n`).join(""));
    else if (!step.path) throw new Error(`The page names no file for:\n${step.code}`);
    else if (isTranscript(step))
      expect(visible(readFileSync(join(course, step.path), "utf8"))).toBe(visible(step.code));
    else {
      // A program takes the place of the one that `new` wrote.
      if (/\/(?:src|starter)\//.test(step.path))
        rmSync(join(course, dirname(step.path)), { recursive: true });
      writeFiles(course, { [step.path]: step.code });
    }
  }
}

/** A test for each section. They share one folder, and each builds on those before it. */
function walkThrough(page: string): { course: string; handout: string } {
  const home = folderWith({});
  const course = join(home, "course");
  mkdirSync(course);
  const blocks = blocksOf(page);
  for (const section of new Set(blocks.map((block) => block.section)))
    itWith("python", "java")(section, () =>
      follow(
        course,
        blocks.filter((block) => block.section === section),
      ),
    );
  return { course, handout: join(home, "students") };
}

describe("the first walk-through", () => {
  const { course, handout } = walkThrough("docs/walk-through.md");

  itWith("python", "java")(
    "ends with a handout that a student can solve, and has no TypeScript",
    async () => {
      expect(globSync("{fixtures,packages}/**/*.ts", { cwd: course })).toEqual([]);
      const java = readFileSync(join(course, "Parking.java"), "utf8").replace(
        "minutes < 15",
        "minutes <= 15",
      );
      rmSync(join(handout, "packages/parking/src/main.py"));
      writeFiles(handout, {
        "packages/parking/src/Parking.java": java,
        "packages/clamp/src/clamp.py": readFileSync(join(course, "packages/clamp/src/clamp.py")),
      });
      const { report } = await grade([], { cwd: handout });
      expect(report.labs.map(({ score }) => score)).toEqual([10, 9]);
    },
  );
});

describe("the walk-through with rules", () => {
  const { course, handout } = walkThrough("docs/walk-through-rules.md");

  itWith("python", "java")(
    "ends with a handout that keeps the answers back, and that a student can solve",
    async () => {
      expect(existsSync(join(handout, "fixtures/higher-lower/hidden"))).toBe(false);
      expect(existsSync(join(handout, "fixtures/higher-lower/mistakes.yaml"))).toBe(false);
      expect((await grade([], { cwd: handout })).lab).toMatchObject({ notStarted: true, score: 0 });

      const program = "packages/higher-lower/src/cli.ts";
      writeFiles(handout, { [program]: readFileSync(join(course, program)) });
      expect(await grade([], { cwd: handout })).toMatchObject({ exitCode: 0, lab: { score: 8, max: 10 } });
    },
  );
});
