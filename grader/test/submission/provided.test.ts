// The course's own code, the languages that a lab takes, and programs that are only functions.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, it } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { locatePrograms } from "../../src/submission/locate.ts";
import { folderWith } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { judgeMadeUp, madeUpCourse, rubric } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { zipOf } from "../support/zips.ts";

const DRIVERS = {
  "support/main.py": "import area\nprint(area.area(3))",
  "support/main.js": 'console.log(require("./area.js").area(3));',
  "support/Main.java":
    "public class Main { public static void main(String[] a) { System.out.println(Area.area(3)); } }",
};
const WORK = {
  python: (value) => ({
    "x/area.py": `def area(n): return ${value}\nif __name__ == "__main__": print(9)`,
    "x/MAIN.py": "print(9)",
  }),
  javascript: (value) => ({ "area.js": `exports.area = (n) => ${value};` }),
  java: (value) => ({
    "src/Area.java": `class Area { static int area(int n) { return ${value}; } }`,
    "src/Mine.java":
      "class Mine { public static void main(String[] a) { Area.area(1); System.out.println(9); } }",
  }),
};

for (const [language, work] of Object.entries(WORK)) {
  itWith(language)(
    `a provided driver runs the student's ${language}, and no copy or main of theirs`,
    async () => {
      const course = madeUpCourse({ lab: { provided: "support" }, fixtures: { "a.txt": "9\n", ...DRIVERS } });
      const scoreOf = async (value) => (await gradeIn(course, ["--submission", folderWith(work(value))])).lab;
      expect(await scoreOf("n * n")).toMatchObject({
        status: "graded",
        score: 1,
        entry: expect.stringMatching(/area/i),
      });
      expect(await scoreOf("0")).toMatchObject({ status: "graded", score: 0 });
    },
  );
}

itWith("python", "java")(
  "a driver finds work that is renamed or in a package, and says when it cannot",
  async () => {
    const course = madeUpCourse({ lab: { provided: "support" }, fixtures: { "a.txt": "9\n", ...DRIVERS } });
    const labOf = async (files) => (await gradeIn(course, ["--submission", folderWith(files)])).lab;
    const area = "def area(n): return n * n";
    expect(await labOf({ "Area-1.py": area })).toMatchObject({ status: "graded", score: 1 });
    expect(
      await labOf({
        "lab/Area.java": "package lab; class Area { static int area(int n) { return n * n; } }",
      }),
    ).toMatchObject({ status: "graded", score: 1 });
    expect(await labOf({ "homework.py": area })).toMatchObject({
      status: "ambiguous",
      message: expect.stringContaining("is not joined to the course's main.py"),
    });
  },
);

itWith("java")("a provided jar is on the class path, before a student's copy of its class", async () => {
  const cwd = folderWith({ "Tax.java": "public class Tax { public static int rate() { return 7; } }" });
  execaSync("javac", ["-J-XX:TieredStopAtLevel=1", "--release", "17", "Tax.java"], { cwd });
  const { lab, stdout } = await judgeMadeUp({
    lab: { provided: "lib" },
    fixtures: {
      "a.calls": ">>> twice()\n14",
      "lib/tax.jar": await zipOf({ "Tax.class": readFileSync(join(cwd, "Tax.class")) }),
    },
    program: {
      "Bill.java": "class Bill { int twice() { return 2 * Tax.rate(); } }",
      "Tax.java": "public class Tax { public static int rate() { return 0; } }",
    },
  });
  expect(lab.score, stdout).toBe(1);
});

it("calls a provided class, and refuses work in a language that the lab does not take", async () => {
  const course = madeUpCourse({
    lab: { provided: "support", languages: ["java", "javascript"] },
    fixtures: {
      "a.calls": ">>> norm(Point(-2))\n2",
      "support/point.js": "class Point { constructor(x) { this.x = x; } }",
    },
  });
  const labOf = async (files) => (await gradeIn(course, ["--submission", folderWith(files)])).lab;
  expect(await labOf({ "a.js": "const norm = (point) => Math.abs(point.x);" })).toMatchObject({ score: 1 });
  expect(await labOf({ "a.py": "def norm(point): return 2" })).toMatchObject({
    status: "missing",
    message: "a.py is in Python, but this lab must be written in JavaScript or Java.",
  });
});

it.each([
  [{ files: "data" }, 'there is no folder "data"'],
  [{ files: ".." }, "name a folder beside lab.yaml"],
  [{ files: "." }, "name a folder beside lab.yaml"],
  [{ provided: "Solutions/java" }, "Students get it"],
  [{ languages: ["pascal"] }, "languages"],
])("refuses the setting %j", (lab, message) => {
  const load = () => loadCourse(madeUpCourse({ lab })).lab("greet");
  expect(load).toThrow(/lab\.yaml:\d+: /);
  expect(load).toThrow(message);
});

describe("the files of two function labs", () => {
  const course = loadCourse(
    madeUpCourse({
      fixtures: { "a.calls": ">>> f()\n\n>>> g()" },
      files: { "fixtures/other/lab.yaml": rubric(), "fixtures/other/a.calls": ">>> Card()" },
    }),
  );
  const [F, G, CARD] = ["def f(): pass\n", "def g(): pass\n", "class Card: pass\n"];
  it.each([
    ["by what they define", { "a.py": F + G, "b.py": CARD, "c.py": "print(1)" }, ["a.py", "b.py"]],
    ["in one file", { "a.py": F + G + CARD }, ["a.py", "a.py"]],
    ["half done", { "a.py": F, "b.py": CARD }, ["a.py", "b.py"]],
    ["spread over a folder", { "a.py": F, "b.py": G }, ["a.py b.py", "missing"]],
    ["without their tests", { "a.py": F + G, "try_it.py": "import a\nprint(a.f())" }, ["a.py", "missing"]],
    ["in two versions", { "a.py": F + G, "b.py": `${F + G}# again` }, ["ambiguous", "missing"]],
    [
      "in Java with no main",
      { "A.java": "class A { int f() { return 1; } }", "B.java": "class Card {}" },
      ["A.java", "B.java"],
    ],
    [
      "by name, if the function is misnamed",
      { "greet.py": "def h(): pass", "b.py": CARD },
      ["greet.py", "b.py"],
    ],
  ])("are found %s", (_, texts, expected) => {
    const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
    const { byLab } = locatePrograms(course, course.labIds.map(course.lab), { files, data: [], skipped: [] });
    const found = [...byLab.values()].map(
      ({ status, sources }) => sources?.files.map(({ path }) => path).join(" ") ?? status,
    );
    expect(found).toEqual(expected);
  });
});
