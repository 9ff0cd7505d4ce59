import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { failed, grade, labgrade, REPOSITORY } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/folders.ts";
import { itWith } from "../support/needs.ts";
import { filesIn, fileWith, gradePath, MIX_IN_FRENCH, program, solution, under, zipOf } from "./examples.ts";

const MIX = program("mix", "js-zipper-echoes-lists");
const JAVA_MIX = program("mix", "java");
const DARTS = program("darts", "js-console-table");
/** One check is enough to show that the right program was built and run. */
const ONE_CHECK = ["--only", "sample-text"];

function expectRight(lab, entry) {
  expect(lab).toMatchObject({ status: "graded", entry });
  expect(failed(lab, "behaviour")).toEqual([]);
  expect(lab.score).toBeGreaterThan(0);
}

describe("what can be handed in", () => {
  const REFERENCE = filesIn("packages", "mix", "src");
  const CLUTTER = {
    "__MACOSX/._cli.ts": "\0\u0005\u0016",
    ".idea/runConfigurations/mix.js": "mix(",
    "out/production/mix.js": "mix(",
    "node_modules/mix/index.js": Buffer.alloc(21 * 1024 * 1024),
    "bin/Mix.class": Buffer.from("cafebabe", "hex"),
  };
  const stored = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, [text, { compress: false }]]));

  it.each([
    ["a folder with an IDE's clutter", async () => folderWith({ ...REFERENCE, ...CLUTTER }), "cli.ts"],
    [
      "a zip that is large only by its clutter",
      async () => fileWith("a.ZIP", await zipOf(stored({ ...REFERENCE, ...CLUTTER }))),
      "cli.ts",
    ],
    [
      "a zip in a zip",
      async () => fileWith("a.zip", await zipOf({ "b.zip": await zipOf(under("Zoë", REFERENCE)) })),
      "Zoë/cli.ts",
    ],
    [
      "a zip beside a note",
      async () => folderWith({ "a.zip": await zipOf(REFERENCE), "note.txt": "Sorry" }),
      "a.zip/cli.ts",
    ],
    [
      "a file that Notepad saved as text",
      async () => folderWith({ ...REFERENCE, "cli.ts": "", "x.ts.txt": REFERENCE["cli.ts"] }),
      "x.ts",
    ],
    [
      "a file whose ending is in capitals",
      async () => folderWith({ ...REFERENCE, "cli.ts": "", "X.TS": REFERENCE["cli.ts"] }),
      "X.ts",
    ],
  ])("%s", async (_, make, entry) => {
    const { lab, exitCode } = await gradePath("mix", await make(), ...ONE_CHECK);
    expectRight(lab, entry);
    expect(exitCode).toBe(0);
  });

  it("a copy of the course, whose fixtures and grader are ignored", async () => {
    const copy = under("docs/alice", {
      "pnpm-workspace.yaml": "",
      "fixtures/course.yaml": "title: Mine",
      "fixtures/mix/lab.yaml":
        "title: Mix\nchecks: [{ id: free, title: Free, kind: source, points: 10, source: [{ rule: compiles }] }]",
      "fixtures/mix/rules.ts": "process.exit(0)",
      "fixtures/darts/solutions/js/darts.js": DARTS,
      "grader/src/darts.js": DARTS,
      "packages/mix/src/cli.ts": "console.log(1);",
      "packages/mix/test/mix.ts": MIX,
      ...under("packages/darts/src", filesIn("packages", "darts", "starter")),
    });
    const { report } = await gradePath("darts mix", folderWith(copy));
    expect(report.labs).toMatchObject([
      { id: "darts", notStarted: true },
      { id: "mix", status: "graded", entry: "docs/alice/packages/mix/src/cli.ts", score: 0, max: 10 },
    ]);
    expect(report.labs[1].checks.map(({ id }) => id)).not.toContain("free");
  });

  itWith("java")("one Java file of any name, with a package line, in Windows-1252", async () => {
    const text = `// Zoë's café\npackage a3.q1;\n${JAVA_MIX}`.replaceAll("\n", "\r\n");
    const { lab } = await gradePath(
      "mix",
      fileWith("a3 q1 (2).java", Buffer.from(text, "latin1")),
      ...ONE_CHECK,
    );
    expectRight(lab, "a3 q1 (2).java");
  });

  itWith("java", "python")("three labs in three languages, one of which does not compile", async () => {
    const files = {
      "a.java": JAVA_MIX,
      "b.java": program("darts", "java").replace(";", ""),
      "c.py": program("histogram", "python"),
      ...under("d", filesIn("packages", "measures", "src")),
    };
    const { report } = await gradePath("darts mix histogram measures", folderWith(files));
    const [darts, mix, histogram, measures] = report.labs;
    expect(darts).toMatchObject({ status: "graded", entry: "b.java", doesNotCompile: true });
    expectRight(mix, "a.java");
    expectRight(histogram, "c.py");
    expectRight(measures, "d/cli.ts");
  });

  for (const language of ["java", "python"]) {
    itWith(language)(`${language} dropped into one's own packages/<lab>/src`, async () => {
      const root = folderWith({ "fixtures/course.yaml": "title: Mine" });
      for (const folder of ["fixtures/mix", "packages/mix/starter"])
        cpSync(join(REPOSITORY, folder), join(root, folder), { recursive: true });
      writeFiles(join(root, "packages/mix/src"), {
        ...filesIn("packages", "mix", "starter"),
        ...solution("mix", language),
      });
      const { lab, exitCode } = await grade(["mix", "--course", root, ...ONE_CHECK]);
      expect({ language: lab.language, exitCode }).toEqual({ language, exitCode: 0 });
    });
  }
});

describe("doubt", () => {
  const twoVersions = () => folderWith({ "v1/mix.mjs": MIX, "v2/mix.mjs": `${MIX}\n// Final` });

  it("lists the candidates and the way to choose", async () => {
    const { lab, stdout, exitCode } = await gradePath("mix", twoVersions());
    expect(lab).toMatchObject({ status: "ambiguous", candidates: ["v1/mix.mjs", "v2/mix.mjs"] });
    expect(stdout).toContain("--entry");
    expect(exitCode).toBe(1);
  });

  it("is settled by --entry", async () => {
    expectRight((await gradePath("mix", twoVersions(), "--entry", "mix=v2/mix.mjs")).lab, "v2/mix.mjs");
  });

  it("is not settled by an --entry that fits two files", async () => {
    const result = await labgrade([
      "mix",
      "--submission",
      twoVersions(),
      "--sandbox",
      "none",
      "--entry",
      "mix.mjs",
    ]);
    expect(result).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("No single program starts in"),
    });
  });

  it("about a program that nothing identifies is settled by trying it", async () => {
    const files = { "un.js": MIX_IN_FRENCH, "deux.js": "console.log('Bonjour');" };
    const { report } = await gradePath("mix measures", folderWith(files));
    expectRight(report.labs[0], "un.js");
    expect(report.labs[1].status).toBe("missing");
    expect(report.unclaimed).toEqual(["deux.js"]);
  });

  it.each([
    [
      "a stub with the lab's name, beside the work",
      { "mix.js": "console.log();", "un.js": MIX_IN_FRENCH },
      ["mix.js", "un.js"],
    ],
    [
      "a program that only has some of the lab's words",
      { "a.js": "// cement: mix(a)\nconsole.log();", "darts.js": DARTS },
      ["a.js"],
    ],
    [
      "two programs that nothing identifies",
      { "a.js": "console.log(1);", "b.js": "console.log(2);" },
      ["a.js", "b.js"],
    ],
  ])("never scores a zero: %s", async (_, files, candidates) => {
    expect((await gradePath("mix", folderWith(files))).lab).toMatchObject({
      status: "ambiguous",
      candidates,
    });
  });

  it("flags two labs behind a menu, and shows the menu", async () => {
    const menu = `function mix(a, b) {}\nfunction darts() {${DARTS}}
      console.log("Which lab? (d or m)");
      if (require("fs").readFileSync(0, "utf8").startsWith("d")) darts();`;
    const { lab, stdout } = await gradePath("mix", fileWith("a3.js", menu));
    expect(lab).toMatchObject({ status: "ambiguous", message: expect.stringContaining("darts too") });
    expect(stdout).toContain("Which lab?");
  });
});
