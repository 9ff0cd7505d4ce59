// For the tests of a lab of this course: its right programs with small edits, and the verdicts that they get.
import { readdirSync, readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { failed, REPOSITORY } from "./cli.ts";
import { folderWith, writeFiles } from "./folders.ts";
import { gradeIn } from "./in-process.ts";
import { itWith } from "./needs.ts";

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

/** A course of this lab alone, so that its tests depend on no other. Some fixtures may be replaced or added. */
export async function courseOf(lab, fixtures = {}) {
  const root = folderWith({ "fixtures/course.yaml": "libraries: [console]" });
  const filter = (path) => !/solutions|node_modules/.test(path.slice(REPOSITORY.length));
  for (const path of [`fixtures/${lab}`, "fixtures/common", "packages/console"])
    await cp(join(REPOSITORY, path), join(root, path), { recursive: true, filter });
  writeFiles(join(root, "fixtures", lab), fixtures);
  return root;
}

export async function gradeFiles(lab, files, { only, fixtures } = {}) {
  const args = ["--submission", folderWith(files), ...(only ? ["--only", only] : [])];
  return gradeIn(await courseOf(lab, fixtures), args);
}

/**
 * One test for each language: grades the lab's program with that language's edits, or the files given instead.
 * `loses` lists every check that fails; `says` is in the first one's message; `verify` gets the whole result.
 */
export function row(name, { lab, only, fixtures, loses = [], says, verify, ...languages }) {
  describe(name, () => {
    for (const [language, edits] of Object.entries(languages)) {
      itWith(language)(language, async () => {
        const files = Array.isArray(edits) ? edited(lab, language, edits) : edits;
        const result = await gradeFiles(lab, files, { only, fixtures });
        expect(result.lab.status, result.stdout).toBe("graded");
        expect(failed(result.lab), result.stdout).toEqual(loses);
        if (says) expect(result.lab.checks.find(({ status }) => status === "failed").message).toContain(says);
        await verify?.(result);
      });
    }
  });
}
