// The commands, on a lab of calls and on one of arguments and files.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LANGUAGE_IDS } from "../../src/base/languages.ts";
import { labgrade } from "../support/cli.ts";
import { labgradeIn } from "../support/command.ts";
import { edit, folderWith, writeFiles } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { check, madeUpCourse } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { readAll } from "../support/secrets.ts";

const saved = (cwd, name) => readFileSync(join(cwd, "fixtures/greet", name), "utf8");

for (const language of LANGUAGE_IDS) {
  itWith(language)(`new --function starts a lab in ${language} that passes its audit`, async () => {
    const cwd = folderWith({});
    await labgradeIn(cwd, ["new", "vowels", "--function", "--language", language]);
    expect(await labgradeIn(cwd, ["audit", "--seeds", "1"])).toMatchObject({ exitCode: 0 });
  });
}

const CARD = `function half(n) { if (n < 0) throw Error("No"); return n ? n / 2 : null; }
class Card { show() { console.log("{{x}}\\n>>> [[1]]"); } }`;

describe("a lab of calls", () => {
  const course = (calls = ">>> half(4)\n2\n") =>
    madeUpCourse({ fixtures: { "a.calls": calls }, program: { "a.js": CARD } });

  it("is recorded", async () => {
    const cwd = course();
    const input = "half(3)\n>>> half(0)\nhalf(-1)\n\ncard = Card()\ncard.show()\n";
    expect((await labgrade(["record", "greet", "more"], { cwd, input })).exitCode).toBe(0);
    expect(saved(cwd, "more.calls")).toBe(
      ">>> half(3)\n1.5\n>>> half(0)\nnull\n>>> half(-1)\n{{throws}}\n\n>>> card = Card()\n>>> card.show()\n{{prints}}\n\\{{x}}\n{{>|>}}>> \\[[1]]\n",
    );
  });

  it("is not recorded if a line is wrong", async () => {
    const cwd = course(">>> Card()\n");
    const { all } = await labgrade(["record", "greet", "more"], { cwd, input: "halve(3)\nhalf(3)\n" });
    expect(all).toMatch(/there is a half that takes the same.*Nothing was saved/s);
    expect(existsSync(join(cwd, "fixtures/greet/more.calls"))).toBe(false);
  });

  it("takes new answers only by force", async () => {
    const before = "# Halves\n>>> half(4)\n2.0\n\n>>> half(8)\n[\n5]\n>>> half(1)\n";
    const cwd = course(before);
    expect((await labgradeIn(cwd, ["record", "greet", "--update"])).exitCode).toBe(1);
    expect(saved(cwd, "a.calls")).toBe(before);
    await labgradeIn(cwd, ["record", "greet", "--update", "--force"]);
    expect(saved(cwd, "a.calls")).toBe(before.replace("[\n5]", "4"));
  });

  it("is played at a prompt", async () => {
    const { stdout } = await labgrade(["play", "greet"], { cwd: course(), input: "half(3)\nhalf(\n" });
    expect(stdout).toMatch(/>>> half\(3\)\n1\.5\n>>> half\(\nThat is not a call/);
  });

  it("has its mutants judged", async () => {
    const cwd = madeUpCourse({
      fixtures: { "a.calls": ">>> isBig(9)\ntrue" },
      program: { "a.js": "const isBig = (n) => n > 5;" },
    });
    expect((await labgradeIn(cwd, ["audit", "--mutate", "--seeds", "1"])).stdout).toMatch(
      /4 mutants: 3 survived, 1 caught/,
    );
  });

  it("is handed out with its supplies and a stub, and without what is hidden or half solved", async () => {
    const cwd = madeUpCourse({
      lab: { files: "data", provided: "support", checks: [check("odd", { default: true, points: 5 })] },
      fixtures: {
        "a.calls": ">>> isOdd(1)\ntrue\n\n>>> isOdd(2)\nfalse\n\n>>> isOdd(4)\nfalse",
        "hidden/b.calls": ">>> isOdd(73519)\ntrue\n\n>>> isOdd(73520)\nfalse",
        "data/open.txt": "{{",
        "hidden/data/secret.txt": "73519",
        "support/help.js": "exports.two = 2;",
      },
      program: { "a.js": "const isOdd = (n) => n % 2 === 1;" },
      files: { "packages/greet/starter/a.js": "const isOdd = (n) => false;" },
    });
    const folder = folderWith({});
    expect(await labgradeIn(cwd, ["handout", folder])).toMatchObject({ exitCode: 0 });
    const files = readAll(folder, ["fixtures/**", "packages/**"]);
    expect([...files.keys()]).toEqual(
      expect.arrayContaining([
        "fixtures/greet/data/open.txt",
        "fixtures/greet/support/help.js",
        "packages/greet/src/help.js",
      ]),
    );
    expect([...files.values()].join()).not.toContain("73519");
    expect((await gradeIn(folder)).lab.notStarted).toBe(true);
    writeFiles(folder, {
      "packages/greet/src/a.js": 'const isOdd = (n) => n % require("./help.js").two > 0;',
    });
    expect((await gradeIn(folder)).lab).toMatchObject({ score: 3, checks: [{}, { withheld: true, max: 2 }] });

    edit(cwd, "packages/greet/starter/a.js", "false", "n === 1");
    expect((await labgradeIn(cwd, ["handout", folderWith({})])).stderr).toContain("so it is not handed out");
  });
});

describe("a lab of arguments and files", () => {
  const course = (fixtures) =>
    madeUpCourse({
      lab: { files: "data" },
      fixtures: { "data/in.txt": "tea", ...fixtures },
      program: {
        "a.py":
          'import sys\nopen("out.txt", "w").write(f"Item: {open(sys.argv[1]).read()}\\n")\nprint("Saved.")\nsys.exit(4)',
      },
    });

  itWith("python")("is recorded", async () => {
    const cwd = course();
    await labgrade(["record", "greet", "first", "--", "in.txt", "-x", "a b"], { cwd, input: "" });
    expect(saved(cwd, "first.txt")).toBe(
      '{{arguments in.txt -x "a b"}}\nSaved.\n{{exit 4}}\n{{file out.txt}}\nItem: tea\n',
    );
  });

  itWith("python")("has its wording refreshed", async () => {
    const before = "{{arguments in.txt}}\nSaved!\n{{file out.txt}}\nItem; tea\n{{exit 4}}\n";
    const cwd = course({ "a.txt": before });
    await labgradeIn(cwd, ["record", "greet", "--update"]);
    expect(saved(cwd, "a.txt")).toBe(before.replace("!", ".").replace(";", ":"));
  });

  itWith("python")("is played among its files", async () => {
    const { stderr, exitCode } = await labgrade(["play", "greet", "in.txt"], {
      cwd: course(),
      env: { TMPDIR: folderWith({}) },
    });
    expect([exitCode, readFileSync(stderr.replace("It wrote ", ""), "utf8")]).toEqual([4, "Item: tea\n"]);
  });
});
