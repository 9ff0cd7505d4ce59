import { describe, expect, it } from "vitest";
import { sourceJudge } from "../../src/checks/source/check.ts";
import { labSchema } from "../../src/course/schema.ts";
import { languageOf } from "../../src/languages/languages.ts";

/** The findings' messages. `code` is one file's text, or several by path with the entry first. Nothing is compiled. */
export async function findings(rule, extension, code, functions) {
  const check = { id: "a", title: "a", kind: "source", points: 1, source: [rule] };
  const [{ source }] = labSchema.parse({ title: "a", checks: [check] }).checks;
  const byPath = typeof code === "string" ? { [`a.${extension}`]: code } : code;
  const files = Object.entries(byPath).map(([path, text]) => ({ path, text }));
  const judge = await sourceJudge({ language: languageOf(files[0].path).id, files, functions });
  return judge(source).findings.map(({ message }) => message);
}

/** A row is the file endings that it applies to, the code, and for wrong code a part of the one message. */
export function describeRule(rule, rows) {
  describe(JSON.stringify(rule), () => {
    for (const [extensions, code, message] of rows) {
      for (const extension of extensions.split(" ")) {
        it(`${message ? "fails" : "passes"} ${extension}: ${JSON.stringify(code)}`, async () => {
          expect(await findings(rule, extension, code)).toEqual(
            message ? [expect.stringContaining(message)] : [],
          );
        });
      }
    }
  });
}

export const inClass = (members) => `class A { ${members} }`;
export const inMethod = (statements) => inClass(`void f(int n) { ${statements} }`);
