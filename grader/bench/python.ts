// 200 Python dialogues, against a loop that starts the same program as often.
import { join } from "node:path";
import { sum } from "../src/base/collections.ts";
import { executables } from "../src/base/executables.ts";
import { loadCourse } from "../src/course/course.ts";
import { Host } from "../src/dialogue/host.ts";
import { Pool } from "../src/dialogue/pool.ts";
import type { Program } from "../src/dialogue/program.ts";
import { openSandbox } from "../src/dialogue/sandbox/open.ts";
import type { SandboxLevel } from "../src/dialogue/sandbox/sandbox.ts";
import { findInterpreter } from "../src/languages/python/interpreter.ts";
import { buildProgram, ownSources } from "../src/submission/build.ts";
import { labgrade, medians, run, show } from "./measure.ts";
import { casesOfSums, courseOfSums } from "./sums.ts";

const ROUNDS = 5;
const CASES = casesOfSums(200);
const PROGRAM = `total = 0
for count in range(5):
    total += int(input("Number: "))
print("Sum:", total)
`;

export async function benchPython(): Promise<void> {
  const { cwd, file } = courseOfSums("main.py", PROGRAM, CASES);
  const course = loadCourse(cwd);
  const lab = course.lab("sum");
  const python = await findInterpreter(lab.setup);
  const floor = (): void => {
    for (const numbers of CASES)
      run(python.file, ["-S", file], { input: `${numbers.join("\n")}\n`, status: 0 });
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
    show(`200 Python dialogues, sandbox ${level}`, times.forked, ["floor", times.floor]);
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
