// A forked run is compared with a fresh one, and must find nothing of the run before it.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, vi } from "vitest";
import { Forker } from "../../src/dialogue/forks/forker.ts";
import { FRESH_RUNS } from "../../src/dialogue/forks/forkers.ts";
import { Host } from "../../src/dialogue/host.ts";
import { observe } from "../../src/dialogue/observe.ts";
import { Pool } from "../../src/dialogue/pool.ts";
import { openSandbox } from "../../src/dialogue/sandbox/open.ts";
import { itWith } from "../support/needs.ts";
import { build, textsOf } from "../support/programs.ts";

/** Runs its first argument, so that one build serves all cases and its source names nothing that rules a fork out. */
const FILES = { "main.py": "import os, sys\nexec(sys.argv[1])", "select.py": "print('my own')" };
const LIMITS = { memoryMB: 64, processes: 8, turnSeconds: 0.3 };

const SAME = {
  "its surroundings": `print(sys.argv[2:], list(os.environ), sorted(sys.modules), sys.path, os.listdir(), os.getcwd())
print([item for item in os.environ.items() if "FORKS" in item[0] or "SEED" in item[0]], os.environ["HOME"])
print(os.listdir("/proc/self/fd"), sys._getframe().f_code.co_filename, sys._getframe(1).f_code.co_filename)
print([line for line in open("/proc/self/status") if line.startswith(("SigBlk", "SigIgn", "SigCgt", "Cap", "Umask"))])
import select`,
  "chance and the clock":
    "import random, time; print(random.random(), time.time(), input(), time.monotonic())",
  "the end of input": "print(sys.stdin.read())",
  "a crash": "input(); 1 / 0",
  "an exit status": "print('unflushed', end=''); sys.exit(3)",
  "an exit with a message": "sys.exit('no')",
  "an exit at once": "os._exit(4)",
  "a signal": "os.kill(os.getpid(), 15)",
  "an interrupt": "import signal; signal.raise_signal(signal.SIGINT)",
  atexit: "import atexit; atexit.register(print, 'last')",
  "a thread that is still at work": "import threading; threading.Timer(1, print, ['late']).start()",
  "an unflushed file": "def keep(): pass\nfile = open(os.dup(1), 'w'); file.write('unflushed')",
  "an old unflushed file":
    "def keep(): pass\nfile = open(os.dup(1), 'w'); file.write('old'); [[] for _ in range(10**5)]",
  "a wrapper of stdout": "file = open(1, 'w'); file.write('unflushed')",
  "a finalizer": "class A:\n  def __del__(self): print('gone')\na = A()",
  "an unfinished generator": "def f():\n  try: yield\n  finally: print('closed')\ng = f(); next(g)",
  "a closed stdout": "print('a'); sys.stdout.close()",
  "too much memory": "bytearray(10**8)",
  "too large a file": "file = open('f', 'wb'); file.seek(10**8); file.write(bytes(10**5))",
  "a loop": "while True: pass",
  "a wait for more input": "while True: input()",
};

async function hostFor(level, files = FILES, functions = []) {
  const program = await build("python", files, LIMITS, { sandbox: await openSandbox(level, []), functions });
  const host = new Host(program, new Pool(1));
  const starts = vi.spyOn(Forker.prototype, "start");
  onTestFinished(() => host.close().finally(() => starts.mockRestore()));
  const run = async (code, more = {}) => {
    const given = { seed: 7, scope: "test", inputs: ["a"], ...more, arguments: [code, "", "é = b"] };
    starts.mockClear();
    const seen = await host.observe(given);
    return { given, seen, text: textsOf(seen.turns).join(""), wasForked: starts.mock.calls.length > 0 };
  };
  const warmUp = async (more = {}) => {
    for (let count = 0; count < FRESH_RUNS; count++) expect((await run("", more)).wasForked).toBe(false);
  };
  await warmUp();
  const expectSame = async (code, more = {}) => {
    const { given, seen, wasForked } = await run(code, more);
    expect({ code, wasForked, ...seen }).toEqual({
      code,
      wasForked: true,
      ...(await observe(program, given)),
    });
    return seen;
  };
  return { host, run, warmUp, expectSame };
}

function processesNamed(name) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(name);
    } catch {
      return false;
    }
  });
}

for (const [level, needs] of [
  ["none", ["python", "linux"]],
  ["bubblewrap", ["python", "bubblewrap"]],
]) {
  describe(`with the sandbox ${level}`, () => {
    itWith(...needs)("a fork cannot be told from a fresh start", async () => {
      const { expectSame, warmUp } = await hostFor(level);
      for (const [name, code] of Object.entries(SAME))
        await expectSame(code, name === "the end of input" ? { inputs: ["a", null] } : {});
      await expectSame(SAME["chance and the clock"], { seed: 8 });
      await warmUp({ ignoresStderr: true });
      const { stderr } = await expectSame("print('apart', end='', file=sys.stderr)", { ignoresStderr: true });
      expect(stderr).toBe("apart");
    });

    itWith(...needs)("a run leaves no file or process, and a closed host no forker", async () => {
      const { host, run } = await hostFor(level);
      const name = crypto.randomUUID();
      const leaving = `os.makedirs("a/b"); open("a/b/c", "w"); os.symlink("/tmp", "d"); open("select.py", "w")
os.posix_spawnp("sleep", ["${name}", "60"], {})`;
      for (const end of ["", "while True: input()"]) {
        expect(await run(`${leaving}\n${end}`)).toMatchObject({ wasForked: true, text: "" });
        expect(await run("print(*sorted(os.listdir()), open('select.py').read())")).toMatchObject({
          wasForked: true,
          text: "main.py select.py print('my own')\n",
        });
        await expect.poll(() => processesNamed(name)).toEqual([]);
      }
      const { text } = await run("print(os.environ['PYTHONPATH'].split('/')[-2])");
      expect(processesNamed(text.trim())).not.toEqual([]);
      await host.close();
      await expect.poll(() => processesNamed(text.trim())).toEqual([]);
    });
  });
}

itWith("python", "linux")("with no sandbox, a fork has its files, and they are read back", async () => {
  const { expectSame } = await hostFor("none");
  const code = "def keep(): pass\nfile = open('out.txt', 'w'); file.write(open('in.txt').read())";
  const { files } = await expectSame(code, { files: { "in.txt": "text" }, writes: ["out.txt"] });
  expect(files).toEqual([{ path: "out.txt", text: "text" }]);
});

itWith("python", "linux")(
  "a run whose forker dies counts as killed, and the next starts afresh",
  async () => {
    const { run } = await hostFor("none");
    const { seen } = await run("os.kill(os.getppid(), 9)\nwhile True: pass");
    expect(seen.turns.at(-1).crash.wasKilled).toBe(true);
    expect(await run("print(1)")).toMatchObject({ wasForked: false, text: "1\n" });
  },
);

itWith("python", "linux")("a fork for calls finds no state of the last", async () => {
  const code = "seen = []\ndef note(word):\n  seen.append(word)\n  return seen";
  const { warmUp, expectSame } = await hostFor("none", { "main.py": code }, ["note"]);
  const inputs = [{ expression: { kind: "call", text: "note", items: ["a"] }, shows: true }];
  await warmUp({ makesCalls: true, inputs });
  for (const seed of [1, 2])
    expect((await expectSame("", { makesCalls: true, inputs, seed })).turns[1].result.value).toEqual(["a"]);
});

itWith("python", "linux")("a program that could tell is not forked", async () => {
  const { run } = await hostFor("none", { "main.py": "import os\nos.getpid()" });
  expect((await run("")).wasForked).toBe(false);
});

describe("in one sandbox", () => {
  const it = itWith("python", "bubblewrap");

  it("a run can neither stop its forker nor look into it, and has the usual number of processes", async () => {
    const { run, expectSame } = await hostFor("bubblewrap");
    const tries = `for signal in range(1, 32): os.kill(1, signal)
for path in ("mem", "environ", "fd/0", "fd/3"):
  try: os.open("/proc/1/" + path, os.O_RDONLY); print(path)
  except PermissionError: pass`;
    expect(await run(tries)).toMatchObject({ wasForked: true, text: "" });
    await expectSame(
      "for n in range(20): os.posix_spawnp('sleep', ['sleep', '9'], {}, setsid=True); print(n)",
    );
    expect((await run("print(sum(name.isdigit() for name in os.listdir('/proc')))")).text).toBe("2\n");
  });

  it("hidden checks have forkers of their own, and a case with files starts afresh", async () => {
    const { run, warmUp } = await hostFor("bubblewrap");
    const first = await run("print(os.getpid())");
    await warmUp({ isHidden: true });
    expect(await run("print(os.getpid())", { isHidden: true })).toMatchObject({
      wasForked: true,
      text: first.text,
    });
    expect((await run("", { files: { "in.txt": "" } })).wasForked).toBe(false);
  });

  for (const [name, code] of Object.entries({
    "a file outside its home": "open('/tmp/note', 'w')",
    "a file in shared memory": "open('/dev/shm/note', 'w')",
    "a lower priority for the forker": "os.setpriority(os.PRIO_PROCESS, 1, 19)",
    "a lower limit for the forker": "import resource; resource.prlimit(1, resource.RLIMIT_NOFILE, (99, 99))",
    "a System V object": "import ctypes; ctypes.CDLL(None).shmget(5, 8, 0o1600)",
    "a used port": `import _socket; own = _socket.socket(); own.bind(("127.0.0.1", 0)); own.listen()
_socket.socket().connect(own.getsockname())`,
  })) {
    it(`no run follows one that leaves ${name}`, async () => {
      const { run } = await hostFor("bubblewrap");
      expect(await run(code)).toMatchObject({ wasForked: true, text: "" });
      expect((await run("")).wasForked).toBe(false);
    });
  }
});
