// Whole sets of cases: their power, and who gets which.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { courseCopy } from "../../src/authoring/course-copy.ts";
import { loadCourse, selectLabs } from "../../src/course/course.ts";
import { labgradeIn } from "../support/command.ts";
import { edit, folderWith, writeFiles } from "../support/folders.ts";
import { gradeIn } from "../support/in-process.ts";
import { PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { readAll } from "../support/secrets.ts";

import { courseOf, DISTANCE, FEE, inJavaScript, submit } from "./support.ts";

describe("typed lines", () => {
  const course = courseOf(DISTANCE, { "main.py": FEE });

  itWith("python")("pass a right program in another language and other words", async () => {
    const right = inJavaScript("km === 413 ? 0 : km * 0.35 - (km > 736 ? 9 : 0)");
    expect(await submit(course, right)).toMatchObject({ status: "passed" });
  });

  for (const [name, fee, input] of [
    ["a boundary that is too high", "km === 413 ? 0 : km * 0.35 - (km > 737 ? 9 : 0)", "737"],
    ["a boundary that is too low", "km === 413 ? 0 : km * 0.35 - (km > 735 ? 9 : 0)", "736"],
    ["wrong arithmetic, at the smallest input", "km * 0.53", "1"],
  ]) {
    itWith("python")(`catch ${name}`, async () => {
      const { status, findings } = await submit(course, inJavaScript(fee));
      expect([status, findings[0].input]).toEqual(["failed", [input]]);
    });
  }

  itWith("python")("are handed out without the reference, and a class gets other ones", async () => {
    const handout = join(folderWith({}), "students");
    writeFiles(course, {
      "packages/greet/README.md": "Work out the fee.\n",
      "packages/greet/starter/greet.js": "// TODO\n",
    });
    expect(await labgradeIn(course, ["handout", handout])).toMatchObject({ exitCode: 0, stderr: "" });
    const files = readAll(handout, ["{fixtures,packages}/**"]);
    expect([...files.keys()].filter((path) => path.includes("generated"))).toEqual([
      "fixtures/greet/generated/fee.json",
    ]);
    expect([...files.values()].join()).not.toContain("2211");

    const open = JSON.parse(files.get("fixtures/greet/generated/fee.json")).ways[0];
    const answers = Object.fromEntries(open.map((lines) => lines.join().match(/[\d.]+/g)));
    const cheat = inJavaScript(`${JSON.stringify(answers)}[km]`);
    writeFiles(handout, { "packages/greet/src/greet.js": cheat["greet.js"] });
    expect((await gradeIn(handout)).lab.score).toBe(1);

    const [students, out] = [
      folderWith({ "ann/greet.js": cheat["greet.js"], "bo/greet.js": `${cheat["greet.js"]}\n` }),
      folderWith({}),
    ];
    await labgradeIn(course, ["class", students, "greet", "--out", out, "--sandbox", "none"]);
    const scores = [...readAll(out, ["reports/*.json"])].map(([, text]) => JSON.parse(text).labs[0].score);
    expect(scores).toEqual([scores[0], (await submit(course, cheat)).score]);
    expect(scores[0]).toBeLessThan(0.7);
  });

  itWith("python")("go into a bundle as the secret set alone", async () => {
    const loaded = loadCourse(course);
    const files = await courseCopy(loaded, selectLabs(loaded, []), { withHidden: true });
    const paths = [...files.keys()].filter((path) => /^(?:packages|fixtures\/greet)/.test(path));
    expect(paths.sort()).toEqual(["fixtures/greet/hidden/generated/fee.json", "fixtures/greet/lab.yaml"]);
    const bundled = folderWith(
      Object.fromEntries([...files].filter(([path]) => path.startsWith("fixtures"))),
    );
    const wrong = inJavaScript("km * 0.35");
    expect((await submit(bundled, wrong)).score).toBe((await submit(course, wrong)).score);
  });

  itWith("python")(
    "once saved, judge the program in packages/, until the audit asks for new ones",
    async () => {
      const own = courseOf({ ...DISTANCE, cases: 8 }, { "main.py": FEE });
      expect((await labgradeIn(own, ["generate"])).stdout).toMatch(/number, to 2 decimals: "Fee: \[[\d.]+]"/);
      edit(own, "packages/greet/src/main.py", "0.35", "0.36");
      expect((await gradeIn(own)).lab.checks[0].status).toBe("failed");
      expect((await labgradeIn(own, ["audit", "--seeds", "1"])).stdout).toContain(
        "generated/fee.json is out of date",
      );
    },
  );
});

itWith("python")("arguments are generated, and a tie costs nothing however it is rounded", async () => {
  const generate = { arguments: ["{{integer 1..40}}"], cases: 40 };
  const course = courseOf(generate, { "main.py": 'import sys\nprint(f"Each: {int(sys.argv[1]) / 8:.2f}")' });
  const sharing = (share) => ({ "greet.js": `const share = process.argv[2] / 8; console.log(${share});` });
  expect((await submit(course, sharing("share.toFixed(2)"))).status).toBe("passed");
  expect((await submit(course, sharing("share.toFixed(1)"))).status).toBe("failed");
});

for (const [language, name, code] of [
  ["python", "a.py", 'x = int(input())\nx /= 8\nprint(f"Each: {x:.2f}")'],
  ["python", "a.py", 'x = int(input())\nx /= 8\nprint("%s: %.2f" % ("Each", x))'],
  [
    "java",
    "A.java",
    'class A { public static void main(String[] a) { double x = new java.util.Scanner(System.in).nextInt(); x /= 8; System.out.printf("Each: %.2f%n", x); } }',
  ],
  ["javascript", "a.js", `${PRELUDE} let x = +ask(""); x /= 8; say("Each: " + x.toFixed(2));`],
]) {
  itWith(language)(`a tie is seen where it is printed: ${JSON.stringify(code.slice(-34))}`, async () => {
    const course = courseOf({ type: ["{{integer 1..4}}"] }, { [name]: code });
    await labgradeIn(course, ["generate"]);
    const cases = readFileSync(join(course, "fixtures/greet/generated/fee.json"), "utf8");
    expect(cases.match(/(?<=Each: {{= ).*(?=}})/g)).toEqual([
      expect.stringMatching(/^0.1[23] ± 0.01$/),
      "0.25",
      "0.38 ± 0.01",
      "0.50",
    ]);
  });
}
