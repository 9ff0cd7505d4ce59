import { expect, it } from "vitest";
import { range } from "../../src/base/collections.ts";
import { folderWith } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { GREETER, madeUpCourse, PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";

const WRONG = `${PRELUDE} say("Go away");`;
const graded = (files) => gradeIn(madeUpCourse(), ["--submission", folderWith(files)]);
const STRANGERS = Object.fromEntries(
  range(1, 200).map((n) => [`task${n}/task${n}.js`, `console.log(${n} * 7);`]),
);

it.each([
  [
    "greet/greet.js though it fails",
    { "greet/greet.js": WRONG, "greet/greet2.js": GREETER, "other/b.js": "1" },
    "greet/greet.js",
    0,
  ],
  [
    "a script that its test imports",
    {
      "greet.js": GREETER.replace("; ", ";\n"),
      "greet2.js": WRONG,
      "test_greet.js": 'require("./greet.js");',
    },
    "greet.js",
    1,
  ],
  ["the exact name", { "greet.js": GREETER, "greet-temp.js": `${GREETER} ` }, "greet.js", 1],
  ["the lab among 200 other programs", { ...STRANGERS, "greet/greet.js": GREETER }, "greet/greet.js", 1],
  ["a program with the sample's words among them", { ...STRANGERS, "week1/a.js": GREETER }, "week1/a.js", 1],
  [
    "of two drivers, the one that does the lab",
    {
      "greet/words.js": `exports.hello = (name) => "Hello, " + name + "!"; // ${"The classes of the lab. ".repeat(9)}`,
      "greet/one.js": 'console.log(require("./words.js").hello("you"));',
      "greet/two.js": `${PRELUDE} say(require("./words.js").hello(ask("Name? ")));`,
    },
    "greet/two.js",
    1,
  ],
])("takes %s", async (_, files, entry, score) => {
  expect((await graded(files)).lab).toMatchObject({ status: "graded", entry, score });
});

itWith("python")("passes over a test that pytest would find by its name", async () => {
  const files = {
    "greet.py": "def hello(name):\n    return f'Hello, {name}!'\nprint(hello(input('Name? ')))",
    "test_greet.py": "from greet import hello\ndef test_hello():\n    assert hello('A')",
  };
  expect((await graded(files)).lab).toMatchObject({ entry: "greet.py", score: 1 });
});

it("finds a lab missing among 200 programs that have nothing to do with it", async () => {
  const { lab, report } = await graded(STRANGERS);
  expect([lab.status, report.unclaimed]).toEqual(["missing", undefined]);
});
