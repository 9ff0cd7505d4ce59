import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { REPOSITORY } from "../support/cli.ts";
import { tokensOf } from "../support/pages.ts";

const docs = readdirSync(join(REPOSITORY, "docs")).filter((name) => name.endsWith(".md"));

/** The paths that a page's relative links and images lead to. */
function targetsOf(page: string): string[] {
  return tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .map((token) => token.attrGet("href") ?? token.attrGet("src") ?? "")
    .map((url) => decodeURIComponent(url.replace(/#.*/, "")))
    .filter((path) => path !== "" && !/^[a-z]+:/.test(path));
}

it.each(["README.md", ...docs.map((name) => `docs/${name}`)])("%s links only to files that exist", (page) => {
  const isFile = (path: string) =>
    statSync(join(REPOSITORY, dirname(page), path), { throwIfNoEntry: false })?.isFile();
  expect(targetsOf(page).filter((path) => !isFile(path))).toEqual([]);
});
