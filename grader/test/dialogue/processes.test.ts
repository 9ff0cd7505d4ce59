import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { madeUpCourse, PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const PATIENCE = { timeout: 30_000 };

function isAlive(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // In a container, nobody may be there to collect a dead process.
  const status = `/proc/${pid}/status`;
  return !existsSync(status) || !/^State:\s+Z/m.test(readFileSync(status, "utf8"));
}

/** Starts grading a program that has a child of its own, and then does `rest`. */
function startGrading(rest, turnSeconds) {
  const [log, temporary] = [join(folderWith({ pids: "" }), "pids"), folderWith({})];
  const code = `${PRELUDE}
    const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 120000)"], { stdio: "inherit" });
    child.unref();
    require("fs").appendFileSync(${JSON.stringify(log)}, process.pid + " " + child.pid + " "); ${rest}`;
  const cwd = madeUpCourse({ lab: { limits: { turnSeconds } }, program: { "main.js": code } });
  const pids = () => readFileSync(log, "utf8").split(" ").filter(Boolean).map(Number);
  onTestFinished(() => {
    for (const pid of pids().filter(isAlive)) process.kill(pid, "SIGKILL");
  });
  return { grader: labgrade([], { cwd, env: { TMPDIR: temporary } }), pids, temporary };
}

async function expectNothingLeft({ grader, pids, temporary }) {
  await grader;
  expect(pids()).not.toEqual([]);
  await vi.waitFor(() => expect(pids().filter(isAlive)).toEqual([]), PATIENCE);
  expect(readdirSync(temporary)).toEqual([]);
}

for (const [name, rest, turnSeconds = 1] of [
  ["finishes", ""],
  ["waits", 'for (;;) ask("Name? ");'],
  ["crashes", "throw new Error();"],
  ["loops", "for (;;);", 0.5],
  ["floods", 'for (;;) say("x".repeat(9999));'],
]) {
  itWith("posix")(`no process or file is left of a program that ${name}`, () =>
    expectNothingLeft(startGrading(rest, turnSeconds)),
  );
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  itWith("posix")(`no process or file is left after the grader gets ${signal}`, async () => {
    const grading = startGrading("for (;;);", 100);
    await vi.waitUntil(() => grading.pids().length > 0, PATIENCE);
    grading.grader.kill(signal);
    expect((await grading.grader).signal).toBe(signal);
    await expectNothingLeft(grading);
  });
}
