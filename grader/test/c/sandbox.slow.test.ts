// The limits that C cannot get in the usual way, those of its compiler, and its forks.
import { join } from "node:path";
import { describe, expect, onTestFinished, vi } from "vitest";
import { Forker } from "../../src/dialogue/forks/forker.ts";
import { FRESH_RUNS } from "../../src/dialogue/forks/forkers.ts";
import { Host } from "../../src/dialogue/host.ts";
import { observe } from "../../src/dialogue/observe.ts";
import { Pool } from "../../src/dialogue/pool.ts";
import { openSandbox } from "../../src/dialogue/sandbox/open.ts";
import { AS_ROOT, openFolder, probe, SETUPS } from "../sandbox/setups.ts";
import { itWith } from "../support/needs.ts";
import { textsOf } from "../support/programs.ts";
import { playerOf } from "./support.ts";

const program = (body, above = "") => ({
  "a.c": `${["stdio", "stdlib", "string", "unistd"].map((name) => `#include <${name}.h>\n`).join("")}${above}\nint main() { ${body} }`,
});

// Each program stops by itself a little beyond the limit, so that a missing guard does no harm.
const LIMITS = {
  "memory from malloc": [
    program("for (int n = 0; n < 40; n++) memset(malloc(10000000), 1, 10000000);"),
    /256 MB of memory/,
  ],
  "memory in a global array": [
    program("memset(all, 1, sizeof all); for (;;);", "char all[400000000];"),
    /256 MB of memory/,
  ],
  processes: [
    program(
      'int n = 0; for (int id; n < 80 && (id = fork()) >= 0; n++) if (!id) pause(); puts(n < 64 ? "held" : "free");',
    ),
    /"held"/,
  ],
  output: [program('for (int n = 0; n < 2000; n++) printf("%999d\\n", n);'), /printed more than 1 MB/],
  disk: [
    program('FILE *file = fopen("f", "w"); for (int n = 0; n < 80; n++) fprintf(file, "%999999d", n);'),
    /64 MB/,
  ],
};

for (const setup of SETUPS) {
  describe(setup.name, () => {
    itWith(...setup.needs, "c")(
      "builds a program again, for the part marks of an unset variable",
      async () => {
        const { lab } = await probe(setup, program('int n; if (n == 0) puts("unprinted");'));
        expect(lab.score).toBe(0.8);
      },
    );

    for (const [limit, [files, message]] of Object.entries(LIMITS)) {
      itWith(...setup.needs, "c")(`limits ${limit}`, async () => {
        expect(await probe(setup, files)).toMatchObject({
          exitCode: 1,
          message: expect.stringMatching(message),
        });
      });
    }
  });
}

describe("the compiler", () => {
  const it = itWith(...AS_ROOT.needs, "c");

  it("cannot read a file outside the program", async () => {
    const secret = join(openFolder({ "secret.h": "the answer is 42" }), "secret.h");
    const { message } = await probe(AS_ROOT, program("", `#include "${secret}"`));
    expect(message).toMatch(/No such file|not found/);
  });

  it("is stopped when it takes too much memory", async () => {
    const doubling = Array.from({ length: 25 }, (_, n) => `#define M${n + 1} M${n} M${n}\n`).join("");
    const { exitCode, message } = await probe(AS_ROOT, program("M25", `#define M0 puts("");\n${doubling}`));
    expect([exitCode, message]).toEqual([2, expect.stringMatching(/memory/)]);
  });
});

const CASES = {
  nothing: "",
  "random numbers": 'srand(time(NULL)); printf("%d %d", rand(), getchar());',
  "its open files":
    'for (int file = 0; file < 20; file++) printf("%d", dup(file) >= 0); printf("%d", !getenv("LABGRADE_FORKS"));',
  "a crash": "int *p = malloc(4); p[1] = 0;",
  "a bad pointer": "int *p; *p = 0;",
  "an exit status": 'printf("unflushed"); exit(3);',
  "a loop": "for (;;);",
  "a signal to the forker": "for (int number = 1; number < 32; number++) kill(1, number);",
  "a look into the forker": 'printf("%d", !fopen(strcat((char[20]){"/pro"}, "c/1/mem"), "r"));',
  "a file": 'fopen("note", "w");',
  "a file outside its home": 'fopen("/tmp/note", "w");',
  "a lower priority for the forker": "setpriority(0, 1, 19);",
};

async function hostIn(level) {
  const options = { sandbox: await openSandbox(level, []) };
  const play = playerOf("c", CASES, { options, limits: { turnSeconds: 0.5 } });
  const built = await play.program();
  const host = new Host(built, new Pool(1));
  const starts = vi.spyOn(Forker.prototype, "start");
  onTestFinished(() => host.close().finally(() => starts.mockRestore()));
  const run = async (name, more = {}) => {
    const given = { seed: 7, scope: "test", inputs: [play.keyOf(name), "a"], ...more };
    starts.mockClear();
    const seen = await host.observe(given);
    return {
      seen,
      text: textsOf(seen.turns).join(""),
      wasForked: starts.mock.calls.length > 0,
      afresh: () => observe(built, given),
    };
  };
  for (let count = 0; count < FRESH_RUNS; count++) await run("nothing");
  return run;
}

for (const level of ["none", "bubblewrap"]) {
  itWith("c", level === "none" ? "linux" : level)(
    `a fork cannot be told from a fresh start, with the sandbox ${level}`,
    async () => {
      const run = await hostIn(level);
      for (const name of [
        "random numbers",
        "its open files",
        "a crash",
        "a bad pointer",
        "an exit status",
        "a loop",
      ]) {
        const { seen, wasForked, afresh } = await run(name);
        expect({ name, wasForked, ...seen }).toEqual({ name, wasForked: true, ...(await afresh()) });
      }
      expect((await run("nothing", { arguments: ["a"] })).wasForked).toBe(false);
    },
  );
}

describe("in one sandbox", () => {
  const it = itWith("c", "bubblewrap");

  it("a run can neither stop its forker nor look into it", async () => {
    const run = await hostIn("bubblewrap");
    expect(await run("a signal to the forker")).toMatchObject({ wasForked: true, text: "" });
    expect(await run("a look into the forker")).toMatchObject({ wasForked: true, text: "1" });
  });

  for (const name of ["a file", "a file outside its home", "a lower priority for the forker"]) {
    it(`no run follows one that leaves ${name}`, async () => {
      const run = await hostIn("bubblewrap");
      expect(await run(name)).toMatchObject({ wasForked: true, text: "" });
      expect((await run("nothing")).wasForked).toBe(false);
    });
  }
});
