import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { scratchFolder } from "../src/base/scratch.ts";
import { loadCourse, selectLabs } from "../src/course/course.ts";
import { withCases } from "../src/generate/cases.ts";
import { ownSources } from "../src/submission/build.ts";
import { inputsOf, nodeFloor } from "./floor.ts";
import { CLI, GRADER_ENV, labgrade, medians, peakMemory, REPOSITORY, run, show } from "./measure.ts";

const ROUNDS = 5;
/** A built checkout of another commit, which grades its own course. */
const OLDER = process.env.BENCH_OLDER_CHECKOUT && resolve(process.env.BENCH_OLDER_CHECKOUT);

/** Labs that look for the smallest failing input, each with a mistake that only a generated or large input shows. */
const MISTAKES = [
  ["mix", "mix.ts", "return mixed;", "return [...new Set(mixed)];"],
  ["histogram", "histogram.ts", "Math.floor(value / WIDTH)", "Math.round(value / WIDTH)"],
  ["shapes", "cli.ts", "shapes.move(dx, dy)", "shapes.move(dx, Math.abs(dy))"],
  ["measures", "measures/mcm-length.ts", "total % MM_PER_CM", "0"],
] as const;

export async function benchHelp(): Promise<void> {
  const empty = join(scratchFolder(), "empty.js");
  writeFileSync(empty, "");
  const { help, node } = await medians(31, {
    help: () => labgrade(["--help"]),
    node: () => run(process.execPath, [empty]),
  });
  show("`labgrade --help`", help, ["empty Node", node]);
}

export async function benchCourse(): Promise<void> {
  const course = loadCourse(REPOSITORY);
  const floors: (() => void)[] = [];
  let starts = 0;
  for (const lab of selectLabs(course, [])) {
    const sources = ownSources(course, lab);
    const inputs = await inputsOf(await withCases(course, lab, { set: "open" }), sources);
    const floor = nodeFloor(course, sources, inputs);
    const times = await medians(ROUNDS, { grader: () => labgrade([lab.id]), floor });
    show(`${lab.id}, ${inputs.length} starts`, times.grader, ["floor", times.floor]);
    floors.push(floor);
    starts += inputs.length;
  }
  const whole = await medians(ROUNDS, {
    grader: () => labgrade([]),
    floor: () => floors.map((floor) => floor()),
    older: () =>
      OLDER &&
      run(process.execPath, [join(OLDER, "grader", "dist", "cli.js")], {
        cwd: OLDER,
        env: GRADER_ENV,
        status: 0,
      }),
  });
  show(`The whole course, ${starts} starts`, whole.grader, ["floor", whole.floor]);
  if (OLDER) show("The whole course", whole.grader, ["the older checkout", whole.older]);
  show("The whole course, the grader's memory", peakMemory([]), undefined, "MB");
}

function copyOfCourse(): string {
  const root = scratchFolder();
  for (const place of ["fixtures", "packages"]) {
    cpSync(join(REPOSITORY, place), join(root, place), {
      recursive: true,
      filter: (path) => !path.includes("node_modules"),
    });
  }
  return root;
}

export async function benchFailures(): Promise<void> {
  const cwd = copyOfCourse();
  for (const [lab, name, right, wrong] of MISTAKES) {
    const file = join(cwd, "packages", lab, "src", name);
    writeFileSync(file, readFileSync(file, "utf8").replace(right, wrong));
    show(
      `${lab}, failing`,
      (await medians(ROUNDS, { time: () => labgrade([lab], { cwd, status: 1 }) })).time,
    );
  }
}

export async function benchWatch(): Promise<void> {
  const cwd = copyOfCourse();
  const watcher = execa(process.execPath, [CLI, "darts", "--watch"], {
    cwd,
    env: GRADER_ENV,
    extendEnv: false,
    reject: false,
  });
  const lines = watcher[Symbol.asyncIterator]();
  const untilGraded = async (): Promise<void> => {
    while (!(await lines.next()).value.startsWith("Watching"));
  };
  await untilGraded();
  const save = (): Promise<void> => {
    writeFileSync(join(cwd, "packages/darts/src/cli.ts"), "\n", { flag: "a" });
    return untilGraded();
  };
  show("A save of darts in watch mode", (await medians(ROUNDS, { save })).save);
  watcher.kill();
}
