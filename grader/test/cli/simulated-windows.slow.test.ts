// Windows itself was not at hand. Each test imitates the one trait of it that matters.
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, it } from "vitest";
import { DEFAULT_LIMITS } from "../../src/base/limits.ts";
import { shellWord } from "../../src/cli/invocation.ts";
import { suddenCrash } from "../../src/dialogue/crash.ts";
import { pathWith, run } from "../support/bundles.ts";
import { grade, labgrade } from "../support/cli.ts";
import { doublerCourse } from "../support/doubler.ts";
import { edit, folderWith } from "../support/folders.ts";
import { check, GREETER, gradeMadeUp, madeUpCourse } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const PYTHON = { "main.py": 'print("Hello, " + input("Name? ") + "!")' };
const { platform } = process;
const pretend = (name) => Object.defineProperty(process, "platform", { value: name });
afterEach(() => pretend(platform));

/** The environment in which this code runs before the grader, and before each of its judges. */
const preloading = (code) => ({
  NODE_OPTIONS: `--import ${pathToFileURL(join(folderWith({ "preload.mjs": code }), "preload.mjs"))}`,
});

itWith("python", "posix")("finds a Python whose launcher, like cmd.exe, refuses a line break", async () => {
  const { stdout: real } = await run("python3", ["-c", "import sys; print(sys.executable)"]);
  const PATH = pathWith({ python3: `case "$*" in *"\n"*) exit 1 ;; esac; exec ${real} "$@"` }).split(
    delimiter,
  )[0];
  expect((await grade([], { cwd: madeUpCourse({ program: PYTHON }), env: { PATH } })).lab.score).toBe(1);
});

it("finds toolchains that are scripts, in folders that the PATH has in quotes", async () => {
  const folder = folderWith({ "python.bat": "", "javac.cmd": "" });
  for (const name of ["python.bat", "javac.cmd"]) chmodSync(join(folder, name), 0o755);
  pretend("win32");
  // The query makes it a module of its own, which other tests do not get.
  const { executables } = await import("../../src/base/executables.ts?windows");
  expect(["python", "javac"].flatMap((name) => executables(name, [`"${folder}"`]))).toEqual([
    join(folder, "python.bat"),
    join(folder, "javac.cmd"),
  ]);
});

itWith("python", "java")(
  "needs neither cpSync nor rmSync, which kill Node under C:\\Users\\José",
  async () => {
    const env = preloading(`import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    fs.cpSync = fs.rmSync = () => process.reallyExit(99); syncBuiltinESMExports();`);
    for (const language of ["typescript", "python", "java"]) {
      const cwd = folderWith({});
      await labgrade(["new", "adder", "--language", language], { cwd, env });
      // A few cases are made in the same way as hundreds.
      for (const _ of ["first", "second"]) edit(cwd, "fixtures/adder/lab.yaml", "-1000..1000", "1..2");
      expect((await labgrade([], { cwd, env })).exitCode).toBe(0);
    }
    const [cwd, handout] = [doublerCourse(), folderWith({})];
    for (const flags of [[], ["--update"]])
      expect((await labgrade(["handout", handout, ...flags], { cwd, env })).exitCode).toBe(0);
  },
);

it("takes a death with only a status for a crash", async () => {
  // Windows gives no signal. Like a native crash, this ends the process behind the shim's back.
  const { lab } = await gradeMadeUp({ program: { "main.js": `${GREETER} process.reallyExit(5);` } });
  expect(lab.checks[0].message).toContain("crashed");
  pretend("win32");
  expect(suddenCrash(0xc0000005, null, "", DEFAULT_LIMITS).message).toContain("3221225477");
  expect(
    suddenCrash(134, null, "FATAL ERROR: JavaScript heap out of memory", DEFAULT_LIMITS).message,
  ).toContain("512 MB");
});

it("quotes a word so that both cmd and PowerShell take it as text", () => {
  pretend("win32");
  expect(
    ["a3q1.java", "C:\\My labs\\", "O'Dell & co.zip", "a,b", "$(calc).py", "%PATH%.py"].map(shellWord),
  ).toEqual([
    "a3q1.java",
    '"C:\\My labs"',
    `"O'Dell & co.zip"`,
    '"a,b"',
    '"(the same as before)"',
    '"(the same as before)"',
  ]);
});

itWith("java")("gives Java's launchers no argument that a code page may lack", async () => {
  const [log, TMPDIR] = [join(folderWith({}), "log"), join(folderWith({ "Łukasz/file": "" }), "Łukasz")];
  const env =
    preloading(`import cp from "node:child_process"; import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    const { spawn } = cp; cp.spawn = (file, args, ...rest) => (fs.appendFileSync(${JSON.stringify(log)}, args.join(" ")), spawn(file, args, ...rest));
    syncBuiltinESMExports();`);
  const code =
    'public class Übung { public static void main(String[] a) { System.out.println("Hello, " + System.console().readLine("Name? ") + "!"); } }';
  const { lab } = await grade([], {
    cwd: madeUpCourse({ program: { "a.java": code } }),
    env: { ...env, TMPDIR },
  });
  expect(lab.score).toBe(1);
  expect(readFileSync(log, "utf8")).toMatch(/^\p{ASCII}*labgrade\.Launcher\p{ASCII}*$/u);
});

itWith("python")("grades all but the source checks where a language has no parser, as on ARM", async () => {
  const env = preloading(`import fs from "node:fs"; const { existsSync } = fs;
    fs.existsSync = (path) => !/prebuilds|parser\\.so/.test(path) && existsSync(path);`);
  const source = (id, rule) => check(id, { kind: "source", source: [{ rule }] });
  const checks = [check("sample", { default: true }), source("builds", "compiles"), source("menu", "switch")];
  const file = join(folderWith({}), "results.json");
  const { lab, exitCode } = await grade(["--report", `gradescope=${file}`], {
    cwd: madeUpCourse({ lab: { checks }, program: PYTHON }),
    env,
  });
  expect(lab).toMatchObject({
    status: "graded",
    score: 2,
    pending: 1,
    checks: [{}, {}, { status: "pending", ungraded: true }],
  });
  expect([exitCode, JSON.parse(readFileSync(file, "utf8")).output]).toEqual([
    2,
    expect.stringMatching(/^NOT A FINAL SCORE/),
  ]);
});
