import axe from "axe-core";
import { expect } from "vitest";
import { once } from "../../src/base/collections.ts";
import { textIn } from "../class/outputs.ts";
import { WRONG } from "../class/small-class.ts";
import { folderWith } from "../support/folders.ts";
import { PRELUDE } from "../support/made-up.ts";
import { itWith } from "../support/needs.ts";
import { asking, copyOf, graded, markedCourse, PROGRAM } from "./graded.ts";
import { open, serve } from "./window.ts";

const it = itWith("chromium");

const STARTER = `function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows) console.log(row.map((cell, column) => cell.padEnd(widths[column])).join(" | "));
  while (widths.length > 3 && rows.length % 2 === 0) widths.pop();
  return { widths, height: rows.length, area: widths.reduce((a, b) => a + b, 0) * rows.length };
}
`;
const ORIGINAL = `function tidy(name) {
  let result = "";
  for (let i = 0; i < name.length; i++) {
    if (i === 0 || name[i - 1] === " ") { result += name[i].toUpperCase(); }
    else { result += name[i]; }
  }
  switch (result.length) { case 0: return "nobody"; default: return result.trim(); }
}
`;
const DISGUISED = `/* All my own work. */
function fix(s)
{
  let out = '';  // starts empty
  for (let k = 0;
       k < s.length;
       k++)
  {
    if (k === 0 || s[k - 1] === ' ')
      out += s[k].toUpperCase();
    // the other letters
    else
      out += s[k];
  }
  switch (out.length)
  {
    case 0:
      return 'no one';
    default:
      return out.trim();
  }
}
`;
const someClass = once(() =>
  graded(
    folderWith({
      "ann/greet.js": STARTER + ORIGINAL + PROGRAM,
      "bo/greet.js": DISGUISED + PROGRAM,
      "cy/greet.js": STARTER + asking("Again?"),
      "di/greet.js": STARTER + WRONG,
      "ed/greet.js": WRONG,
      "flo/greet.js": `${PRELUDE} sya("Hello");`,
      "gus/greet.js": `${PRELUDE} say(ask("Name? ");`,
      "ivy/greet.js": WRONG,
      "ivy/greet.cjs": PROGRAM,
      "hal/greet.zip": "PK and then nothing of use",
    }),
    [],
    markedCourse({ "packages/greet/starter/greet.js": STARTER }),
  ),
);

for (const colorScheme of ["light", "dark"]) {
  it(`passes axe on every screen in ${colorScheme} mode`, async () => {
    const { address } = await serve(copyOf((await someClass()).out));
    const tab = await open(address, "#mark?student=di", { colorScheme });
    await tab.page.evaluate(axe.source);
    const passes = async (screen) => {
      const { violations, passes } = await tab.page.evaluate(() => window.axe.run());
      const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect.soft(faults, screen).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
    };
    await tab.comment("Too long.", "1");
    await tab.mark("9");
    await passes("marking, with a comment and a refusal");
    await tab.press("c");
    await passes("a new comment");
    await tab.press("Escape");
    for (const screen of ["#doubts", "#mistakes", "#similar"]) {
      await tab.go(screen);
      await passes(screen);
    }
    await tab.go("#doubts");
    await tab.choose("It is not clear which");
    await passes("two programs");
    await tab.finish();
    await passes("finish");
  });
}

it("finds a copy behind new names, comments and layout, but not a shared starter", async () => {
  const { out } = await someClass();
  const marks = textIn(out, "marks.csv");
  const tab = await open((await serve(out)).address, "#similar");
  const [top, ...others] = await tab.texts(".choices a");
  expect(top).toMatch(/^ann\nbo/);
  expect(Number(/(\d+)%/.exec(top)[1])).toBeGreaterThan(85);
  expect(others.join()).not.toMatch(/ann\ndi|cy\ndi/);
  const matched = (await tab.texts(".line.matched")).join("\n");
  expect(matched).toMatch(/result \+= name\[i\]\.toUpperCase.*out \+= s\[k\]\.toUpperCase/s);
  expect(matched).not.toContain("padEnd");
  expect(textIn(out, "marks.csv")).toBe(marks);
});

it("leads from a check to its students, grouped by how they failed", async () => {
  const tab = await open((await serve((await someClass()).out)).address, "#mistakes");
  expect(await tab.texts(".split .students")).toEqual(
    expect.arrayContaining([expect.stringMatching(/^(?:di · ed|ed · di)$/), "flo"]),
  );
  expect(await tab.text(".split .card >> nth=0")).toContain("Go away, Ada");
  await tab.choose("flo");
  expect(await tab.text(".source .lines")).toContain('sya("Hello")');
});

it("lists what holds grades back first, then crashes and work that does not compile, and unreadable work", async () => {
  const tab = await open((await serve((await someClass()).out)).address);
  expect(await tab.texts(".choices .clipped")).toEqual([
    expect.stringContaining("Again?"),
    expect.stringContaining("which program"),
    expect.stringContaining("sya is not defined"),
    expect.stringContaining("does not compile"),
  ]);
  expect(await tab.text("table")).toMatch(/hal\s+Unreadable/);
});

it("hides names, in file names and comments too", async () => {
  const { out } = await graded(
    folderWith({ "quill/quill_greet.js": `${WRONG} sya(); // by quill`, "quill/quill.pdf": "%PDF" }),
  );
  const tab = await open((await serve(out)).address, "#mark");
  await tab.press("f");
  expect(await tab.text("body")).toContain("quill_greet.js");
  await tab.press("h");
  for (const screen of ["#mark", "#doubts", "#mistakes", "#finish"]) {
    await tab.go(screen);
    expect(await tab.text("body"), screen).not.toContain("quill");
  }
});
