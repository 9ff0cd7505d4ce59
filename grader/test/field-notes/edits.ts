import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { failed, gradeFiles, REPOSITORY } from "../support/cli.ts";
import { itWith } from "../support/needs.ts";

/** A lab's right program in this language, with each [old, new] replaced wherever it occurs. */
export function edited(lab, language, edits) {
  const folder =
    language === "typescript"
      ? join(REPOSITORY, "packages", lab, "src")
      : join(REPOSITORY, "fixtures", lab, "solutions", language);
  const names = readdirSync(folder).filter((name) => /\.(?:ts|java|py)$/.test(name));
  let files = names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  for (const [old, replacement] of edits) {
    if (!files.some(([, text]) => text.includes(old))) throw new Error(`${folder} no longer has: ${old}`);
    files = files.map(([name, text]) => [name, text.replaceAll(old, () => replacement)]);
  }
  return Object.fromEntries(files);
}

/**
 * One test for each language: grades the lab's program with that language's edits, or the files given instead.
 * `loses` lists every check that fails; `says` is in the first one's message; `verify` gets the whole result.
 */
export function row(name, { lab, only, loses = [], says, verify, ...languages }) {
  describe(name, () => {
    for (const [language, edits] of Object.entries(languages)) {
      itWith(language)(language, async () => {
        const files = Array.isArray(edits) ? edited(lab, language, edits) : edits;
        const result = await gradeFiles(lab, files, ...(only ? ["--only", only] : []));
        expect(result.lab.status, result.all).toBe("graded");
        expect(failed(result.lab), result.all).toEqual(loses);
        if (says) expect(result.lab.checks.find(({ status }) => status === "failed").message).toContain(says);
        await verify?.(result, language);
      });
    }
  });
}
