// 1,000 calls, from the start of their process to their verdicts, against one plain start of the runtime.
import { join } from "node:path";
import { writeFiles } from "../src/authoring/files.ts";
import { range } from "../src/base/collections.ts";
import { scratchFolder } from "../src/base/scratch.ts";
import { subjectOf } from "../src/checks/breakdown.ts";
import { failuresOfCalls } from "../src/checks/calls/batch.ts";
import { Runner } from "../src/checks/rules/runner.ts";
import { loadCourse } from "../src/course/course.ts";
import { isCallsFile } from "../src/course/lab.ts";
import { Host } from "../src/dialogue/host.ts";
import { Pool } from "../src/dialogue/pool.ts";
import { findInterpreter } from "../src/languages/python/interpreter.ts";
import { buildOwnProgram } from "../src/submission/build.ts";
import { javaFloor } from "./floor.ts";
import { medians, run, show } from "./measure.ts";

const ROUNDS = 15;
const CALLS = range(1, 1000)
  .map((number) => `>>> total([${number}, 2, 3])\n${number + 5}\n`)
  .join("\n");
const RUBRIC = "title: Total\nchecks: [{ id: sums, title: Sums, kind: behaviour, points: 1, default: true }]";
const PROGRAMS: [runtime: string, name: string, code: string][] = [
  ["Node", "total.cjs", "function total(all) { return all.reduce((a, b) => a + b); }"],
  ["Python", "total.py", "def total(all):\n    return sum(all)"],
  [
    "Java",
    "Total.java",
    "class Total { static int total(int[] all) { int sum = 0; for (int one : all) sum += one; return sum; } public static void main(String[] args) {} }",
  ],
];

export async function benchCalls(): Promise<void> {
  for (const [runtime, name, code] of PROGRAMS) {
    const [root, path] = [scratchFolder(), `packages/total/src/${name}`];
    const fixtures = { "course.yaml": "", "total/lab.yaml": RUBRIC, "total/all.calls": CALLS };
    const files = Object.entries(fixtures).map(([file, text]): [string, string] => [
      `fixtures/${file}`,
      text,
    ]);
    writeFiles(root, new Map([...files, [path, code]]));
    const course = loadCourse(root);
    const lab = course.lab("total");
    const { sources, ...program } = await buildOwnProgram(course, lab);
    const cases = lab.checks
      .flatMap((check) => check.fixtures.filter(isCallsFile))
      .flatMap((file) => file.cases);

    const grade = async (): Promise<void> => {
      const runner = new Runner(new Host(program, new Pool()), subjectOf(lab, sources), 1, 1);
      const comparison = { strictness: "normal", ignoreCase: false } as const;
      const failure = (await failuresOfCalls(cases, comparison, runner, { scope: "sums" })).find(Boolean);
      if (failure) throw failure;
    };
    const { calls, start } = await medians(ROUNDS, {
      calls: grade,
      start: await plainStart(runtime, join(root, path)),
    });
    show(`1,000 calls, ${runtime}`, calls, ["one start", start]);
  }
}

async function plainStart(runtime: string, file: string): Promise<() => void> {
  if (runtime === "Java") return (await javaFloor(file, "Total", [""])).runAll;
  const python = runtime === "Python" && (await findInterpreter({ toolchains: {}, pythonPackages: {} }));
  return () =>
    python ? run(python.file, ["-S", file], { status: 0 }) : run(process.execPath, [file], { status: 0 });
}
