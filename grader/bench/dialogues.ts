// 200 dialogues, against a loop that starts the same program as often.
import { join } from "node:path";
import { sum } from "../src/base/collections.ts";
import { executables } from "../src/base/executables.ts";
import { scratchFolder } from "../src/base/scratch.ts";
import { loadCourse } from "../src/course/course.ts";
import { Host } from "../src/dialogue/host.ts";
import { Pool } from "../src/dialogue/pool.ts";
import type { Program } from "../src/dialogue/program.ts";
import { openSandbox } from "../src/dialogue/sandbox/open.ts";
import type { SandboxLevel } from "../src/dialogue/sandbox/sandbox.ts";
import { findCompiler } from "../src/languages/c/compiler.ts";
import { findInterpreter } from "../src/languages/python/interpreter.ts";
import { buildProgram, ownSources } from "../src/submission/build.ts";
import { labgrade, medians, run, show } from "./measure.ts";
import { casesOfSums, courseOfSums } from "./sums.ts";

const ROUNDS = 5;
const CASES = casesOfSums(200);
const PYTHON = `total = 0
for count in range(5):
    total += int(input("Number: "))
print("Sum:", total)
`;

const C = `#include <stdio.h>
int main(void) {
  int total = 0, number;
  for (int count = 0; count < 5; count++) {
    printf("Number: ");
    scanf("%d", &number);
    total += number;
  }
  printf("Sum: %d\\n", total);
}
`;

export function benchPython(): Promise<void> {
  return benchDialogues("Python", "main.py", PYTHON, async (file) => {
    const python = await findInterpreter({ toolchains: {}, pythonPackages: {} });
    return [python.file, "-S", file];
  });
}

export async function benchC(): Promise<void> {
  for (const solution of [
    "mix/solutions/c",
    "wizard/solutions/c",
    "pass-run-2/solutions/c",
    "shapes/solutions/cpp",
  ]) {
    const [lab = "", , language] = solution.split("/");
    const args = [lab, "--submission", `fixtures/${solution}`, "--sandbox", "none"];
    const { grader } = await medians(ROUNDS, { grader: () => labgrade(args) });
    show(`${lab} in ${language === "c" ? "C" : "C++"}, with its build`, grader);
  }
  await benchDialogues("C", "main.c", C, async (file) => {
    const built = join(scratchFolder(), "plain");
    const compiler = (await findCompiler("c")).command([file, "-o", built]);
    run(compiler.file, compiler.args, { status: 0 });
    return [built];
  });
}

/** `plainly` gives the command that starts the program without the grader. */
async function benchDialogues(
  language: string,
  name: string,
  code: string,
  plainly: (file: string) => Promise<string[]>,
): Promise<void> {
  const { cwd, file } = courseOfSums(name, code, CASES);
  const course = loadCourse(cwd);
  const lab = course.lab("sum");
  const [plain = "", ...args] = await plainly(file);
  const floor = (): void => {
    for (const numbers of CASES) run(plain, args, { input: `${numbers.join("\n")}\n`, status: 0 });
  };
  const levels: SandboxLevel[] = executables("bwrap").length > 0 ? ["none", "bubblewrap"] : ["none"];
  for (const level of levels) {
    const enclosure = (await openSandbox(level, [])).openEnclosure(lab.limits);
    const program = (await buildProgram(lab, ownSources(course, lab), enclosure)) as Program;
    const flags = level === "none" ? [] : ["--submission", join(file, "..")];
    const times = await medians(ROUNDS, {
      forked: () => talkTo(program),
      fresh: () => talkTo({ ...program, command: { ...program.command, canFork: false } }),
      command: () => labgrade(["sum", "--only", "text", ...flags], { cwd }),
      floor,
    });
    enclosure.close();
    show(`200 ${language} dialogues, sandbox ${level}`, times.forked, ["floor", times.floor]);
    show("The same without forks", times.fresh, ["floor", times.floor]);
    show("The same as transcripts, the whole command", times.command, ["floor", times.floor]);
  }
}

/** From the first start to the last observation, so the forkers' own starts count. */
async function talkTo(program: Program): Promise<void> {
  const host = new Host(program, new Pool());
  const talks = CASES.map(async (numbers, seed) => {
    const { turns } = await host.observe({ seed, scope: "text", inputs: numbers.map(String) });
    if (turns.at(-1)?.text !== `Sum: ${sum(numbers)}\n`) throw new Error(JSON.stringify(turns));
  });
  await Promise.all(talks).finally(() => host.close());
}
