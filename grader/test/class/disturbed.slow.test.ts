// CLASS_SIZE=100 PAUSE_SECONDS=40 gives the full trial.
import { existsSync, readdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { run } from "../support/bundles.ts";
import { labgrade, REPOSITORY } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { inventedClass } from "../support/invented-class.ts";
import { itWith } from "../support/needs.ts";
import { textIn, totalsIn } from "./outputs.ts";

const SIZE = Number(process.env.CLASS_SIZE ?? 14);
const PAUSE_SECONDS = Number(process.env.PAUSE_SECONDS ?? 3);
const RUNAWAYS = [
  { "wizard.py": "while True:\n    pass\n" },
  { "wizard.js": 'for (;;) console.log("x".repeat(999));' },
];

/** Everyone has a grade. Two in every twelve loop or flood. */
function classWithRunaways() {
  const graded = inventedClass(2 * SIZE).filter(
    ({ grade, kind }) => grade !== undefined && kind !== "looping",
  );
  return graded
    .slice(0, SIZE)
    .map((student, index) => (index % 6 === 2 ? { files: RUNAWAYS[(index >> 1) % 2], grade: 0 } : student));
}

itWith(
  "root",
  "bubblewrap",
  "java",
  "python",
)("a pause and a full disk leave no trace after one more run", async () => {
  const students = classWithRunaways();
  const files = students.flatMap(({ files }, index) =>
    Object.entries(files).map(([name, text]) => [`s${index}/${name}`, text]),
  );
  const [source, calm, out, TMPDIR] = [Object.fromEntries(files), {}, {}, {}].map(folderWith);
  await run("mount", ["-t", "tmpfs", "-o", "size=64m,mode=755", "none", TMPDIR], { reject: true });
  onTestFinished(() => run("umount", [TMPDIR]));
  const gradeInto = (folder) =>
    labgrade(["class", source, "wizard", "--out", folder, "--seed", "1"], {
      env: { TMPDIR },
      cwd: REPOSITORY,
    });
  const results = join(out, "state/results");
  const untilGraded = (count) =>
    vi.waitUntil(() => existsSync(results) && readdirSync(results).length >= count, { timeout: 600_000 });

  const disturbed = gradeInto(out);
  await untilGraded(2);
  disturbed.kill("SIGSTOP");
  await pause(PAUSE_SECONDS * 1000);
  disturbed.kill("SIGCONT");
  await untilGraded(SIZE / 3);
  const filling = setInterval(() => {
    const { bavail, bsize } = statfsSync(TMPDIR);
    try {
      writeFileSync(join(TMPDIR, "filler"), Buffer.alloc(bavail * bsize), { flag: "a" });
    } catch {
      // The grader has taken the last of the room first.
    }
  }, 5);
  expect((await disturbed.finally(() => clearInterval(filling))).exitCode).toBe(2);
  const expected = Object.fromEntries(students.map(({ grade }, index) => [`s${index}`, String(grade)]));
  for (const [id, total] of Object.entries(totalsIn(out))) expect(["", expected[id]]).toContain(total);

  rmSync(join(TMPDIR, "filler"));
  await gradeInto(out);
  await gradeInto(calm);
  expect(totalsIn(out)).toEqual(expected);
  expect(textIn(out, "grades.csv")).toBe(textIn(calm, "grades.csv"));
});
