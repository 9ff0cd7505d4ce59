import { SaxesParser } from "saxes";
import { expect, it } from "vitest";
import { renderJunit } from "../../src/report/junit.ts";
import { checkWith, gradeMarkup, LABS, labWith, MARKUP, reportOf } from "./samples.ts";

/** Throws unless the XML is well formed. */
function parse(xml) {
  const open = [{ children: [], text: "" }];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    const element = { tag: name, ...attributes, children: [], text: "" };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on("text", (text) => {
    open.at(-1).text += text;
  });
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return open[0].children[0];
}

const casesIn = (root) => root.children.flatMap((suite) => suite.children);

it("has a case for each check, with the program's output as text", async () => {
  const { text } = await gradeMarkup("junit");
  const root = parse(text);
  expect(root.children).toMatchObject([
    { name: "greet", tests: "3", failures: "1", errors: "0", skipped: "1" },
  ]);
  expect(casesIn(root)).toMatchObject([
    { classname: "greet", name: "The sample (sample)", time: "0", children: [{ tag: "failure" }] },
    { name: "The prompt (prompt)", children: [] },
    { children: [{ tag: "skipped", message: "A person will mark this. Points: 1.25." }] },
  ]);
  const [failure] = casesIn(root)[0].children;
  expect(failure.message).toContain('Expected "Hello, Ada!"');
  for (const line of MARKUP.slice(0, -1)) expect(failure.text).toContain(line);
  expect(text).not.toContain("[[ATTACHMENT|");
});

it("replaces the characters that XML cannot hold", () => {
  const message = "a\0b\x1bc\ud800d\uffff 🎯";
  const lab = labWith("odd", [checkWith("a", "failed", 0, 1, { title: message, message })], {
    entry: message,
  });
  const [found] = casesIn(parse(renderJunit(reportOf(lab))));
  expect([found.file, found.children[0].message]).toEqual(Array(2).fill("a�b�c�d� 🎯"));
  expect(found.children[0].text).toContain("d� 🎯");
});

it.each([
  ["missing", ["failure"]],
  ["error", ["error"]],
  ["ambiguous", ["error"]],
  ["uncompiled", ["failure", "skipped"]],
  ["partial", [undefined, "failure", "skipped", "skipped"]],
])("reports the %s lab as %j", (name, tags) => {
  const cases = casesIn(parse(renderJunit(reportOf(LABS[name]))));
  expect(cases.map(({ children }) => children[0]?.tag)).toEqual(tags);
});

it("keeps checks of the same title apart", () => {
  const checks = ["a", "b"].map((id) => checkWith(id, "passed", 1, 1, { title: "Same" }));
  const cases = casesIn(parse(renderJunit(reportOf(labWith("twins", checks)))));
  expect(cases.map(({ name }) => name)).toEqual(["Same (a)", "Same (b)"]);
});
