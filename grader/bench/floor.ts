// The floor is a plain serial loop that starts the same program as often as the grader does, with the same input piped in.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { scratchFolder } from "../src/base/scratch.ts";
import { DEFAULT_SEED } from "../src/base/seed.ts";
import type { Course } from "../src/course/course.ts";
import type { Lab } from "../src/course/lab.ts";
import { Pool } from "../src/dialogue/pool.ts";
import { noSandbox } from "../src/dialogue/sandbox/none.ts";
import type { Turn } from "../src/dialogue/turn.ts";
import { gradeLab } from "../src/grading/grade-lab.ts";
import { rulesOf } from "../src/grading/rules.ts";
import { findJdk } from "../src/languages/java/jdk.ts";
import type { Sources } from "../src/languages/language.ts";
import { run } from "./measure.ts";

/** The input of each process that grading this program starts. */
export async function inputsOf(lab: Lab, sources: Sources): Promise<string[]> {
  const inputs: string[] = [];
  const onRun = (turns: Turn[]): void =>
    void inputs.push(turns.map(({ input }) => (typeof input === "string" ? `${input}\n` : "")).join(""));
  await gradeLab(lab, rulesOf(lab), sources, {
    seed: DEFAULT_SEED,
    sandbox: noSandbox,
    pool: new Pool(),
    onRun,
  });
  return inputs;
}

/** Bundles the program beforehand, so the floor pays for no build. */
export function nodeFloor(course: Course, { entry }: Sources, inputs: string[]): () => void {
  const outfile = join(scratchFolder(), "program.cjs");
  buildSync({ entryPoints: [join(course.root, entry.path)], bundle: true, platform: "node", outfile });
  return () => {
    for (const input of inputs) run(process.execPath, [outfile], { input });
  };
}

export async function javaFloor(
  file: string,
  mainClass: string,
  inputs: string[],
): Promise<{ compile(): void; runAll(): void }> {
  const [{ java, javac }, classes] = [await findJdk({ toolchains: {} }), scratchFolder()];
  const compile = (): void => run(javac, ["-d", classes, file], { status: 0 });
  compile();
  return {
    compile,
    runAll() {
      for (const input of inputs) run(java, ["-cp", classes, mainClass], { input });
    },
  };
}
