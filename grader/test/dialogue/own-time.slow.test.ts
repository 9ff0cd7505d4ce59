// A program is charged for its own time only, and no lab's reading holds up another's.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { Budget } from "../../src/dialogue/budget.ts";
import { clockStarts } from "../../src/dialogue/clock.ts";
import { run } from "../support/bundles.ts";
import { CLI, labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { check, GREETER, GREETING, judgeMadeUp, madeUpCourse, PRELUDE, rubric } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const PATIENCE = { timeout: 60_000 };
const withRule = (body, settings = {}) => ({
  lab: { checks: [check("rule")], ...settings },
  fixtures: {
    "rules.ts": `import fs from "node:fs"; export const rules = { rule: async (lab) => { ${body} } };`,
  },
});
const newPath = () => join(folderWith({}), "file");

itWith("posix")("a pause of the grader and its program costs nothing", async () => {
  const [pid, resumed] = [newPath(), newPath()];
  const program = `const fs = require("fs"); fs.appendFileSync(${JSON.stringify(pid)}, process.pid + " ");
    while (!fs.existsSync(${JSON.stringify(resumed)})); ${GREETER}`;
  const cwd = madeUpCourse({ lab: { limits: { labSeconds: 4 } }, program: { "main.js": program } });
  const grader = labgrade([], { cwd });
  await vi.waitUntil(() => existsSync(pid) && readFileSync(pid, "utf8"), { ...PATIENCE, interval: 5 });
  const signal = (name) =>
    [grader.pid, Number(readFileSync(pid, "utf8"))].map((one) => process.kill(one, name));
  signal("SIGSTOP");
  await pause(4500);
  await run("touch", [resumed]);
  signal("SIGCONT");
  expect((await grader).exitCode).toBe(0);
  // It needed no second try either.
  expect(readFileSync(pid, "utf8")).toMatch(/^\d+ $/);
});

itWith("python", "linux")("waiting for a core costs nothing", async () => {
  // Four busy processes share its one core, so its 0.3 seconds take longer than a turn's limit.
  const program = `import time\nwhile time.process_time() < 0.3: pass\nprint("Hello, " + input("Name? ") + "!")`;
  const cwd = madeUpCourse({
    lab: { limits: { turnSeconds: 1, labSeconds: 2 } },
    program: { "main.py": program },
  });
  const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  const hogs = Array.from({ length: 4 }, () =>
    run("taskset", ["-c", core, "sh", "-c", "while :; do :; done"], { detached: true, timeout: 120_000 }),
  );
  const { exitCode } = await run("taskset", ["-c", core, process.execPath, CLI], { cwd });
  for (const hog of hogs) hog.kill();
  expect(exitCode).toBe(0);
});

itWith("python")("a program that sleeps for ever is still stopped", async () => {
  const program = { "main.py": "import threading\nthreading.Event().wait()" };
  const { lab } = await judgeMadeUp({ lab: { limits: { turnSeconds: 0.5 } }, program });
  expect(lab.checks[0].message).toContain("stuck in a loop");
});

it("does not charge a program for the time that a rule takes", async () => {
  const body =
    'await lab.play(async (run) => { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500); await run.type("Ada"); });';
  const { lab } = await judgeMadeUp(withRule(body, { limits: { labSeconds: 1, turnSeconds: 1 } }));
  expect(lab.score).toBe(1);
});

itWith("posix")("a program that is killed from outside gets a second try", async () => {
  const mark = JSON.stringify(newPath());
  const dying = `const fs = require("fs"); if (!fs.existsSync(${mark})) { fs.writeFileSync(${mark}, ""); process.kill(process.pid, "SIGKILL"); }`;
  expect((await judgeMadeUp({ program: { "main.js": dying + GREETER } })).lab.score).toBe(1);
});

it("gives a check of many runs more time, and a check of few no more than half of the lab's", () => {
  const budget = new Budget(60);
  const isSpentAfter = (scope, runs, seconds) =>
    Array.from({ length: runs }, () => budget.accountForRun(scope)).some((account) => {
      account.charge(seconds);
      return account.isSpent();
    });
  expect([isSpentAfter("many", 2000, 0.25), isSpentAfter("few", 31, 1)]).toEqual([false, true]);
});

it("starts no two runs' clocks in the same second", () => {
  const startOf = clockStarts("2001-02-03");
  const starts = Array.from({ length: 2000 }, (_, seed) => startOf(seed));
  expect([new Set(starts).size, startOf(7)]).toEqual([2000, starts[7]]);
});

describe("reading", () => {
  /** "greet", whose rule leaves a file and then does `rest`, and a second lab that is in order. */
  function twoLabs(rest) {
    const started = newPath();
    const cwd = madeUpCourse({
      ...withRule(
        `await lab.repeat(8, () => lab.play(async () => { fs.writeFileSync(${JSON.stringify(started)}, ""); ${rest} }));`,
      ),
      files: {
        "fixtures/other/lab.yaml": rubric(),
        "fixtures/other/sample.txt": GREETING,
        "packages/other/src/main.js": GREETER,
      },
    });
    return { cwd, started };
  }
  const gradedIn = async (cwd) => {
    const file = newPath();
    await labgrade(["--report", `json=${file}`], { cwd });
    return JSON.parse(readFileSync(file, "utf8")).labs;
  };

  for (const [bound, rest] of [
    ["512 MB of memory", "for (const kept = []; ; ) kept.push(Array(1e6).fill(1.5));"],
    ["30 seconds", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"],
  ]) {
    it(`that takes more than ${bound} is an error of that lab alone`, async () => {
      expect(await gradedIn(twoLabs(rest).cwd)).toMatchObject([
        {
          status: "error",
          message: expect.stringContaining(`Reading this program's output took more than ${bound}`),
        },
        { status: "graded", score: 1 },
      ]);
    });
  }

  itWith("posix")("does not make the grader deaf to SIGTERM", async () => {
    const { cwd, started } = twoLabs("for (;;);");
    const grader = labgrade([], { cwd, forceKillAfterDelay: false });
    await vi.waitUntil(() => existsSync(started), PATIENCE);
    grader.kill("SIGTERM");
    expect((await grader).signal).toBe("SIGTERM");
  });
});

describe("a full disk is an error, never a zero", () => {
  const SAVING = `${PRELUDE} require("fs").writeFileSync("log", Buffer.alloc(3e6)); say("Hello, " + ask("Name? ") + "!");`;
  const LARGE_CLASS = `class A { public static void main(String[] a) { ${Array.from({ length: 40 }, (_, n) => `System.out.print(a.length > 0 ? "${n}" + Big.TEXT : "");`).join("")} } interface Big { String TEXT = "${"x".repeat(60_000)}"; } }`;
  for (const [language, program] of [
    ["javascript", { "main.js": SAVING }],
    ["java", { "A.java": LARGE_CLASS }],
  ]) {
    itWith("root", language)(language, async () => {
      const [cwd, TMPDIR] = [madeUpCourse({ program }), folderWith({})];
      const script = 'mount -t tmpfs -o size=1m none "$TMPDIR" && exec "$@"';
      const { exitCode, stdout } = await run(
        "unshare",
        ["-m", "sh", "-c", script, "sh", process.execPath, CLI],
        { cwd, env: { TMPDIR } },
      );
      expect([exitCode, stdout]).toEqual([2, expect.stringMatching(/is full|No space left/)]);
    });
  }
});
