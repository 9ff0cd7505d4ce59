import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished } from "vitest";
import { itWith } from "../support/needs.ts";
import { AS_ORDINARY_USER, AS_ROOT, openFolder, probe, SETUPS, startGrader, USER } from "./setups.ts";

const java = (body) => ({
  "A.java": `import java.nio.file.*; class A { public static void main(String[] a) throws Exception { ${body} } }`,
});

// Each program stops by itself a little beyond the limit, so that a missing guard does no harm.
const LIMITS = {
  memory: {
    message: /more than its 256 MB of memory/,
    javascript: { "a.js": "const all = []; for (let n = 0; n < 40; n++) all.push(Buffer.alloc(1e7, 1));" },
    python: { "a.py": "all = [b'x' * 10**7 for n in range(40)]" },
    java: java("byte[][] all = new byte[40][10_000_000];"),
  },
  processes: {
    message: /more than 64 processes/,
    javascript: {
      "a.js":
        'for (let n = 0; n < 80; n++) require("child_process").spawn("sleep", ["5"], { stdio: "ignore" }).unref();',
    },
    python: { "a.py": "import os\nfor n in range(80): os.posix_spawnp('sleep', ['sleep', '5'], {})" },
    java: java('for (int n = 0; n < 80; n++) new ProcessBuilder("sleep", "5").start();'),
  },
  output: {
    message: /printed more than 1 MB/,
    javascript: { "a.js": 'for (let n = 0; n < 2000; n++) console.log("x".repeat(999));' },
    python: { "a.py": "for n in range(2000): print('x' * 999)" },
    java: java('for (int n = 0; n < 2000; n++) System.out.println("x".repeat(999));'),
  },
  disk: {
    message: /64 MB|no space left|file too large/i,
    javascript: {
      "a.js": 'for (let n = 0; n < 80; n++) require("fs").appendFileSync("f", Buffer.alloc(1e6));',
    },
    python: { "a.py": "with open('f', 'wb') as file:\n    for n in range(80): file.write(bytes(10**6))" },
    java: java(
      'var file = Files.newOutputStream(Path.of("f")); for (int n = 0; n < 80; n++) file.write(new byte[1_000_000]);',
    ),
  },
};

/** The limits come from the same place in every setup, so the slowest language tries them all in only one. */
const isTried = (setup, limit, language) => language !== "java" || setup === AS_ROOT || limit === "processes";

for (const setup of SETUPS) {
  describe(setup.name, () => {
    for (const [limit, { message, ...programs }] of Object.entries(LIMITS)) {
      for (const [language, files] of Object.entries(programs)) {
        if (!isTried(setup, limit, language)) continue;
        itWith(...setup.needs, language)(`names the limit on ${limit} in ${language}`, async () => {
          expect(await probe(setup, files)).toMatchObject({
            exitCode: 1,
            message: expect.stringMatching(message),
          });
        });
      }
    }

    itWith(...setup.needs)("ends a process that has left the program's session", async () => {
      const { files, survivors } = leavingAProcess("child.unref(); console.log('started');");
      expect((await probe(setup, files)).printed).toBe("started");
      await expect.poll(survivors, { timeout: 10_000 }).toEqual([]);
    });
  });
}

for (const setup of [AS_ROOT, AS_ORDINARY_USER]) {
  itWith(...setup.needs)(`${setup.name} bounds the scratch folder as a whole`, async () => {
    const files = {
      "a.js": 'for (let n = 0; n < 80; n++) require("fs").writeFileSync("f" + n, Buffer.alloc(1e6));',
    };
    expect((await probe(setup, files)).message).toMatch(LIMITS.disk.message);
  });
}

for (const [setup, signal] of [
  [AS_ROOT, "SIGKILL"],
  [AS_ORDINARY_USER, "SIGKILL"],
  [USER, "SIGTERM"],
]) {
  itWith(...setup.needs)(`${setup.name} leaves nothing running when the grader gets ${signal}`, async () => {
    const { files, survivors } = leavingAProcess("");
    // A grader that is killed cannot remove its scratch folder.
    const { grader } = startGrader(setup, files, { env: { TMPDIR: openFolder({}, 0o777) } });
    await expect.poll(survivors, { timeout: 60_000 }).toHaveLength(1);
    grader.kill(signal);
    await grader;
    await expect.poll(survivors, { timeout: 10_000 }).toEqual([]);
  });
}

/** A program that starts a sleeper in a session of its own, under a name that only this test knows. */
function leavingAProcess(then) {
  const name = randomUUID();
  const start = `const child = require("child_process").spawn("sleep", ["60"], { argv0: "${name}", detached: true, stdio: "ignore" });`;
  const survivors = () =>
    readdirSync("/proc").filter((pid) => Number(pid) && commandOf(pid).startsWith(name));
  onTestFinished(() => {
    for (const pid of survivors()) process.kill(Number(pid));
  });
  return { files: { "a.js": `${start} if (child.pid) { ${then} }` }, survivors };
}

function commandOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  } catch {
    return "";
  }
}
