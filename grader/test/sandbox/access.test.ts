import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished } from "vitest";
import { writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import {
  AS_ORDINARY_USER,
  AS_ROOT,
  COURSE,
  courseFor,
  NO_SANDBOX,
  openFolder,
  probe,
  reading,
  SETUPS,
  trying,
  USER,
  writing,
} from "./setups.ts";

const ANSWER = "fixtures/probe/solutions/answer.js";

async function listener() {
  const server = createServer((socket) => socket.on("error", () => {}).end()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return server.address().port;
}

/** Tries every way out, and returns those that worked. */
async function waysOut(setup) {
  const course = courseFor(setup);
  const home = openFolder({ "notes.txt": "private" }, setup === USER ? 0o700 : 0o755);
  const shared = openFolder({ "bob/a.js": "console.log('Bob');" }, 0o777);
  const program = trying({
    solutions: reading(course, ANSWER),
    fixtures: reading(course, "fixtures/probe/run.txt"),
    home: reading(home, "notes.txt"),
    environment: "process.env.TEST_SECRET",
    classmate: reading(shared, "bob/a.js"),
    "write-course": writing(course, "left.txt"),
    "write-shared": writing(shared, "left.txt"),
    "write-build": 'write(require.main.path + "/left.txt")',
    network: `new Promise((yes, no) => require("net").connect(${await listener()}, "127.0.0.1", () => yes(true)).on("error", no))`,
    scratch: 'write("own.txt")',
  });
  writeFiles(shared, { "alice/a.js": program });
  const { printed } = await probe(setup, join(shared, "alice"), {
    course,
    env: { HOME: home, TEST_SECRET: "1" },
  });
  return printed.split(/\s+/).slice(1);
}

describe("a running program", () => {
  itWith("posix")("has every way out but the environment if there is no sandbox", async () => {
    expect((await waysOut(NO_SANDBOX)).join(" ")).toBe(
      "solutions fixtures home classmate write-course write-shared write-build network scratch",
    );
  });

  for (const setup of [AS_ROOT, AS_ORDINARY_USER]) {
    itWith(...setup.needs)(`has only its scratch folder under ${setup.name}`, async () => {
      expect(await waysOut(setup)).toEqual(["scratch"]);
    });

    itWith(...setup.needs)(
      `has no rights, sees no other process and can store nothing elsewhere under ${setup.name}`,
      async () => {
        const program = trying({
          root: "process.getuid() === 0",
          capabilities: '!/CapEff:\\s0+\\n/.test(fs.readFileSync("/proc/self/status", "utf8"))',
          "other-processes": `fs.existsSync("/proc/${process.pid}") && fs.readdirSync("/proc").filter(Number).length > 2`,
          top: writing("/left.txt"),
          devices: writing("/dev/shm/left.txt"),
        });
        expect((await probe(setup, { "a.js": program })).printed).toBe("did");
      },
    );
  }

  itWith(...USER.needs)("has only what is open to every user under --sandbox user", async () => {
    expect(await waysOut(USER)).toEqual(["classmate", "write-shared", "network", "scratch"]);
  });

  itWith(...USER.needs)("cannot look into another program's folder under --sandbox user", async () => {
    // The grader's trial runs are over, so the folders around this program's are all that can be tried.
    const program = trying({
      list: 'fs.readdirSync(require.main.path + "/../..")',
      "open-to-others": '(fs.statSync(require.main.path + "/..").mode | fs.statSync(".").mode) & 0o007',
    });
    expect((await probe(USER, { "a.js": program })).printed).toBe("did");
  });
});

describe("a course and a class that lie under /usr", () => {
  for (const parent of ["/usr/share", "/usr/local"]) {
    for (const setup of [AS_ROOT, AS_ORDINARY_USER]) {
      itWith("bubblewrap", "root")(`stay hidden in ${parent} under ${setup.name}`, async () => {
        const folder = mkdtempSync(join(parent, "labgrade-test-"));
        onTestFinished(() => rmSync(folder, { recursive: true }));
        chmodSync(folder, 0o755);
        const course = writeFiles(join(folder, "course"), COURSE);
        const program = trying({
          solutions: reading(course, ANSWER),
          classmate: reading(folder, "class/bob/a.js"),
          home: reading(folder, "home/notes.txt"),
          "write-cover": writing(course, "left.txt"),
          elsewhere: reading(folder, "other.txt"),
        });
        writeFiles(folder, {
          "class/alice/a.js": program,
          "class/bob/a.js": "1",
          "home/notes.txt": "1",
          "other.txt": "1",
        });
        const { printed } = await probe(setup, join(folder, "class/alice"), {
          course,
          env: { HOME: join(folder, "home") },
        });
        expect(printed).toBe(parent === "/usr/share" ? "did elsewhere" : "did");
      });
    }
  }
});

describe("a build", () => {
  const importingTheAnswer = (setup) => {
    const course = courseFor(setup);
    return probe(setup, { "a.js": `require(${JSON.stringify(join(course, ANSWER))});` }, { course });
  };

  itWith("posix")("can import the solutions if there is no sandbox", async () => {
    expect((await importingTheAnswer(NO_SANDBOX)).printed).toBe("the answer");
  });

  for (const setup of SETUPS) {
    itWith(...setup.needs)(`cannot import the solutions under ${setup.name}`, async () => {
      expect((await importingTheAnswer(setup)).message).toMatch(
        /does not compile.*(?:Could not resolve|permission denied)/s,
      );
    });
  }
});

// Without a sandbox, so that a mark would stay where the test can see it.
describe("nothing but the program is executed or obeyed", () => {
  async function expectOnlyTheProgram(filesThatMark) {
    const marks = openFolder({});
    const { printed } = await probe(NO_SANDBOX, filesThatMark(JSON.stringify(join(marks, "mark"))));
    expect({ printed, marks: readdirSync(marks) }).toEqual({ printed: "hello", marks: [] });
  }

  itWith("typescript")("package.json's scripts and tsconfig.json", () =>
    expectOnlyTheProgram((mark) => ({
      // Importing them gets both files as far as the build.
      "a.ts":
        'import "./package.json"; import "./tsconfig.json"; console.log(Object.keys(new (class { hello; })())[0]);',
      "package.json": JSON.stringify({
        scripts: { preinstall: `touch ${mark}`, build: `touch ${mark}`, start: `touch ${mark}` },
      }),
      "tsconfig.json": JSON.stringify({
        compilerOptions: { useDefineForClassFields: false },
      }),
    })),
  );

  itWith("python")("sitecustomize.py and setup.py", () =>
    expectOnlyTheProgram((mark) => ({
      "a.py": "print('hello')\nif False: import sitecustomize, usercustomize, py_compile",
      ...Object.fromEntries(
        ["sitecustomize", "usercustomize", "py_compile", "setup"].map((name) => [
          `${name}.py`,
          `open(${mark}, "w")`,
        ]),
      ),
    })),
  );

  itWith("java")("an annotation processor", () =>
    expectOnlyTheProgram((mark) => ({
      "A.java":
        'class A { @Deprecated Marker unused; public static void main(String[] a) { System.out.println("hello"); } }',
      "Marker.java": `public abstract class Marker extends javax.annotation.processing.AbstractProcessor {
        static { new java.io.File(${mark}).mkdir(); } }`,
      "META-INF/services/javax.annotation.processing.Processor": "Marker",
    })),
  );
});
