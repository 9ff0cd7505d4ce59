import { describe, expect, it } from "vitest";
import { entriesOf, filesIn, locate, program, solution, under } from "./examples.ts";

const DARTS = {
  java: program("darts", "java"),
  py: program("darts", "python"),
  js: program("darts", "js-console-table"),
};
const SQUARES = { java: program("squares", "java"), py: program("squares", "python") };
const MIX = { java: program("mix", "java"), py: program("mix", "python") };
const javaMain = (name, body = "") =>
  `public class ${name} { public static void main(String[] args) { ${body} } }`;
const STARTER = under("packages/darts/src", filesIn("packages", "darts", "starter"));
const REFERENCE = under("packages/darts/src", filesIn("packages", "darts", "src"));
const { "TryShapes.java": shapesDriver, ...shapeClasses } = solution("shapes", "java-numbered-rows");

describe("choosing each lab's program", () => {
  it.each([
    [
      "an IDE's Main beside it",
      { "Main.java": javaMain("Main"), "a3q1.java": DARTS.java },
      { darts: "a3q1.java" },
    ],
    [
      "a Main that only starts it",
      { "Main.java": javaMain("Main", "Darts.main(args);"), "Darts.java": DARTS.java },
      { darts: "Main.java" },
    ],
    [
      "the same file twice",
      { "a/Darts.java": DARTS.java, "b/Darts.java": DARTS.java },
      { darts: "a/Darts.java" },
    ],
    [
      "compiled JavaScript in another folder",
      { "lib/a.js": DARTS.js, "src/a.ts": `${DARTS.js}\nexport {};` },
      { darts: "src/a.ts" },
    ],
    [
      "a student's name that is a lab's",
      { "wizard_tom/q1.py": DARTS.py },
      { darts: "wizard_tom/q1.py", wizard: "missing" },
    ],
    [
      "a file named for the lab that it was copied from",
      { "Darts2.java": SQUARES.java },
      { darts: "missing", squares: "Darts2.java" },
    ],
    [
      "a folder named for two labs, with one in it",
      { "darts-and-squares/a.py": DARTS.py },
      { darts: "darts-and-squares/a.py", squares: "missing" },
    ],
    [
      "one lab in another's folder",
      { "darts/a.py": DARTS.py, "darts/b.mjs": program("squares", "js-quilt-shop") },
      { darts: "darts/a.py", squares: "darts/b.mjs" },
    ],
    [
      "a lab that borrows from another",
      { "a.py": DARTS.py, "b.py": `from a import main as other\n${SQUARES.py}` },
      { darts: "a.py", squares: "b.py" },
    ],
    [
      "a menu of both labs beside them",
      {
        "Menu.java": javaMain("Menu", "Darts.main(args); Squares.main(args);"),
        "a.java": DARTS.java,
        "b.java": SQUARES.java,
      },
      { darts: "a.java", squares: "b.java" },
    ],
    [
      "a main class named like a test",
      { ...shapeClasses, "ShapeTest.java": shapesDriver, "Mix.java": MIX.java },
      { shapes: "ShapeTest.java", mix: "Mix.java" },
    ],
    [
      "a package named test",
      { "src/test/A.java": `package test;\n${DARTS.java}`, "Mix.java": MIX.java },
      { darts: "src/test/A.java", mix: "Mix.java" },
    ],
    [
      "a unit test that imports an unguarded script",
      { "a.py": DARTS.py.replace(/if __name__.*/s, "main()"), "test_a.py": "import unittest\nimport a" },
      { darts: "a.py" },
    ],
    [
      "a home-made test of it",
      { "mix.py": MIX.py, "test_mix.py": "from mix import mix\nassert mix([], []) == []" },
      { mix: "mix.py" },
    ],
    [
      "a Jest test and a tool's settings",
      { "a.js": DARTS.js, "a.test.js": "require('./a')", "eslint.config.js": "module.exports = []" },
      { darts: "a.js" },
    ],
    [
      "a ring of imports",
      {
        "main.py": `import b\n${DARTS.py.replace(/if __name__.*/s, "main()")}`,
        "b.py": "import c",
        "c.py": "import main",
      },
      { darts: "main.py" },
    ],
    [
      "an import in another file's comment",
      { "a.js": DARTS.js, "b.js": "/*\nrequire('./a')\n*/\nconsole.log(1)" },
      { darts: "a.js" },
    ],
    [
      "the untouched starter beside it",
      { ...filesIn("packages", "darts", "starter-java"), "q1.py": DARTS.py },
      { darts: "q1.py" },
    ],
    ["two versions", { "v1/Darts.java": DARTS.java, "v2/darts.py": DARTS.py }, { darts: "ambiguous" }],
    [
      "two versions, one with a keyword less",
      {
        "a.py": program("mix", "python"),
        "b.py": `${MIX.py}\n`,
        "c.py": DARTS.py,
        "d.py": program("darts", "python-rows-as-sentences"),
      },
      { mix: "ambiguous", darts: "ambiguous" },
    ],
    ["another lab's program alone", { "Darts.java": DARTS.java }, { histogram: "missing" }],
    ["one program that nothing identifies, for one lab", { "x.py": "print(1)" }, { darts: "x.py" }],
  ])("with %s", (_, files, expected) => {
    expect(entriesOf(Object.keys(expected), files)).toEqual(expected);
  });

  it.each([
    ["Java beside the starter", { ...STARTER, "packages/darts/src/A.java": DARTS.java }, "A.java"],
    ["Python beside the reference", { ...REFERENCE, "packages/darts/src/a.py": DARTS.py }, "a.py"],
    ["cli.js beside the starter's cli.ts", { ...STARTER, "packages/darts/src/cli.js": DARTS.js }, "cli.js"],
    [
      "a scratch file beside the work",
      { ...REFERENCE, "packages/darts/src/scratch.py": "print(1)" },
      "cli.ts",
    ],
    [
      "an IDE's Main beside the work",
      under("packages/darts/src", { "Main.java": javaMain("Main"), "A.java": DARTS.java }),
      "A.java",
    ],
  ])("in a lab's package, with %s", (_, files, name) => {
    expect(entriesOf(["darts"], files, { isWorkspace: true })).toEqual({
      darts: `packages/darts/src/${name}`,
    });
  });

  it("takes work from outside the package if that still holds the starter", () => {
    expect(entriesOf(["darts"], { ...STARTER, "mine/a.py": DARTS.py })).toEqual({ darts: "mine/a.py" });
  });

  it("knows an untouched starter", () => {
    expect(locate(["darts"], STARTER).darts).toMatchObject({ status: "found", notStarted: true });
  });

  it.each(["b.py", "work/b.py", "work\\b.py", "./work/b.py", "alice/work/b.py"])(
    "follows --entry %s, even to a module",
    (given) => {
      const files = { "work/menu.py": "import b", "work/b.py": "print(1)" };
      expect(entriesOf(["darts"], files, { entries: { darts: given } })).toEqual({ darts: "work/b.py" });
    },
  );
});

describe("the files of a Java program", () => {
  const filesUsed = (body, others, head = "") =>
    locate(["darts"], { "Darts.java": head + javaMain("Darts", body), ...others })
      .darts.sources.files.map(({ path }) => path)
      .slice(1);
  const inPackage = { "x.java": "package a.util; public class Board {}" };

  it.each([
    ["a class that it makes", "new Board();", { "b.java": "class Board {}" }, "", ["b.java"]],
    [
      "the nearest class of that name",
      "new Board();",
      { "old/b.java": "class Board {}", "b.java": "class Board {}" },
      "",
      ["b.java"],
    ],
    ["an imported class", "Board b;", inPackage, "import a.util.Board;", ["x.java"]],
    ["a class of an imported package", "Board b;", inPackage, "import a.util.*;", ["x.java"]],
    ["a class named in full", "var b = new a.util.Board();", inPackage, "", ["x.java"]],
    ["a class whose members are imported", "hit();", inPackage, "import static a.util.Board.*;", ["x.java"]],
    [
      "no class from a comment or a string",
      '/* Board */ String s = "Board";',
      { "b.java": "class Board {}" },
      "",
      [],
    ],
    [
      "no class that it declares itself",
      "class Board {} new Board();",
      { "b.java": "class Board {}" },
      "",
      [],
    ],
    [
      "no class that an import hides",
      "new Random();",
      { "r.java": "class Random {}" },
      "import java.util.Random;",
      [],
    ],
    ["no class called main", "", { "main.java": "class main {}" }, "", []],
  ])("include %s", (_, body, others, head, expected) => {
    expect(filesUsed(body, others, head)).toEqual(expected);
  });
});

// Each would take hours if a pattern went back over the text, and so run into the test's time limit.
describe("a senseless source file of 2 MB is scanned", () => {
  it.each([
    ["a.java", ['"\\"', "/*", '"""\\', "class A{", "{void main(", "a.", "é", "import a.b", " ", "package a"]],
    ["a.py", ["import (\n", "from a", "import a.", '"\\"', "'''\\", " ", "from a import b,", "mix"]],
    ["a.js", ['from "', "/*\n", "require(", " ", "\n", "range ", "import './a';"]],
  ])("as %s", (path, pieces) => {
    for (const piece of pieces) {
      const text = `x ${piece.repeat(2e6 / piece.length)}`;
      expect(entriesOf(["darts"], { [path]: text }), piece).toEqual({ darts: path });
    }
  });
});
