import { expect, it } from "vitest";
import { check, judgeMadeUp, PRELUDE, rubric } from "../support/made-up.ts";

const FIXTURES = {
  "lab.yaml": rubric({
    checks: [check("sample", { default: true, strictness: "exact" }), check("rule", { title: "Café" })],
  }),
  "Sample.TXT": "Name? [[Zoë’s]]\n5 letters in Zoë’s\n",
  "rules.ts": `import { fail } from "labgrade";
export const rules = {
  rule: (lab) => lab.play(async (run) => (await run.type("é")).text === "1 letters in \\u00e9\\n" || fail("garbled")),
};`,
};
const program = { "main.js": `${PRELUDE} const name = ask("Name? "); say(name.length, "letters in", name);` };

it.each([
  ["CRLF", (text) => text],
  ["UTF-8 with a byte order mark", (text) => `\ufeff${text}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16, big-endian", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1")],
])("fixtures saved as %s behave the same", async (_, save) => {
  const saved = Object.entries(FIXTURES).map(([name, text]) => [name, save(text.replaceAll("\n", "\r\n"))]);
  const { lab } = await judgeMadeUp({ fixtures: Object.fromEntries(saved), program });
  expect(lab.checks).toMatchObject([{ status: "passed" }, { title: "Café", status: "passed" }]);
});

it("finds a lab whose folder has capitals by its name in any case", async () => {
  const files = {
    "fixtures/Hello/Lab.yaml": rubric(),
    "fixtures/Hello/sample.txt": "Hello",
    "packages/Hello/src/main.js": 'console.log("Hello");',
  };
  expect((await judgeMadeUp({ files }, "Hello")).lab).toMatchObject({ id: "Hello", score: 1 });
});
