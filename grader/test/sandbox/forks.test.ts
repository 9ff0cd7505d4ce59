import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { itWith } from "../support/needs.ts";
import { AS_ORDINARY_USER, AS_ROOT, COURSE, NO_SANDBOX, openFolder, startGrader } from "./setups.ts";

const TRANSCRIPTS = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`fixtures/probe/${n}.txt`, `${n}\n`]));

/** A fresh run ends at once. A fork starts a sleeper and goes on. */
const programLeaving = (name) => `import os, sys
if sys.modules["labgrade_shim.launch"]._entry_code:
    os.posix_spawnp("sleep", ["${name}", "60"], {})
    while True: pass`;

function commandOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, "utf8");
  } catch {
    return "";
  }
}

for (const setup of [AS_ROOT, AS_ORDINARY_USER, { ...NO_SANDBOX, name: "no sandbox", needs: ["linux"] }]) {
  itWith(...setup.needs, "python")(
    `${setup.name} leaves no fork or forker when the grader is killed`,
    async () => {
      // A grader that is killed cannot remove its scratch folder, whose path is in each interpreter's arguments.
      const [name, TMPDIR] = [randomUUID(), openFolder({}, 0o777)];
      const having = (...words) =>
        readdirSync("/proc").filter(
          (pid) => Number(pid) && words.some((word) => commandOf(pid).includes(word)),
        );
      onTestFinished(() => {
        for (const pid of having(name, TMPDIR)) process.kill(Number(pid), "SIGKILL");
      });
      const course = openFolder({ ...COURSE, ...TRANSCRIPTS });
      const { grader } = startGrader(setup, { "a.py": programLeaving(name) }, { course, env: { TMPDIR } });
      await expect.poll(() => having(name), { timeout: 60_000 }).not.toEqual([]);
      grader.kill("SIGKILL");
      await grader;
      await expect.poll(() => having(name, TMPDIR), { timeout: 10_000 }).toEqual([]);
    },
  );
}
