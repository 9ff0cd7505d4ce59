import { chmodSync, copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CLI, labgrade } from "../support/cli.ts";
import { folderWith } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { AS_ORDINARY_USER, COURSE, openFolder, probe, startGrader, USER } from "./setups.ts";

const HELLO = { "a.js": "console.log('hello');" };
const CHOICES = /install bubblewrap.*--sandbox user.*--sandbox none/s;

/** A folder that only its owner may enter, with these scripts in it. */
function toolsFolder(scripts, otherFiles = {}) {
  const folder = folderWith({ ...otherFiles, ...scripts });
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

describe("a submission is refused, with the choices, and not run", () => {
  async function expectRefusal(PATH, cause) {
    const mark = join(folderWith({}), "mark");
    const submission = folderWith({ "a.js": `require("fs").writeFileSync(${JSON.stringify(mark)}, "");` });
    const { exitCode, stderr } = await labgrade(
      ["probe", "--course", folderWith(COURSE), "--submission", submission],
      { env: { PATH } },
    );
    expect(stderr).toMatch(cause);
    expect(stderr).toMatch(CHOICES);
    expect({ exitCode, hasRun: existsSync(mark) }).toEqual({ exitCode: 2, hasRun: false });
  }

  it("without bubblewrap", () => expectRefusal(folderWith({}), /bubblewrap is not installed|needs Linux/));

  itWith("bubblewrap")("with a bubblewrap that does not work", () =>
    expectRefusal(
      toolsFolder({ bwrap: "#!/bin/sh\necho 'No permission' >&2; exit 1" }),
      /does not work here: No permission/,
    ),
  );

  itWith("bubblewrap")("with --sandbox user, if the grader is not root", async () => {
    const { exitCode, stderr } = await startGrader({ ...AS_ORDINARY_USER, level: "user" }, HELLO, {
      course: openFolder(COURSE),
    }).grader;
    expect({ exitCode, stderr }).toEqual({
      exitCode: 2,
      stderr: expect.stringMatching(/needs root.*--sandbox none/s),
    });
  });
});

describe("--sandbox user", () => {
  for (const mode of [0o755, 0o711]) {
    itWith("root")(`refuses a course with the mode ${mode.toString(8)}`, async () => {
      const course = openFolder(COURSE, mode);
      const result = await startGrader(USER, HELLO, { course }).grader;
      expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`chmod o= "${course}"`) });
    });
  }

  itWith("root")("refuses a temporary folder that its user cannot enter", async () => {
    const TMPDIR = folderWith({});
    const result = await startGrader(USER, HELLO, { env: { TMPDIR } }).grader;
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(`cannot enter ${TMPDIR}`) });
  });

  itWith("root")("runs a Node that only root can reach", async () => {
    const node = join(folderWith({}), "node");
    copyFileSync(process.execPath, node);
    expect((await probe({ ...USER, grader: () => [node, CLI] }, HELLO)).printed).toBe("hello");
  });

  const privatePython = () =>
    toolsFolder({
      python3: `#!/bin/sh\nprintf '{"file": "%s", "home": "/", "version": "3.13", "sites": []}' "$0"`,
    });

  itWith("root", "python")("passes over a Python that only root can reach", async () => {
    const env = { PATH: `${privatePython()}:${process.env.PATH}` };
    expect((await probe(USER, { "a.py": "print('hello')" }, { env })).printed).toBe("hello");
  });

  itWith("root")("gives no zero if there is no other Python", async () => {
    const PATH = privatePython();
    const result = await probe(USER, { "a.py": "print('hello')" }, { env: { PATH } });
    expect(result).toMatchObject({
      exitCode: 2,
      lab: { status: "error" },
      message: expect.stringContaining(`may not run ${PATH}/python3`),
    });
  });

  itWith("root")("gives no zero if only root can reach the JDK", async () => {
    const jdk = toolsFolder({ "bin/javac": "#!/bin/sh" }, { release: 'JAVA_VERSION="21"' });
    const result = await probe(
      USER,
      { "A.java": "class A { void main() {} }" },
      { env: { PATH: join(jdk, "bin") } },
    );
    expect(result).toMatchObject({
      exitCode: 2,
      lab: { status: "error" },
      message: expect.stringContaining(`may not run ${jdk}/bin/javac`),
    });
  });
});
