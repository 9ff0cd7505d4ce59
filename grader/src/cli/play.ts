import { existsSync, mkdtempSync, readFileSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, posix } from "node:path";
import { execa } from "execa";
import { promptForCalls } from "../authoring/record/prompt.ts";
import { UsageError } from "../base/errors.ts";
import { removeFolder } from "../base/scratch.ts";
import { printable } from "../base/text.ts";
import { subjectOf } from "../checks/breakdown.ts";
import { loadCourse, selectLab } from "../course/course.ts";
import { withSlashes } from "../course/paths.ts";
import type { Case } from "../dialogue/case.ts";
import { Host } from "../dialogue/host.ts";
import { Pool } from "../dialogue/pool.ts";
import type { Program } from "../dialogue/program.ts";
import type { ShimSettings } from "../dialogue/protocol.ts";
import { argumentsIn } from "../dialogue/sandbox/sandbox.ts";
import { filesFor, layOut, readBack } from "../dialogue/working-folder.ts";
import { buildOwnProgram } from "../submission/build.ts";
import { withTypist } from "./typist.ts";

interface PlayFlags {
  course?: string;
  seed?: number;
  calls?: boolean;
}

export async function playCommand(
  name: string,
  args: string[],
  { seed, ...flags }: PlayFlags,
): Promise<void> {
  const course = loadCourse(flags.course);
  const lab = selectLab(course, name);
  if (flags.calls && lab.functions.length === 0)
    throw new UsageError(`${lab.id} calls no functions. Leave out --calls.`);
  const { sources, ...program } = await buildOwnProgram(course, lab);
  if (lab.isRun && !flags.calls) return playAmongFiles(program, args, seed);

  const host = new Host(program, new Pool());
  const subject = subjectOf(lab, sources);
  const request = { makesCalls: true, scope: "play", seed: seed ?? Date.now() % 2 ** 31 };
  await withTypist(`Type a call of ${lab.functions.join(", ")}. An empty line reloads your code.`, (typist) =>
    promptForCalls(() => host.open(request), subject, typist),
  );
}

/** A program that has files to read starts among copies of them, as in grading. Any other starts in the user's folder. */
async function playAmongFiles(program: Program, args: string[], seed: number | undefined): Promise<void> {
  const given: Case = { seed: 0, writes: [] };
  const { folder } = program.data;
  const files = filesFor(program, given);
  if (files.length === 0) return play(program, args, seed);

  const named = args.filter((path) => existsSync(path) && statSync(path).isFile());
  const isNear = (path: string): boolean => !isAbsolute(path) && !path.includes("..");
  const copies = named
    .filter(isNear)
    .map((path) => ({ path: posix.join(folder, withSlashes(path)), bytes: readFileSync(path) }));
  const home = realpathSync(mkdtempSync(join(tmpdir(), "labgrade-play-")));
  layOut(home, folder, [...copies, ...files]);
  await play(
    program,
    args.map((word) => (named.includes(word) && !isNear(word) ? realpathSync(word) : word)),
    seed,
    home,
  );

  const written = readBack(
    home,
    { ...program, data: { ...program.data, own: [...program.data.own, ...copies] } },
    given,
  );
  if (written.length === 0) removeFolder(home);
  for (const { path } of written) console.error(printable(`It wrote ${join(home, folder, path)}`));
}

async function play(
  { command, data }: Program,
  args: string[],
  seed: number | undefined,
  home?: string,
): Promise<void> {
  const cwd = home ? join(home, data.folder) : process.cwd();
  const settings: ShimSettings = {
    LABGRADE_INPUT: "keyboard",
    LABGRADE_SEED: seed?.toString(),
    LABGRADE_HOME: home,
  };
  // Ctrl-C reaches the program too, and is the program's to handle.
  process.on("SIGINT", () => {});
  const { exitCode, signal } = await execa(command.file, [...argumentsIn(cwd, command), ...args], {
    cwd,
    env: { ...command.env, ...settings, NODE_OPTIONS: "--enable-source-maps" },
    stdio: "inherit",
    reject: false,
  });
  process.exitCode = exitCode ?? (signal === "SIGINT" ? 0 : 1);
}
