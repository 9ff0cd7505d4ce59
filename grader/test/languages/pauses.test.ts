import { expect } from "vitest";
import { itWith } from "../support/needs.ts";
import { build, rowsOf, talk, textsOf } from "../support/programs.ts";
import { playerOf } from "./cases.ts";

// Each pause lasts a minute, and a turn may take ten seconds, so one that is really waited out is a time-out.
const PAUSES = {
  javascript: {
    setTimeout: "await new Promise((done) => setTimeout(done, 60000));",
    setInterval: `await new Promise((done) => {
      let ticks = 0; const timer = setInterval(() => ++ticks === 60 && done(clearInterval(timer)), 1000);
    });`,
    "a timer cancelled by its number": "clearTimeout(Number(setTimeout(() => console.log('late'), 60000)));",
    "timers/promises": 'import { setTimeout } from "timers/promises"; await setTimeout(60000);',
    "promisified setTimeout": 'import { promisify } from "util"; await promisify(setTimeout)(60000);',
    "Atomics.wait": "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);",
    "the sleep command": 'require("child_process").execSync("sleep 60");',
    "a busy wait on Date": "const start = new Date(); while (new Date() - start < 60000);",
    "a busy wait on perf_hooks": `import { performance } from "perf_hooks";
      const start = performance.now(); while (performance.now() - start < 60000);`,
  },
  java: {
    "Thread.sleep and TimeUnit.sleep": "Thread.sleep(60000); TimeUnit.MINUTES.sleep(1);",
    "sleep in a subclass of Thread": `Thread show = new Thread() {
        public void run() { try { sleep(60000); } catch (InterruptedException stop) {} }
      }; show.start(); show.join();`,
    "busy waits": `long start = System.currentTimeMillis(); while (System.currentTimeMillis() - start < 60000);
      Instant end = Instant.now().plusSeconds(60); while (Instant.now().isBefore(end));`,
  },
  python: {
    "time.sleep": "from time import sleep\nsleep(60)",
    "asyncio.sleep": "import asyncio\nasyncio.run(asyncio.sleep(60))",
    "the sleep command": 'import os\nos.system("sleep 60")',
    "a busy wait on time": "import time\nend = time.time() + 60\nwhile time.time() < end: pass",
    "a busy wait on datetime": `from datetime import datetime, timedelta
end = datetime.now() + timedelta(minutes=1)\nwhile datetime.now() < end: pass`,
  },
};
const DONE = {
  javascript: 'console.log("done");',
  java: 'System.out.println("done");',
  python: 'print("done")',
};

const play = playerOf(PAUSES, DONE);
for (const [language, name] of rowsOf(PAUSES)) {
  itWith(language)(`${language}: ${name} takes no time`, async () => {
    expect(textsOf(await play(language, name))).toEqual(["done\n"]);
  });
}

itWith("javascript")("a reply that comes after a pause belongs to its question", async () => {
  const code = `require("readline").createInterface({ input: process.stdin })
    .on("line", (line) => setTimeout(() => console.log(line), 3000));
    setInterval(() => {}, 1000);`;
  expect(textsOf(await talk(await build("javascript", code), ["a", "b"]))).toEqual(["", "a\n", "b\n"]);
});
